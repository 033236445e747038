import { SEAMS_BYTES } from '../../assembly/layouts.ts';
import type { Rows } from './frame.ts';

/** Columns that are looked at: 6.5 mm at 500 ppi, which holds ridges of more than one direction. */
const STRIP = 128;
/** Columns more on either side for a closer look, which makes a whole print's width. */
const WIDER = 80;

/** Looks at every `step`-th row from `top` to `bottom`, around column `middle`. Gives a reader of the `SEAM_` fields. */
export function findSeams(
  rows: Rows,
  middle: number,
  top: number,
  bottom: number,
  step: number,
): (field: number, rank?: number) => number {
  const { kernels, pixels, width, height, stride } = rows;
  const strip = Math.min(STRIP * step, width & ~15);
  const left = Math.max(0, Math.min(width - strip, Math.round(middle - strip / 2)));
  const first = Math.max(0, Math.round(top));
  const count = strip && Math.max(0, Math.floor((Math.min(height - 1, bottom) - first) / step));
  const wider = Math.min(WIDER * step, left, width - left - strip);
  const found = kernels.exports.findSeams(pixels + first * stride + left, strip, count, step * stride, wider);
  const values = kernels.floats(found, SEAMS_BYTES / 4);
  return (field, rank = 0) => values[field / 4 + rank];
}

/** How well the ridges run on from the last row into the first. It is 0 for too few rows to tell. */
export function wrapAround({ kernels, pixels, width, height, stride }: Rows, step: number): number {
  return kernels.exports.wrapAround(pixels, pixels + (height - 1) * stride, width, step * stride);
}
