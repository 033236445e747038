// What the encoder's scale and bin widths are chosen from.
import { sumF32, sumI32 } from '../lanes';
import { bandStride } from './band';

/** Eight words can hold the sums of this many greys. */
const WORD_SUM_BYTES: i32 = 2048;

/** Writes three f64 to `result`: the least, the greatest and the mean of `count` greys. */
export function greyRange(greys: usize, count: i32, result: usize): void {
  let lows = i8x16.splat(-1);
  let highs = i8x16.splat(0);
  let sum: u64 = 0;
  let at = 0;
  while (at + 16 <= count) {
    let sums = i16x8.splat(0);
    for (const end = min(count, at + WORD_SUM_BYTES); at + 16 <= end; at += 16) {
      const sixteen = v128.load(greys + at);
      lows = i8x16.min_u(lows, sixteen);
      highs = i8x16.max_u(highs, sixteen);
      sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(sixteen));
    }
    sum += sumI32(i32x4.extadd_pairwise_i16x8_u(sums));
  }
  let least: u8 = 255;
  let greatest: u8 = 0;
  for (; at < count; at++) {
    const grey = load<u8>(greys + at);
    least = min(least, grey);
    greatest = max(greatest, grey);
    sum += grey;
  }
  for (let lane = 0; lane < 16; lane++) {
    least = min(least, i8x16.extract_lane_u(i8x16.swizzle(lows, i8x16.splat(<i8>lane)), 0));
    greatest = max(greatest, i8x16.extract_lane_u(i8x16.swizzle(highs, i8x16.splat(<i8>lane)), 0));
  }
  store<f64>(result, least);
  store<f64>(result, greatest, 8);
  store<f64>(result, <f64>sum / count, 16);
}

/** The unbiased variance of a box of a band that is `bandWidth` wide. The box holds two samples or more. */
export function bandVariance(band: usize, bandWidth: i32, left: i32, top: i32, width: i32, height: i32): f64 {
  const inLastVector = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width & 3));
  let sum: f64 = 0;
  let squares: f64 = 0;
  for (let y = top; y < top + height; y++) {
    const row = band + y * bandStride(bandWidth) + 4 * left;
    let sums = v128.and(v128.load(row + 4 * (width & ~3)), inLastVector);
    let products = f32x4.mul(sums, sums);
    for (let x = 0; x + 4 <= width; x += 4) {
      const samples = v128.load(row + 4 * x);
      sums = f32x4.add(sums, samples);
      products = f32x4.add(products, f32x4.mul(samples, samples));
    }
    sum += sumF32(sums);
    squares += sumF32(products);
  }
  const count = <f64>(width * height);
  return (squares - (sum * sum) / count) / (count - 1);
}
