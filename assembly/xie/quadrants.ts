// Gradient covariance (Xie et al. 2010, equation 1) of the four 16x16 quadrants of each 32x32 block.
import { QUADRANTS_BYTES } from '../layouts';

/** Adds up `gradientSums`' cells, of which there are four times `columns` in a row. */
export function quadrantSums(cells: usize, columns: i32, rows: i32, blocks: usize): void {
  const cellRow = 64 * columns;
  for (let y = 0; y < 2 * rows; y++) {
    for (let x = 0; x < 2 * columns; x++) {
      const upper = cells + 2 * y * cellRow + 32 * x;
      const lower = upper + cellRow;
      const sums = i32x4.add(
        i32x4.add(v128.load(upper), v128.load(upper, 16)),
        i32x4.add(v128.load(lower), v128.load(lower, 16)),
      );
      const lane = blocks + QUADRANTS_BYTES * ((y >> 1) * columns + (x >> 1)) + 8 * (y & 1) + 4 * (x & 1);
      v128.store32_lane(lane, sums, 0);
      v128.store32_lane(lane, sums, 1, 16);
      v128.store32_lane(lane, sums, 2, 32);
    }
  }
}
