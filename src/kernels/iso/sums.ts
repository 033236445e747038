import type { Rows } from '../frame.ts';

/** The side of a block, in pixels (ISO/IEC 29794-4, 5.1.2). */
export const BLOCK = 32;
/** `columnSums` takes this many columns at once. */
const COLUMN_GROUP = 8;

/** One block's sums. The gradients are doubled, which no ratio of their sums sees. */
export interface BlockSums {
  readonly xx: number;
  readonly yy: number;
  readonly xy: number;
  readonly greys: number;
  readonly squares: number;
  readonly pixels: number;
}

/** A function that gives the sums of the block whose top left pixel is (x, y). The image's edge may cut it short. */
export function blockSummer({ kernels, pixels, width, height, stride }: Rows): (x: number, y: number) => BlockSums {
  const at = kernels.alloc(32);
  let sums = kernels.view(Int32Array, at, 5);
  return (x, y) => {
    const [columns, rows] = [Math.min(BLOCK, width - x), Math.min(BLOCK, height - y)];
    kernels.exports.blockSums(pixels + y * stride + x, stride, columns, rows, at);
    if (sums.length === 0) sums = kernels.view(Int32Array, at, 5); // The memory has grown.
    return { xx: sums[0], yy: sums[1], xy: sums[2], greys: sums[3], squares: sums[4], pixels: columns * rows };
  };
}

/** The sum of the greys of row `y`, from `start` up to `end`. */
export function runSum({ kernels, pixels, stride }: Rows, y: number, start: number, end: number): number {
  return kernels.exports.rowSum(pixels + y * stride + start, end - start);
}

/** A function that gives the sum of a column's greys. It is quickest from one column to the next. */
export function columnSummer({ kernels, pixels, height, stride }: Rows): (x: number) => number {
  const at = kernels.alloc(4 * COLUMN_GROUP);
  let summed = -1;
  return (x) => {
    const first = x - (x % COLUMN_GROUP);
    if (first !== summed) kernels.exports.columnSums(pixels + first, stride, height, at);
    summed = first;
    return kernels.view(Int32Array, at, COLUMN_GROUP)[x - first];
  };
}
