// One complex Gabor response for each cell, tuned to the cell's own wave, over the 16x16 pixels around it.
// Reads: Amplitude, Contact, WaveX, WaveY.
// Writes: Phase, Purity, Strength.
import { band, bandPitch } from './band';
import { at, columns, extent, pitch, read, rows, write } from './grid';
import { Plane } from './plane';
import { all, clamp, flipped, minus, plus, ratio, scale, squared, times } from './vector';

/** Filters for each cycle per cell, and on either side of 0: enough for the highest frequency that the flow gives. */
const STEPS: f32 = 40;
const REACH = 60;
/** Eight cosines and eight sines in Q15 for each frequency. The 2-D filter is the product of two of them. */
const FILTERS = memory.data(32 * (2 * REACH + 1), 16) + 32 * REACH;
/** The sum of the window's eight weights. */
const WINDOW_SUM: f32 = 5.94;
/** The amplitude, in greys, past which more contrast helps no matcher. */
const FULL_STRENGTH: f32 = 30;

function storeFilter(filter: usize, cos: v128, sin: v128): void {
  const taps = i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(cos), i32x4.trunc_sat_f32x4_s(sin));
  v128.store(filter, v128.shuffle<i16>(taps, taps, 3, 2, 1, 0, 0, 1, 2, 3));
  v128.store(filter, v128.shuffle<i16>(i16x8.neg(taps), taps, 7, 6, 5, 4, 12, 13, 14, 15), 16);
}

function fillFilters(): void {
  const angle = scale(f32x4(0.5, 1.5, 2.5, 3.5), Mathf.PI / 2 / STEPS);
  const stepCos = minus(all(1), times(scale(squared(angle), 0.5), minus(all(1), scale(squared(angle), 1.0 / 12))));
  const stepSin = times(angle, minus(all(1), scale(squared(angle), 1.0 / 6)));
  let cos = scale(f32x4(1, 0.92, 0.7, 0.35), 32700);
  let sin = all(0);
  for (let step = 0; step <= REACH; step++) {
    storeFilter(FILTERS + 32 * step, cos, sin);
    storeFilter(FILTERS - 32 * step, cos, f32x4.neg(sin));
    const turned = minus(times(cos, stepCos), times(sin, stepSin));
    sin = plus(times(sin, stepCos), times(cos, stepSin));
    cos = turned;
  }
}

/** Byte offsets into the filters. Adding 1.5 * 2^23 leaves the nearest integer in a float's low bits. */
function filterOffsets(wave: v128): v128 {
  return i32x4.shr_s(i32x4.shl(plus(scale(wave, STEPS), all(12582912)), 16), 11);
}

/** Replaces the filter offsets of a row's cells, in `real` and `imaginary`, by the responses. */
function respond(window: usize, contact: usize, real: usize, imaginary: usize): void {
  const step = bandPitch;
  for (let x = 0, end = 4 * columns; x < end; x += 4) {
    if (load<i32>(contact + x) == 0) continue;
    const across = FILTERS + load<i32>(real + x);
    const down = FILTERS + load<i32>(imaginary + x);
    let above = window + 2 * x;
    let below = above + step;
    let even = i16x8.splat(0);
    let odd = even;
    for (let k = 0; k < 8; k += 2, above -= step, below += step) {
      const upper = v128.load(above);
      const lower = v128.load(below);
      even = i16x8.add(even, i16x8.q15mulr_sat_s(i16x8.add(lower, upper), v128.load16_splat(down + k, 8)));
      odd = i16x8.add(odd, i16x8.q15mulr_sat_s(i16x8.sub(lower, upper), v128.load16_splat(down + k, 24)));
    }
    const cos = v128.load(across);
    const sin = v128.load(across, 16);
    const re = i32x4.sub(i32x4.dot_i16x8_s(even, cos), i32x4.dot_i16x8_s(odd, sin));
    const im = i32x4.add(i32x4.dot_i16x8_s(even, sin), i32x4.dot_i16x8_s(odd, cos));
    const halves = i32x4.add(v128.shuffle<i32>(re, im, 0, 4, 1, 5), v128.shuffle<i32>(re, im, 2, 6, 3, 7));
    const sums = i32x4.add(halves, v128.shuffle<i32>(halves, halves, 2, 3, 0, 1));
    v128.store32_lane(real + x, sums, 0);
    v128.store32_lane(imaginary + x, sums, 1);
  }
}

/** atan2 in cycles, to about a thousandth. */
function angleOf(y: v128, x: v128): v128 {
  const absY = f32x4.abs(y);
  const absX = f32x4.abs(x);
  const slope = ratio(minus(absX, absY), plus(absX, absY), 1e-6);
  const fromVertical = plus(all(0.125), times(slope, minus(all(0.15625), scale(squared(slope), 0.03125))));
  return flipped(minus(all(0.25), flipped(fromVertical, x)), y);
}

export function demodulate(): void {
  if (load<i16>(FILTERS) == 0) fillFilters();
  let i = 0;
  do {
    const touched = f32x4.gt(read(Plane.Contact, i), all(0));
    write(Plane.ScratchA, i, v128.and(touched, filterOffsets(read(Plane.WaveX, i))));
    write(Plane.ScratchB, i, v128.and(touched, filterOffsets(read(Plane.WaveY, i))));
    i += 16;
  } while (i < extent);
  for (let row = 0; row < rows; row++) {
    const i = row * pitch;
    respond(
      band + (4 * row + 1) * bandPitch - 4,
      at(Plane.Contact) + i,
      at(Plane.ScratchA) + i,
      at(Plane.ScratchB) + i,
    );
  }
  // From the filters' Q15 and the band's quarters to the wave's root mean square in greys.
  const toGreys = Mathf.SQRT2 / (4 * 32768 * WINDOW_SUM * WINDOW_SUM);
  i = 0;
  do {
    const re = scale(f32x4.convert_i32x4_s(read(Plane.ScratchA, i)), toGreys);
    const im = scale(f32x4.convert_i32x4_s(read(Plane.ScratchB, i)), -toGreys);
    const power = plus(squared(re), squared(im));
    write(Plane.Phase, i, angleOf(im, re));
    write(Plane.Purity, i, ratio(power, squared(read(Plane.Amplitude, i)), 0.5));
    write(Plane.Strength, i, clamp(scale(f32x4.sqrt(power), 1 / FULL_STRENGTH), 0, 1));
    i += 16;
  } while (i < extent);
}
