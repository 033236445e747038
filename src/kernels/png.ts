// PNG's pixel data. All but `crc32` run inside a `scoped` call.
import { type Held, hold, room, zeroed } from './held.ts';
import type { Kernels } from './kernels.ts';

export interface PngLayout {
  width: number;
  height: number;
  channels: number;
  bits: number;
  interlaced: boolean;
}

/** Adam7's passes: the first column and row, and the steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

export function crc32(kernels: Kernels, bytes: Uint8Array): number {
  return kernels.scoped(() => kernels.exports.crc32(kernels.copyIn(bytes), bytes.length) >>> 0);
}

/** The samples that the IDAT chunks hold, or what is wrong with them. Pixels that equal `clear` become white. */
export function pngSamples(
  kernels: Kernels,
  stream: Uint8Array[],
  layout: PngLayout,
  clear?: Uint8Array,
): Held | string {
  const { inflate, unfilter, scatterPass, whiten, swapBytes } = kernels.exports;
  const { width, height, channels, bits, interlaced } = layout;
  const pixelBits = channels * bits;
  const bytesOf = (pixels: number): number => Math.ceil((pixels * pixelBits) / 8);
  const passes = (interlaced ? ADAM7 : ONE_PASS)
    .map(([left, top, xStep, yStep]) => {
      const [columns, rows] = [Math.ceil((width - left) / xStep), Math.ceil((height - top) / yStep)];
      return { left, top, xStep, yStep, columns, rows };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const filteredBytes = passes.reduce((sum, { columns, rows }) => sum + (1 + bytesOf(columns)) * rows, 0);
  const rowBytes = bytesOf(width);
  const { pointer } = interlaced ? zeroed(kernels, rowBytes * height) : room(kernels, filteredBytes);

  const fault = kernels.scoped(() => {
    const plain = interlaced ? room(kernels, filteredBytes).pointer : pointer;
    let filtered = plain;
    const source = hold(kernels, stream);
    const count = inflate(source.pointer, source.length, filtered, filteredBytes, false);
    if (count < 0) return 'its pixels do not inflate';
    if (count < filteredBytes) return `expected ${filteredBytes} bytes of pixels, but got ${count}`;
    for (const { left, top, xStep, yStep, columns, rows } of passes) {
      if (!unfilter(filtered, plain, bytesOf(columns), rows, bytesOf(1))) return 'a row has an unknown filter';
      if (interlaced)
        scatterPass(plain, columns, rows, pixelBits, pointer + top * rowBytes, left, xStep, yStep * rowBytes);
      filtered += (1 + bytesOf(columns)) * rows;
    }
    if (clear) whiten(pointer, width * height, clear.length, kernels.copyIn(clear));
  });
  if (bits === 16) swapBytes(pointer, rowBytes * height);
  return fault ?? { pointer, length: rowBytes * height, words: bits === 16 };
}
