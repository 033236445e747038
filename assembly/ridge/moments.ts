// Sums of the band over each cell: all that the later stages know of its pixels, but for the phase.
// Reads: no plane.
// Writes: Grey, Magnitude, Energy, Cube, Bend, BendEnergy, GradientCos, GradientSin, Gradient.
import { band, bandPitch, localMean } from './band';
import { at, columns, extent, pitch, read, rows } from './grid';
import { Plane } from './plane';
import { all, minus, plus, scale, times } from './vector';

/** The band is in quarters of a grey, and a cell has 16 of its pixels. */
const PER_GREY: f32 = 1.0 / 4;
const PER_CELL: f32 = 1.0 / 16;
const PER_SQUARE: f32 = PER_GREY * PER_GREY;
/** The gradient's taps add up to 12. */
const PER_GRADIENT: f32 = PER_SQUARE / 144;

/** Rows of cells that are summed together. What a strip of them touches is still in the first cache for the next. */
const TILE_ROWS = 8;

/** Adds up the two halves of each of two cells, for two planes at once. */
function writeCells(first: Plane, a: v128, second: Plane, b: v128, offset: i32, factors: v128): void {
  const sums = times(plus(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7)), factors);
  v128.store64_lane(at(first) + offset, sums, 0);
  v128.store64_lane(at(second) + offset, sums, 1);
}

function perCell(first: f32, second: f32): v128 {
  return scale(f32x4(first, first, second, second), PER_CELL);
}

function toFloat(sums: v128): v128 {
  return f32x4.convert_i32x4_s(sums);
}

/** [1 4 1], which makes the gradients and the Laplacian nearly the same in every direction. */
function soften(before: v128, centre: v128, after: v128): v128 {
  return i16x8.add(i16x8.add(before, after), i16x8.shl(centre, 2));
}

/** The gradients' sums for a strip two cells wide. */
function gradientStrip(source: usize, offset: i32, end: i32): void {
  const step = bandPitch;
  let slopeAbove = i16x8.sub(v128.load(source - step + 2), v128.load(source - step - 2));
  let softAbove = soften(v128.load(source - step - 2), v128.load(source - step), v128.load(source - step + 2));
  let slope = i16x8.sub(v128.load(source + 2), v128.load(source - 2));
  let soft = soften(v128.load(source - 2), v128.load(source), v128.load(source + 2));
  do {
    let xx = i32x4.splat(0);
    let yy = xx;
    let xy = xx;
    let bend = xx;
    let bendEnergy = xx;
    for (let y = 0; y < 4; y++) {
      const centre = v128.load(source);
      source += step;
      const left = v128.load(source - 2);
      const right = v128.load(source + 2);
      const slopeBelow = i16x8.sub(right, left);
      const softBelow = soften(left, v128.load(source), right);
      const gx = soften(slopeAbove, slope, slopeBelow);
      const gy = i16x8.sub(softBelow, softAbove);
      // Three halves of the negative Laplacian.
      const laplacian = i16x8.sub(
        i16x8.mul(centre, i16x8.splat(9)),
        i16x8.shr_s(soften(softAbove, soft, softBelow), 2),
      );
      xx = i32x4.add(xx, i32x4.dot_i16x8_s(gx, gx));
      yy = i32x4.add(yy, i32x4.dot_i16x8_s(gy, gy));
      xy = i32x4.add(xy, i32x4.dot_i16x8_s(gx, gy));
      bend = i32x4.add(bend, i32x4.dot_i16x8_s(laplacian, centre));
      bendEnergy = i32x4.add(bendEnergy, i32x4.dot_i16x8_s(laplacian, laplacian));
      slopeAbove = slope;
      slope = slopeBelow;
      softAbove = soft;
      soft = softBelow;
    }
    const cos = minus(toFloat(xx), toFloat(yy));
    const energy = plus(toFloat(xx), toFloat(yy));
    writeCells(Plane.GradientCos, cos, Plane.GradientSin, toFloat(xy), offset, perCell(PER_GRADIENT, 2 * PER_GRADIENT));
    writeCells(Plane.Gradient, energy, Plane.Gradient, energy, offset, perCell(PER_GRADIENT, PER_GRADIENT));
    const perBend = perCell(PER_SQUARE / 1.5, PER_SQUARE / 2.25);
    writeCells(Plane.Bend, toFloat(bend), Plane.BendEnergy, toFloat(bendEnergy), offset, perBend);
    offset += pitch;
  } while (offset < end);
}

/** The powers of the band, and the mean grey, for a strip two cells wide. */
function powerStrip(source: usize, offset: i32, end: i32): void {
  const step = bandPitch;
  const toMean = localMean - band + step;
  do {
    const grey = i16x8.add(v128.load(source + toMean), v128.load(source + toMean + step));
    let magnitude = i16x8.splat(0);
    let energy = magnitude;
    let cube = magnitude;
    for (let y = 0; y < 4; y++, source += step) {
      const value = v128.load(source);
      const raised = i16x8.shl(value, 5);
      magnitude = i16x8.add(magnitude, i16x8.abs(value));
      energy = i32x4.add(energy, i32x4.dot_i16x8_s(value, value));
      // The rounding multiply leaves the square divided by 32.
      cube = i32x4.add(cube, i32x4.dot_i16x8_s(i16x8.q15mulr_sat_s(raised, raised), value));
    }
    const greys = toFloat(i32x4.extadd_pairwise_i16x8_s(grey));
    const magnitudes = toFloat(i32x4.extadd_pairwise_i16x8_s(magnitude));
    writeCells(Plane.Grey, greys, Plane.Magnitude, magnitudes, offset, perCell(2.0 / 16, PER_GREY));
    const perPower = perCell(PER_SQUARE, 32 * PER_SQUARE * PER_GREY);
    writeCells(Plane.Energy, toFloat(energy), Plane.Cube, toFloat(cube), offset, perPower);
    offset += pitch;
  } while (offset < end);
}

export function sumMoments(): void {
  for (let row = 0; row < rows; row += TILE_ROWS) {
    const end = min(rows, row + TILE_ROWS) * pitch;
    for (let column = 0; column < columns; column += 2) {
      const source = band + 4 * row * bandPitch + 8 * column;
      gradientStrip(source, row * pitch + 4 * column, end);
      powerStrip(source, row * pitch + 4 * column, end);
    }
  }
  for (let x = (4 * columns) & ~15; x < pitch; x += 16) {
    const inside = f32x4.gt(read(Plane.Inside, x), all(0));
    for (let plane = Plane.Grey; plane <= Plane.Gradient; plane++) {
      for (let cell = at(plane) + x, end = cell + extent; cell < end; cell += pitch)
        v128.store(cell, v128.and(v128.load(cell), inside));
    }
  }
}
