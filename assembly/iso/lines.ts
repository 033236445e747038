// Sums and runs along single rows and columns.
import { sumI32 } from '../lanes';

export function rowSum(at: usize, width: i32): i32 {
  let sums = i32x4.splat(0);
  for (; width >= 16; width -= 16, at += 16) {
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(v128.load(at))));
  }
  let sum = sumI32(sums);
  while (width--) sum += load<u8>(at++);
  return sum;
}

/** Writes the sums of eight columns, as i32. */
export function columnSums(at: usize, stride: i32, height: i32, sums: usize): void {
  let left = i32x4.splat(0);
  let right = left;
  for (; height--; at += stride) {
    const greys = v128.load8x8_u(at);
    left = i32x4.add(left, i32x4.extend_low_i16x8_u(greys));
    right = i32x4.add(right, i32x4.extend_high_i16x8_u(greys));
  }
  v128.store(sums, left);
  v128.store(sums, right, 16);
}

/** Writes each x, as i32, where a run of pixels at or below `threshold` starts or ends. Gives their count, which is even. */
export function darkEdges(row: usize, width: i32, threshold: i32, edges: usize): i32 {
  let count = 0;
  for (let x = 0; x <= width; x += 16) {
    const inside = ~(-1 << min(16, width - x));
    const dark = i8x16.bitmask(i8x16.le_u(v128.load(row + x), i8x16.splat(<i8>threshold))) & inside;
    for (let turns = (dark ^ ((dark << 1) | (count & 1))) & 0xffff; turns; turns &= turns - 1) {
      store<i32>(edges + 4 * count++, x + ctz(turns));
    }
  }
  return count;
}
