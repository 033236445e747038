// The slanted block: a rectangle turned to lie along the ridges, sampled from the nearest pixels.
import { SLANT_ACROSS, SLANT_ALONG, SLANT_BITS } from '../layouts';

const ROW_BYTES = 2 * SLANT_ACROSS;

/** Eight whole coordinates, as i16: those of the places across plus that of one place along. */
function coordinates(across: usize, along: usize): v128 {
  const shift = v128.load32_splat(along);
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.add(v128.load(across), shift), SLANT_BITS),
    i32x4.shr_s(i32x4.add(v128.load(across, 16), shift), SLANT_BITS),
  );
}

/**
 * Writes the block as i16, a row for each place along the ridges, and then a row of its columns' sums. `xs` and `ys`
 * hold fixed-point i32: the places across, then the places along, of which each pixel's is a sum. A pixel outside
 * the window of `width` by `height` at `pixels` is black.
 */
export function slantedBlock(
  pixels: usize,
  stride: i32,
  width: i32,
  height: i32,
  xs: usize,
  ys: usize,
  block: usize,
): void {
  const steps = i32x4.splat(1 | (stride << 16));
  for (let across = 0; across < 4 * SLANT_ACROSS; across += 32, block += 16) {
    let sums = i16x8.splat(0);
    let row = block;
    for (let along = 4 * SLANT_ACROSS; along < 4 * (SLANT_ACROSS + SLANT_ALONG); along += 4, row += ROW_BYTES) {
      const x = inline.always(coordinates(xs + across, xs + along));
      const y = inline.always(coordinates(ys + across, ys + along));
      const low = i32x4.dot_i16x8_s(v128.shuffle<i16>(x, y, 0, 8, 1, 9, 2, 10, 3, 11), steps);
      const high = i32x4.dot_i16x8_s(v128.shuffle<i16>(x, y, 4, 12, 5, 13, 6, 14, 7, 15), steps);
      let greys = i16x8.splat(0);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(low, 0), greys, 0);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(low, 1), greys, 2);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(low, 2), greys, 4);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(low, 3), greys, 6);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(high, 0), greys, 8);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(high, 1), greys, 10);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(high, 2), greys, 12);
      greys = v128.load8_lane(pixels + i32x4.extract_lane(high, 3), greys, 14);
      greys = v128.and(
        greys,
        v128.and(i16x8.lt_u(x, i16x8.splat(<i16>width)), i16x8.lt_u(y, i16x8.splat(<i16>height))),
      );
      v128.store(row, greys);
      sums = i16x8.add(sums, greys);
    }
    v128.store(row, sums);
  }
}

/** Replaces each column's i16 threshold by the number of that column's pixels that lie below it. */
export function countBelow(block: usize, thresholds: usize): void {
  for (let x = 0; x < ROW_BYTES; x += 16) {
    let counts = i16x8.splat(0);
    for (let at = x; at < SLANT_ALONG * ROW_BYTES; at += ROW_BYTES) {
      counts = i16x8.sub(counts, i16x8.lt_s(v128.load(block + at), v128.load(thresholds + x)));
    }
    v128.store(thresholds + x, counts);
  }
}
