// The skin without the pattern or the shading: how much lighter each pixel is than those around it.
import { alloc, allocZeroed, mark, release } from '../memory';
import { CORE } from './pattern';

/** The sum of the two lights in four pixels. */
function lightOf(rgba: usize, weights: usize): v128 {
  const pixels = v128.load(rgba);
  const green = f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, 8), i32x4.splat(255)));
  const blue = f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(pixels, 16), i32x4.splat(255)));
  return f32x4.add(f32x4.mul(green, v128.load32_splat(weights)), f32x4.mul(blue, v128.load32_splat(weights, 4)));
}

/** Adds `sign` times a row to two f32 for each column: the light in squares, and their pixels. Background counts for nothing. */
function addRow(rgba: usize, pattern: usize, width: i32, weights: usize, sign: f32, columns: usize): void {
  for (let x = 0; x < width; x += 4, columns += 32) {
    const colour = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(pattern + x)));
    const count = v128.and(f32x4.splat(sign), i32x4.gt_s(i32x4.abs(colour), i32x4.splat(CORE)));
    const light = f32x4.mul(count, lightOf(rgba + 4 * x, weights));
    v128.store(columns, f32x4.add(v128.load(columns), v128.shuffle<f32>(light, count, 0, 4, 1, 5)));
    v128.store(columns, f32x4.add(v128.load(columns, 16), v128.shuffle<f32>(light, count, 2, 6, 3, 7)), 16);
  }
}

/** Turns a row of light into its contrast with the mean of a window. `columns` has zeros past each end. */
function divideByMean(row: usize, columns: usize, width: i32, reach: i32): void {
  let sums = f32x4.splat(0);
  for (let x = -reach; x < width; x++) {
    sums = f32x4.add(
      sums,
      f32x4.sub(v128.load64_zero(columns + 8 * (x + reach)), v128.load64_zero(columns + 8 * (x - reach - 1))),
    );
    if (x < 0) continue;
    const pixels = f32x4.extract_lane(sums, 1);
    const contrast = (load<f32>(row + 4 * x) * pixels) / f32x4.extract_lane(sums, 0) - 1;
    // Where glare has washed out the squares, it has washed out the ridges too.
    store<f32>(row + 4 * x, pixels > 0 && abs(contrast) < 1 ? contrast : 0);
  }
}

/**
 * One f32 for each pixel of a box: its light over the mean within `reach` pixels, less 1. `rgba` and `pattern` point at
 * the box's first pixel in a picture `stride` wide, and `weights` are those of `separatePattern`.
 */
export function separateTexture(
  rgba: usize,
  pattern: usize,
  stride: i32,
  width: i32,
  height: i32,
  weights: usize,
  reach: i32,
): usize {
  const texture = alloc(4 * width * height + 16);
  const position = mark();
  const columns = allocZeroed(8 * (width + 3 * reach + 8)) + 8 * (2 * reach + 1);
  for (let y = -reach; y < height; y++) {
    const entering = (y + reach) * stride;
    const leaving = (y - reach - 1) * stride;
    if (y + reach < height) addRow(rgba + 4 * entering, pattern + entering, width, weights, 1, columns);
    if (y > reach) addRow(rgba + 4 * leaving, pattern + leaving, width, weights, -1, columns);
    if (y < 0) continue;
    const row = texture + 4 * y * width;
    for (let x = 0; x < width; x += 4) v128.store(row + 4 * x, lightOf(rgba + 4 * (y * stride + x), weights));
    divideByMean(row, columns, width, reach);
  }
  release(position);
  return texture;
}

/** The texture between its pixels. Beyond its box, the border repeats. */
export function textureAt(texture: usize, width: i32, height: i32, x: f32, y: f32): f32 {
  const last = f32x4(<f32>width - 1.01, <f32>height - 1.01, 0, 0);
  // With the bound first, a NaN becomes the bound.
  const place = f32x4.pmin(last, f32x4.pmax(f32x4.splat(0), f32x4(x, y, 0, 0)));
  const corner = f32x4.floor(place);
  const share = f32x4.sub(place, corner);
  const at = texture + 4 * (<i32>f32x4.extract_lane(corner, 1) * width + <i32>f32x4.extract_lane(corner, 0));
  const above = v128.load64_zero(at);
  const step = f32x4.sub(v128.load64_zero(at + 4 * width), above);
  const pair = f32x4.add(above, f32x4.mul(step, v128.shuffle<f32>(share, share, 1, 1, 1, 1)));
  const left = f32x4.extract_lane(pair, 0);
  return left + (f32x4.extract_lane(pair, 1) - left) * f32x4.extract_lane(share, 0);
}
