// Segmentation by local standard deviation (Donida Labati et al. 2012, section III-B).

import { sumI32 } from '../lanes';
import { LABATI_BLOCK as BLOCK } from '../layouts';

/** Writes a byte for each block, row by row: 1 where the greys' standard deviation is over `threshold`, else 0. */
export function segmentBlocks(pixels: usize, stride: i32, columns: i32, rows: i32, threshold: f64, mask: usize): void {
  const area = <f64>(BLOCK * BLOCK);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const block = pixels + BLOCK * (row * stride + column);
      let greys = i16x8.splat(0);
      let squares = greys;
      for (let y = 0; y < BLOCK; y++) {
        const left = v128.load8x8_u(block + y * stride);
        const right = v128.load8x8_u(block + y * stride, 8);
        greys = i16x8.add(greys, i16x8.add(left, right));
        squares = i32x4.add(squares, i32x4.add(i32x4.dot_i16x8_s(left, left), i32x4.dot_i16x8_s(right, right)));
      }
      const mean = <f64>sumI32(i32x4.extadd_pairwise_i16x8_s(greys)) / area;
      store<bool>(mask++, <f64>sumI32(squares) / area - mean * mean > threshold * threshold);
    }
  }
}
