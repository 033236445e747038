// Whether ridges run on from one row to the next, whatever their contrast and the rows' brightness.
import { sumI32 } from '../lanes';

/** Pixels by which a sound sweep's slices may be out of step. */
const SLIP = 3;
/** A slope is taken over twice this many pixels, about half a ridge's period. */
const HALF_SPAN = 2;

function slopes(at: usize): v128 {
  return i16x8.sub(v128.load8x8_u(at + HALF_SPAN), v128.load8x8_u(at - HALF_SPAN));
}

/** The sum of the products of two rows' slopes. */
function product(a: usize, b: usize, width: i32): f32 {
  let sums = i32x4.splat(0);
  for (let x = SLIP + HALF_SPAN; x + 8 + SLIP + HALF_SPAN <= width; x += 8) {
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(slopes(a + x), slopes(b + x)));
  }
  return <f32>sumI32(sums);
}

/** The correlation of a row's slopes with those of the row above, at the best slip. */
function match(row: usize, width: i32, stride: i32): f32 {
  const above = row - stride;
  let best: f32 = 0;
  for (let slip = -SLIP; slip <= SLIP; slip++) best = max(best, product(row, above + slip, width));
  return best / (sqrt(product(row, row, width) * product(above, above, width)) + 1);
}

/** How much worse a row matches the one above than its neighbours match theirs: near 1 where unrelated rows meet. */
export function breakAt(row: usize, width: i32, stride: i32): f32 {
  return max(match(row - stride, width, stride), match(row + stride, width, stride)) - match(row, width, stride);
}
