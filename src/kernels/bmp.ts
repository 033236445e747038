// BMP's pixel data, as rows from the top with no padding. All run inside a `scoped` call.
import { type Held, room, zeroed } from './held.ts';
import type { Kernels } from './kernels.ts';

export interface BmpLayout {
  width: number;
  height: number;
  bits: number;
  topDown: boolean;
}

/** Where the file's first row goes, and the bytes to each next one. */
function rowPlaces({ pointer, length }: Held, { height, topDown }: BmpLayout): [first: number, stride: number] {
  const rowBytes = length / height;
  return topDown ? [pointer, rowBytes] : [pointer + length - rowBytes, -rowBytes];
}

/** `stored` holds every row, padded to four bytes. */
export function plainRows(kernels: Kernels, stored: Uint8Array, layout: BmpLayout): Held {
  const rowBytes = Math.ceil((layout.width * layout.bits) / 8);
  const rows = room(kernels, rowBytes * layout.height);
  kernels.scoped(() => {
    const stride = 4 * Math.ceil(rowBytes / 4);
    kernels.exports.copyRows(kernels.copyIn(stored), stride, ...rowPlaces(rows, layout), rowBytes, layout.height);
  });
  return rows;
}

/** A byte for each index, or nothing if the runs stop early. */
export function rowsOfRuns(kernels: Kernels, stored: Uint8Array, layout: BmpLayout): Held | undefined {
  const { width, height, bits } = layout;
  const rows = zeroed(kernels, width * height);
  const whole = kernels.scoped(() =>
    kernels.exports.undoBmpRuns(kernels.copyIn(stored), stored.length, bits, ...rowPlaces(rows, layout), width, height),
  );
  return whole ? rows : undefined;
}

/** RGBA from pixels with a mask for each of the four. Many writers declare an alpha channel and leave it 0. */
export function maskedRows(
  kernels: Kernels,
  stored: Uint8Array,
  layout: BmpLayout,
  [red, green, blue, alpha]: number[],
): { data: Held; opaque: boolean } {
  const count = layout.width * layout.height;
  const data = room(kernels, 4 * count);
  const hasAlpha = kernels.scoped(() => {
    const { pointer } = plainRows(kernels, stored, layout);
    return kernels.exports.rgbaFromMasks(pointer, count, layout.bits / 8, red, green, blue, alpha, data.pointer);
  });
  return { data, opaque: !hasAlpha };
}
