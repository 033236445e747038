// Detail finer than the band, at full resolution. It is a property of the whole capture, so every second cell of a window on the print's middle is enough.
// Reads: Magnitude, Gradient, Foreground.
// Writes: no plane.
import { gradientSums } from '../cells/gradient-sums';
import { sumEachI32 } from '../lanes';
import { alloc } from '../memory';
import { centreX, centreY } from './core';
import { at, columns, pitch, rows } from './grid';
import { Plane } from './plane';
import { all, plus, scale } from './vector';

/** The window's radius, in cells. */
const RADIUS = 8;

/** The Sobel gradients' energy against the band's gradients'. Blur lowers it. It is 1 where the window holds no print. */
export let sharpness: f32 = 0;
// The mean size of the fourth differences along and across the rows, against the band's.
export let grainX: f32 = 0;
export let grainY: f32 = 0;

/** |[1 -4 6 -4 1]|, which all but ignores the ridges themselves. */
function fourthDifference(a: v128, b: v128, centre: v128, d: v128, e: v128): v128 {
  const near = i16x8.shl(i16x8.add(b, d), 2);
  return i16x8.abs(i16x8.add(i16x8.sub(i16x8.add(a, e), near), i16x8.mul(centre, i16x8.splat(6))));
}

/** A cell's sums of the fourth differences along x and y, in lanes 0 and 1. */
function cellGrain(cell: usize, stride: i32): v128 {
  let a = v128.load8x8_u(cell - 2 * stride);
  let b = v128.load8x8_u(cell - stride);
  let centre = v128.load8x8_u(cell);
  let d = v128.load8x8_u(cell + stride);
  let alongX = i16x8.splat(0);
  let alongY = alongX;
  for (let y = 0; y < 8; y++, cell += stride) {
    const e = v128.load8x8_u(cell + 2 * stride);
    const left = cell - 2;
    alongX = i16x8.add(
      alongX,
      fourthDifference(
        v128.load8x8_u(left),
        v128.load8x8_u(left, 1),
        centre,
        v128.load8x8_u(left, 3),
        v128.load8x8_u(left, 4),
      ),
    );
    alongY = i16x8.add(alongY, fourthDifference(a, b, centre, d, e));
    a = b;
    b = centre;
    centre = d;
    d = e;
  }
  const zero = i32x4.splat(0);
  return f32x4.convert_i32x4_s(
    sumEachI32(i32x4.extadd_pairwise_i16x8_s(alongX), i32x4.extadd_pairwise_i16x8_s(alongY), zero, zero),
  );
}

export function measureGrain(pixels: usize, stride: i32): void {
  const sums = alloc(16);
  const left = <i32>centreX - RADIUS + 1;
  const top = <i32>centreY - RADIUS + 1;
  let grain = all(0);
  let sobel: f32 = 0;
  let gradient: f32 = 0.1;
  let magnitude: f32 = 0.1;
  for (let row = max(0, top); row < min(rows, top + 2 * RADIUS); row++) {
    for (let column = max(0, left); column < min(columns, left + 2 * RADIUS); column++) {
      const i = row * pitch + 4 * column;
      const x = <f32>column - centreX;
      const y = <f32>row - centreY;
      const weight = load<f32>(at(Plane.Foreground) + i) * (1 - (x * x + y * y) / <f32>(RADIUS * RADIUS));
      if (weight <= 0 || (row + column) & 1) continue;
      const cell = pixels + 8 * (row * stride + column);
      gradientSums(cell, stride, 1, 1, sums);
      sobel += weight * <f32>(load<i32>(sums) + load<i32>(sums, 4));
      gradient += weight * load<f32>(at(Plane.Gradient) + i);
      magnitude += weight * load<f32>(at(Plane.Magnitude) + i);
      grain = plus(grain, scale(cellGrain(cell, stride), weight));
    }
  }
  // A cell has 64 pixels, and Sobel's taps add up to 8.
  sharpness = (sobel / (64 * 64) + 0.1) / gradient;
  grainX = f32x4.extract_lane(grain, 0) / 64 / magnitude;
  grainY = f32x4.extract_lane(grain, 1) / 64 / magnitude;
}
