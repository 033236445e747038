// Separable Lanczos resampling. It keeps the ridges' sharpness, which a triangle filter would lose and the score would feel.
import { sumEachI32 } from '../lanes';
import { alloc, allocZeroed, mark, release } from '../memory';
import { allocFrame, frameStride, repeatBorder } from './frame';
import { halve } from './halve';

const LOBES: f32 = 3;
/** Weights are fixed-point numbers with this many fractional bits. */
const WEIGHT_BITS = 14;

/** sin(pi x) / (pi x) for |x| <= 3, by the series on the nearest half period: far smaller in the binary than Mathf.sin. */
function sinc(x: f32): f32 {
  const whole = nearest(x);
  const t = (x - whole) * Mathf.PI;
  const tt = t * t;
  const series: f32 = 1 - (tt / 6) * (1 - (tt / 20) * (1 - (tt / 42) * (1 - tt / 72)));
  if (whole == 0) return series;
  return ((<i32>whole & 1 ? -series : series) * (x - whole)) / x;
}

function tapCount(from: i32, to: i32): i32 {
  return (<i32>ceil<f32>(LOBES * 2 * max<f32>(1, <f32>from / <f32>to)) + 7) & ~7;
}

/** For each output position, its first source position (i32) and `taps` weights (i16) that add up to one. */
function fillWeights(from: i32, to: i32, taps: i32, starts: usize, weights: usize): void {
  const step = <f64>from / <f64>to;
  const stretch = max<f32>(1, <f32>step);
  const exact = alloc(4 * taps);
  for (let i = 0; i < to; i++) {
    const centre = (<f64>i + 0.5) * step - 0.5;
    const start = max(0, <i32>floor(centre - LOBES * stretch) + 1);
    let total: f32 = 0;
    for (let k = 0; k < taps; k++) {
      const x = <f32>(<f64>(start + k) - centre) / stretch;
      const weight: f32 = abs(x) < LOBES && start + k < from ? sinc(x) * sinc(x / LOBES) : 0;
      store<f32>(exact + 4 * k, weight);
      total += weight;
    }
    store<i32>(starts + 4 * i, start);
    // Rounding the running sum makes the weights add up exactly, so a flat image stays flat.
    let running: f32 = 0;
    let given = 0;
    for (let k = 0; k < taps; k++) {
      running += load<f32>(exact + 4 * k);
      const due = <i32>nearest((running / total) * <f32>(1 << WEIGHT_BITS));
      store<i16>(weights + 2 * (i * taps + k), due - given);
      given = due;
    }
  }
}

/** Blends source rows into one line of i16 greys with 6 fractional bits. */
function blendRows(source: usize, width: i32, stride: i32, weights: usize, taps: i32, line: usize): void {
  for (let x = 0; x < width; x += 16) {
    let low = i16x8.splat(0);
    let high = low;
    for (let k = 0; k < taps; k++) {
      const weight = v128.load16_splat(weights + 2 * k);
      const at = source + k * stride + x;
      low = i16x8.add(low, i16x8.q15mulr_sat_s(i16x8.shl(v128.load8x8_u(at), 7), weight));
      high = i16x8.add(high, i16x8.q15mulr_sat_s(i16x8.shl(v128.load8x8_u(at, 8), 7), weight));
    }
    v128.store(line + 2 * x, low);
    v128.store(line + 2 * x, high, 16);
  }
}

function blendColumns(line: usize, starts: usize, weights: usize, taps: i32, width: i32, row: usize): void {
  const bytes = 2 * taps;
  for (let x = 0; x < width; x += 4) {
    const start = starts + 4 * x;
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let k = 0; k < bytes; k += 16) {
      const w = weights + x * bytes + k;
      const at = line + k;
      a = i32x4.add(a, i32x4.dot_i16x8_s(v128.load(at + 2 * load<i32>(start)), v128.load(w)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(v128.load(at + 2 * load<i32>(start, 4)), v128.load(w + bytes)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(v128.load(at + 2 * load<i32>(start, 8)), v128.load(w + 2 * bytes)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(v128.load(at + 2 * load<i32>(start, 12)), v128.load(w + 3 * bytes)));
    }
    const greys = i32x4.shr_s(i32x4.add(sumEachI32(a, b, c, d), i32x4.splat(1 << (WEIGHT_BITS + 5))), WEIGHT_BITS + 6);
    const words = i16x8.narrow_i32x4_s(greys, greys);
    v128.store32_lane(row + x, i8x16.narrow_i16x8_u(words, words), 0);
  }
}

/** A frame of the new size from grey rows that lie `stride` bytes apart. */
export function resample(source: usize, width: i32, height: i32, stride: i32, toWidth: i32, toHeight: i32): usize {
  if (toWidth == (width + 1) >> 1 && toHeight == (height + 1) >> 1) return halve(source, width, height, stride);
  const pixels = allocFrame(toWidth, toHeight);
  const scratch = mark();
  const tapsX = tapCount(width, toWidth);
  const tapsY = tapCount(height, toHeight);
  const startsX = allocZeroed(4 * (toWidth + 4));
  const weightsX = alloc(2 * tapsX * (toWidth + 4));
  const startsY = alloc(4 * toHeight);
  const weightsY = alloc(2 * tapsY * toHeight);
  const line = alloc(2 * (width + 16 + tapsX));
  fillWeights(width, toWidth, tapsX, startsX, weightsX);
  fillWeights(height, toHeight, tapsY, startsY, weightsY);
  for (let y = 0; y < toHeight; y++) {
    const start = load<i32>(startsY + 4 * y);
    const weights = weightsY + 2 * tapsY * y;
    let taps = tapsY;
    while (load<i16>(weights + 2 * (taps - 1)) == 0) taps--;
    blendRows(source + start * stride, width, stride, weights, taps, line);
    blendColumns(line, startsX, weightsX, tapsX, toWidth, pixels + y * frameStride(toWidth));
  }
  repeatBorder(pixels, toWidth, toHeight);
  release(scratch);
  return pixels;
}
