import { GRADIENT_CELL_BYTES, QUADRANTS_BYTES } from '../../assembly/layouts.ts';
import type { Frame } from './frame.ts';

const BLOCK_PIXELS = 32;
const CELLS_IN_BLOCK = 16;

/** What the whole 32x32 blocks of a frame tell of its ridges' orientation. */
export interface BlockOrientations {
  /** Equation 4 for each block, row by row. */
  certainties: Float64Array;
  /** The number of blocks that are not background. */
  foreground: number;
  /** Jumps inside blocks (equation 11). */
  loq1: number;
  /** Jumps that carry on across a block's border (equation 13). */
  loq2: number;
}

/** Equation 7 over the 3x3 windows of the binarised frame. */
export interface WindowConsistency {
  /** Otsu's threshold. A ridge pixel is at or below it. */
  otsu: number;
  windows: number;
  sum: number;
  /** The same for the windows whose centre is a ridge pixel. */
  ridgeWindows: number;
  ridgeSum: number;
}

/** A block whose certainty is below `background` has no jumps. */
export function blockOrientations(
  { kernels, pixels, width, height, stride }: Frame,
  background: number,
): BlockOrientations {
  const { gradientSums, quadrantSums, orientationCertainty, orientationJumps } = kernels.exports;
  const columns = Math.floor(width / BLOCK_PIXELS);
  const rows = Math.floor(height / BLOCK_PIXELS);
  const count = columns * rows;
  const cells = kernels.alloc(CELLS_IN_BLOCK * GRADIENT_CELL_BYTES * count);
  const blocks = kernels.alloc(QUADRANTS_BYTES * count);
  const certainties = kernels.alloc(8 * count);
  const counts = kernels.alloc(12);
  gradientSums(pixels, stride, 4 * columns, 4 * rows, cells);
  quadrantSums(cells, columns, rows, blocks);
  orientationCertainty(blocks, count, certainties);
  orientationJumps(blocks, certainties, columns, rows, background, counts);
  const [loq1, loq2, foreground] = kernels.view(Int32Array, counts, 3);
  return { certainties: kernels.view(Float64Array, certainties, count).slice(), foreground, loq1, loq2 };
}

export function windowConsistency({ kernels, pixels, width, height, stride }: Frame): WindowConsistency {
  const { otsuThreshold, consistency } = kernels.exports;
  const otsu = otsuThreshold(pixels, stride, width, height);
  const sums = kernels.alloc(16);
  consistency(pixels, stride, width, height, otsu, sums);
  const [ridgeFifths, valleyFifths, ridgeWindows] = kernels.view(Int32Array, sums, 3);
  const windows = Math.floor(width / 3) * Math.floor(height / 3);
  return { otsu, windows, sum: (ridgeFifths + valleyFifths) / 5, ridgeWindows, ridgeSum: ridgeFifths / 5 };
}
