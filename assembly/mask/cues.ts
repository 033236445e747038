// What the mask's network sees of each 16x16 cell. No cue changes when the image is inverted, and only one with its contrast.
import { MASK_VALUE_BITS } from '../layouts';
import { at, columns, pitch, rows } from '../ridge/grid';
import { Plane } from '../ridge/plane';
import { all, clamp, length, minus, plus, ratio, scale, squared, times } from '../ridge/vector';
import { allocMap, CELL_BYTES, HEADER } from './layers';

/** In greys², summed over a cell's quarters: about what rounding to whole greys leaves in the band. */
const FLOOR: f32 = 0.2;
/** Most cues are shares. This gives them a spread near 1, which suits the weights' precision. */
const GAIN: f32 = 4;
/** The byte of a cell at which the cue of strength lies, and its value at 4 greys, which is over a bare platen's. */
export const STRENGTH_CUE = 16;
export const TEXTURED_STRENGTH = 2 << MASK_VALUE_BITS;

/** From sums over the upper and lower quarters of two cells and of the next two, the four cells' sums. */
function pairs(left: v128, right: v128): v128 {
  return plus(v128.shuffle<f32>(left, right, 0, 2, 4, 6), v128.shuffle<f32>(left, right, 1, 3, 5, 7));
}

function pooled(plane: Plane, i: i32): v128 {
  const upper = at(plane) + i;
  const lower = upper + pitch;
  return pairs(plus(v128.load(upper), v128.load(lower)), plus(v128.load(upper, 16), v128.load(lower, 16)));
}

/** Writes two cues of four cells. Adding 1.5 * 2^23 leaves the nearest integer in a float's low bits. */
function put(to: usize, a: v128, b: v128): void {
  const unit = GAIN * <f32>(1 << MASK_VALUE_BITS);
  const low = v128.and(plus(scale(a, unit), all(12582912)), i32x4.splat(0xffff));
  const both = v128.or(low, i32x4.shl(plus(scale(b, unit), all(12582912)), 16));
  v128.store32_lane(to, both, 0);
  v128.store32_lane(to + CELL_BYTES, both, 1);
  v128.store32_lane(to + 2 * CELL_BYTES, both, 2);
  v128.store32_lane(to + 3 * CELL_BYTES, both, 3);
}

/** The sixteen cues of four cells. The last five are only the quantities whose change is the cue. */
function describe(i: i32, to: usize): void {
  let amplitudes = all(0);
  let agreed = amplitudes;
  let greySquares = amplitudes;
  for (let row = i; row <= i + pitch; row += pitch) {
    const energy = at(Plane.Energy) + row;
    const cos = at(Plane.GradientCos) + row;
    const sin = at(Plane.GradientSin) + row;
    const grey = at(Plane.Grey) + row;
    amplitudes = plus(amplitudes, pairs(f32x4.sqrt(v128.load(energy)), f32x4.sqrt(v128.load(energy, 16))));
    agreed = plus(
      agreed,
      pairs(length(v128.load(cos), v128.load(sin)), length(v128.load(cos, 16), v128.load(sin, 16))),
    );
    greySquares = plus(greySquares, pairs(squared(v128.load(grey)), squared(v128.load(grey, 16))));
  }
  const perQuarter = ratio(all(1), pooled(Plane.Inside, i), 1e-9);
  const energy = plus(pooled(Plane.Energy, i), all(FLOOR));
  const perEnergy = ratio(all(1), energy, 0);
  const meanEnergy = times(energy, perQuarter);
  const gradient = pooled(Plane.Gradient, i);
  const perGradient = ratio(all(1), gradient, FLOOR);
  const cos = times(pooled(Plane.GradientCos, i), perGradient);
  const sin = times(pooled(Plane.GradientSin, i), perGradient);
  const bend = pooled(Plane.Bend, i);
  const fineness = clamp(scale(times(bend, perEnergy), 0.5), 0, 2);
  const narrowness = times(times(bend, perEnergy), ratio(bend, pooled(Plane.BendEnergy, i), FLOOR));
  const perSquaredSum = times(perEnergy, perQuarter);
  const skew = clamp(ratio(times(pooled(Plane.Cube, i), perEnergy), f32x4.sqrt(meanEnergy), 0), -3, 3);
  const shading = f32x4.abs(minus(greySquares, times(squared(pooled(Plane.Grey, i)), perQuarter)));
  // A float's bits are nearly its logarithm: this is 0 for an amplitude of one grey, and gains 1 for each factor of 16.
  const strength = minus(scale(f32x4.convert_i32x4_s(meanEnergy), 1.0 / <f32>(8 << 23)), all(127.0 / 8));
  put(to, length(cos, sin), times(agreed, perGradient));
  put(to + 4, fineness, scale(narrowness, 2));
  put(to + 8, scale(times(squared(pooled(Plane.Magnitude, i)), perSquaredSum), 2), scale(f32x4.abs(skew), 0.5));
  put(
    to + 12,
    scale(times(squared(amplitudes), perSquaredSum), 2),
    f32x4.sqrt(ratio(shading, plus(shading, energy), 0)),
  );
  // Print and rules lie along the axes.
  put(to + STRENGTH_CUE, strength, scale(minus(squared(cos), squared(sin)), 0.5));
  put(to + 20, clamp(scale(times(gradient, perEnergy), 0.5), 0, 2), scale(skew, 0.5));
  put(to + 24, cos, sin);
  put(to + 28, scale(strength, 4), scale(fineness, 3));
}

function distance(own: v128, other: usize): v128 {
  return i16x8.abs(i16x8.sub(own, v128.load(other, 16)));
}

/** The cues' map. */
export function findCues(): usize {
  const across = (columns + 1) >> 1;
  const down = (rows + 1) >> 1;
  const rowBytes = CELL_BYTES * across;
  const plain = allocMap(across, down, 0, 0, 0, 0) + HEADER;
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x += 4) describe(2 * y * pitch + 8 * x, plain + y * rowBytes + CELL_BYTES * x);
  }
  const map = allocMap(across, down, 0, 0, 0, 0);
  const changing = i16x8(0, 0, 0, -1, -1, -1, -1, -1);
  for (let y = 0, cell = plain, to = map + HEADER; y < down; y++) {
    const up = y > 0 ? rowBytes : 0;
    const below = y < down - 1 ? rowBytes : 0;
    for (let x = 0; x < across; x++, cell += CELL_BYTES, to += CELL_BYTES) {
      const own = v128.load(cell, 16);
      const left = distance(own, cell - CELL_BYTES * <i32>(x > 0));
      const right = distance(own, cell + CELL_BYTES * <i32>(x < across - 1));
      const upright = i16x8.avgr_u(distance(own, cell - up), distance(own, cell + below));
      v128.store(to, v128.load(cell));
      v128.store(to, v128.bitselect(i16x8.avgr_u(i16x8.avgr_u(left, right), upright), own, changing), 16);
    }
  }
  return map;
}
