// Whether ridges run on from one row to another, whatever their contrast and the rows' brightness.
import { distance, sumI32 } from '../lanes';

/** Pixels by which a sound sweep's slices may be out of step. */
const SLIP = 3;
/** A slope is taken over twice this many pixels, about half a ridge's period. */
const HALF_SPAN = 2;
/** A sweep's stitching errs by fewer rows than this, which are two of its slices. */
const NEAR_ROWS = 16;
/** Sideways it errs by at most one part in this many of the strip: 8 pixels at 500 ppi, nearly a ridge's period. */
const NEAR_PARTS = 16;
/** Neighbouring rows usually match by twice this, and a driver's seam loses nearly all of it. Less is not worth a closer look. */
export const LEAST_BREAK: f32 = 0.4;
/** A row is like this many from itself on, about two thirds of a ridge's period, wherever it belongs. */
const ALIKE_ROWS = 6;
/** Most rows are ruled out by this many pixels, about three ridges. */
const PROBE = 32;
/** At a weight of 1, real captures that are rolled over by a few rows still wrap around. At this one they do not. */
const UNEVEN_WEIGHT: f32 = 2;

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

/** The correlation of two rows' slopes, at the best slip. */
function match(row: usize, other: usize, width: i32): f32 {
  let best: f32 = 0;
  for (let slip = -SLIP; slip <= SLIP; slip++) best = max(best, product(row, other + slip, width));
  return best / (sqrt(product(row, row, width) * product(other, other, width)) + 1);
}

/** How much worse a row matches the one above than its neighbours match theirs: near 1 where unrelated rows meet. */
export function breakAt(row: usize, width: i32, stride: i32): f32 {
  const above = row - stride;
  const own = match(row, above, width);
  if (own > 1 - LEAST_BREAK) return 0;
  return max(match(above, above - stride, width), match(row + stride, row, width)) - own;
}

/** The sum of two rows' differences, over a `width` that is a multiple of 16. */
function difference(a: usize, b: usize, width: i32): i32 {
  let sums = i16x8.splat(0);
  for (let x = 0; x < width; x += 16) {
    sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(distance(v128.load(a + x), v128.load(b + x))));
  }
  return sumI32(i32x4.extadd_pairwise_i16x8_u(sums));
}

/** Of the pixels tried, those that differ least from the sought row, and by how much on PROBE of them. */
let closest: usize = 0;
let least = 0;

function tryAgainst(row: usize, other: usize, width: i32): void {
  if (difference(row, other, PROBE) >= least) return;
  const mean = (difference(row, other, width) * PROBE) / width;
  if (mean >= least) return;
  least = mean;
  closest = other;
}

/**
 * Seeks what a row really follows or repeats: another row from `first` to `last`, or the one above moved sideways. Gives how
 * much better that matches than the row above, over `wider` pixels more on either side. A sensor that skips rows leaves
 * nothing to find. What lies near is a sweep's error and counts for 0, unless it is at a seam too. It reads two
 * rows beyond `first` and `last`.
 */
export function mendAt(row: usize, first: usize, last: usize, width: i32, stride: i32, wider: i32): f32 {
  const above = row - stride;
  least = i32.MAX_VALUE;
  for (let other = first; other < last; other += stride) {
    if (other - row < <usize>(ALIKE_ROWS * stride)) continue;
    for (let slip = 1 - SLIP; slip < SLIP; slip += 2) tryAgainst(row, other + slip, width);
  }
  for (let shift = -width / 2; shift <= width / 2; shift++) tryAgainst(row, above + shift, width);
  const offset = abs(<i32>(closest - above));
  const near = offset <= width / NEAR_PARTS || (offset > width / 2 && offset < NEAR_ROWS * stride);
  const span = width + 2 * wider;
  // A row above repeats this one if it starts a band, and one below leads into it if it ends a band.
  const edge = closest > row ? closest + stride : closest;
  if (near && breakAt(edge - wider, span, stride) < LEAST_BREAK) return 0;
  return match(row - wider, closest - wider, span) - match(row - wider, above - wider, span);
}

/**
 * How well the ridges run on from a frame's `last` row into its `first`, as they do when it has rolled over, beyond what
 * the sensor's own pattern explains. They must do so just as between the NEAR_ROWS on either side: a chance match is
 * weaker, and some sensors always roll over by a row or two.
 */
export function wrapAround(first: usize, last: usize, width: i32, stride: i32): f32 {
  const depth = NEAR_ROWS * stride;
  if (first + depth > last) return 0;
  const across = match(first, last, width);
  if (across < LEAST_BREAK) return 0;
  const beyond = across - match(first, last - depth, width);
  let uneven: f32 = 0;
  for (let down = 0; down < depth && UNEVEN_WEIGHT * uneven < beyond; down += stride) {
    uneven = max(uneven, abs(across - match(first + down, first + down + stride, width)));
    uneven = max(uneven, abs(across - match(last - down, last - down - stride, width)));
  }
  return max<f32>(beyond - UNEVEN_WEIGHT * uneven, 0);
}
