// The projected pattern without the skin: which of the two lights falls on each pixel, however bright it is.
import { alloc, allocZeroed, mark, release } from '../memory';

/** The pattern's value in a green square. In a blue one it is the negative, and where there is no pattern about 0. */
export const FULL_COLOUR: i32 = 64;
/** A square is the pixels past this value. Squares of one colour touch at their corners, where the pattern is 0. */
export const CORE: i32 = FULL_COLOUR / 3;
/** Skin with less than this share of the pad's light is turned too far from the projector, or is background. */
const MIN_LIGHT: f32 = 0.15;

/** The binomial filter 1 4 6 4 1 on u16 lanes. */
function binomial(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return i16x8.add(i16x8.add(a, e), i16x8.add(i16x8.shl(i16x8.add(i16x8.add(b, d), c), 2), i16x8.shl(c, 1)));
}

/** Green and blue of four pixels, as u16 lanes. */
function greenAndBlue(at: usize): v128 {
  return i8x16.swizzle(v128.load(at), i8x16(1, -1, 2, -1, 5, -1, 6, -1, 9, -1, 10, -1, 13, -1, 14, -1));
}

/**
 * One i8 a pixel: the difference of the two lights over their sum, after smoothing by a sigma of 1 pixel. It is 0 within
 * two pixels of the border. `weights` is four f32: those of green and blue in the sum, then in the difference.
 */
export function separatePattern(rgba: usize, width: i32, height: i32, weights: usize): usize {
  const pattern = allocZeroed(width * height + 16);
  const position = mark();
  const row = alloc(4 * width + 32);
  const stride = 4 * width;
  const sumGreen = v128.load32_splat(weights);
  const sumBlue = v128.load32_splat(weights, 4);
  const differenceGreen = f32x4.splat(load<f32>(weights, 8) * <f32>FULL_COLOUR);
  const differenceBlue = f32x4.splat(load<f32>(weights, 12) * <f32>FULL_COLOUR);
  for (let y = 2; y < height - 2; y++) {
    for (let x = 0; x < width; x += 4) {
      const at = rgba + (y - 2) * stride + 4 * x;
      const above = greenAndBlue(at + stride);
      const below = greenAndBlue(at + 3 * stride);
      v128.store(
        row + 4 * x,
        binomial(greenAndBlue(at), above, greenAndBlue(at + 2 * stride), below, greenAndBlue(at + 4 * stride)),
      );
    }
    for (let x = 2; x < width - 2; x += 4) {
      const at = row + 4 * (x - 2);
      const both = binomial(v128.load(at), v128.load(at, 4), v128.load(at, 8), v128.load(at, 12), v128.load(at, 16));
      const green = f32x4.convert_i32x4_s(v128.and(both, i32x4.splat(0xffff)));
      const blue = f32x4.convert_i32x4_s(i32x4.shr_u(both, 16));
      const sum = f32x4.add(f32x4.mul(green, sumGreen), f32x4.mul(blue, sumBlue));
      const difference = f32x4.add(f32x4.mul(green, differenceGreen), f32x4.mul(blue, differenceBlue));
      const share = v128.and(f32x4.div(difference, sum), f32x4.gt(sum, f32x4.splat(256 * MIN_LIGHT)));
      const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(share));
      const words = i16x8.narrow_i32x4_s(whole, whole);
      v128.store32_lane(pattern + y * width + x, i8x16.narrow_i16x8_s(words, words), 0);
    }
    store<i32>(pattern + (y + 1) * width - 2, 0);
  }
  release(position);
  return pattern;
}
