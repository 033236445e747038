// The steps of the WSQ encoder. All run inside one `scoped` call.
import type { Box } from '../image/image.ts';
import type { Rows } from './frame.ts';
import { zeroed } from './held.ts';
import type { Kernels } from './kernels.ts';
import type { Band } from './wsq.ts';

/** The samples of one subband, in the kernels' memory. */
export interface Subband {
  readonly kernels: Kernels;
  readonly samples: number;
  readonly width: number;
  readonly height: number;
}

/** A grey is sample * scale + shift. */
export interface Levels {
  scale: number;
  shift: number;
}

/** The widths of a subband's bins, and of the one around zero. With no width, it is not coded. */
export interface Bin {
  width: number;
  zeroWidth: number;
}

/** The symbols of one block in the kernels' memory, and how often each of the 256 comes. */
export interface Symbols {
  readonly start: number;
  readonly end: number;
  readonly counts: Int32Array;
}

const SYMBOLS = 256;

/** `rows` have no gaps between them, here and below. */
export function greyRange({ kernels, pixels, width, height }: Rows): { least: number; greatest: number; mean: number } {
  const result = kernels.alloc(24);
  kernels.exports.greyRange(pixels, width * height, result);
  const [least, greatest, mean] = kernels.view(Float64Array, result, 3);
  return { least, greatest, mean };
}

/** The coded subbands of the tree under `root`, in the coded order. `taps` are the halves of a 9-tap and a 7-tap filter. */
export function decompose(rows: Rows, root: Band, taps: Float32Array, { scale, shift }: Levels): Subband[] {
  const { kernels } = rows;
  const tapTable = kernels.copyIn(taps);
  const addresses = kernels.alloc(16);
  const subbands: (Subband & { start: number })[] = [];

  function split(band: Band, samples: number): void {
    const { width, height, coded, parts } = band;
    if (coded) subbands.push({ kernels, samples, width, height, start: coded.start });
    if (!parts) return;
    kernels.exports.analyse(samples, width, height, tapTable, band === root ? scale : 0, shift, addresses);
    const quarters = kernels.view(Uint32Array, addresses, 4).slice();
    for (let index = 0; index < 4; index++) split(parts[index], quarters[index]);
  }

  split(root, rows.pixels);
  return subbands.sort((a, b) => a.start - b.start);
}

export function variance({ kernels, samples, width }: Subband, box: Box): number {
  return kernels.exports.bandVariance(samples, width, box.x, box.y, box.width, box.height);
}

/** Quantises the subbands of one block, and lists their symbols. */
export function symbolsOf(kernels: Kernels, subbands: Subband[], bins: Bin[]): Symbols {
  const count = subbands.reduce((sum, { width, height }, i) => sum + (bins[i].width ? width * height : 0), 0);
  const counts = zeroed(kernels, 4 * SYMBOLS).pointer;
  // Symbols take up to three bytes where an index takes two, so they are written over the indices from further back.
  const start = kernels.alloc(3 * count + 16);
  const indices = start + count + 8;
  let to = indices;
  subbands.forEach(({ samples, width, height }, i) => {
    if (!bins[i].width) return;
    kernels.exports.quantise(samples, width, height, bins[i].width, bins[i].zeroWidth, to);
    to += 2 * width * height;
  });
  const end = kernels.exports.listSymbols(indices, count, counts, start);
  return { start, end, counts: kernels.view(Int32Array, counts, SYMBOLS).slice().fill(0, 0, 1) };
}

/** A block's data. `codes` holds, for each symbol, its code << 8 | its length. */
export function codeSymbols(kernels: Kernels, { start, end }: Symbols, codes: Int32Array): Uint8Array {
  return kernels.scoped(() => {
    const table = kernels.copyIn(codes);
    // A byte of symbols gives at most 16 bits, and stuffing at most doubles them.
    const data = kernels.alloc(4 * (end - start) + 2);
    return kernels.view(Uint8Array, data, kernels.exports.encodeBlock(start, end, table, data) - data).slice();
  });
}
