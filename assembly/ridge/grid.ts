// The survey's planes share one grid. Zeroed guard cells lie around it, so that neighbours are read with no test for the edge.
// The stages walk it in `do` loops, the only kind from which the build's `licm` pass lifts the planes' addresses.
import { sumF32 } from '../lanes';
import { alloc } from '../memory';
import { Plane } from './plane';
import { all, minus, plus, times } from './vector';

/** The farthest that any stage looks from a cell, in cells. */
const GUARD = 4;

export let columns = 0;
export let rows = 0;
/** Bytes from one row of a plane to the next. */
export let pitch = 0;
/** Bytes from a plane's first cell to its end. */
export let extent = 0;
let firstPlane: usize = 0;
let planeBytes = 0;

export function at(plane: Plane): usize {
  return firstPlane + plane * planeBytes;
}

export function read(plane: Plane, offset: i32): v128 {
  return v128.load(at(plane) + offset);
}

export function write(plane: Plane, offset: i32, value: v128): void {
  v128.store(at(plane) + offset, value);
}

/** The change from one cell before to one cell after. On the image's edge it is twice that from the cell itself. */
export function change(plane: Plane, i: i32, reach: i32): v128 {
  const before = read(Plane.Inside, i - reach);
  const after = read(Plane.Inside, i + reach);
  const here = read(plane, i);
  const rise = plus(
    times(after, minus(read(plane, i + reach), here)),
    times(before, minus(here, read(plane, i - reach))),
  );
  return times(rise, times(read(Plane.Inside, i), minus(all(2), times(before, after))));
}

/** The columns of the four cells that start `offset` bytes into a row. */
export function columnsAt(offset: i32): v128 {
  return plus(all(<f32>(offset >> 2)), f32x4(0, 1, 2, 3));
}

export function allocGrid(width: i32, height: i32): void {
  columns = max(1, (width + 4) >> 3);
  rows = max(1, (height + 4) >> 3);
  pitch = 4 * (((columns + 3) & ~3) + GUARD);
  extent = rows * pitch;
  const guardBytes = GUARD * pitch;
  planeBytes = extent + guardBytes;
  firstPlane = alloc(Plane.Count * planeBytes + guardBytes) + guardBytes;
  for (let plane = 0; plane <= Plane.Count; plane++) memory.fill(at(plane) - guardBytes, 0, guardBytes);
  for (let x = 0; x < pitch; x += 16) {
    const inside = v128.and(f32x4.lt(columnsAt(x), all(<f32>columns)), all(1));
    for (let i = x; i < extent; i += pitch) write(Plane.Inside, i, inside);
  }
}

function across(cell: usize, reach: i32): v128 {
  const centre = v128.load(cell);
  return plus(plus(v128.load(cell - reach), v128.load(cell + reach)), plus(centre, centre));
}

/** Filters with [1 2 1] / 4 both ways, the taps `step` cells apart. */
export function blur(from: Plane, to: Plane, step: i32): void {
  const reach = 4 * step;
  const down = step * pitch;
  const end = at(to) + extent;
  for (let x = 0; x < pitch; x += 16) {
    const weight = times(read(Plane.Inside, x), all(1.0 / 16));
    for (let start = x; start < down; start += pitch) {
      let source = at(from) + start;
      let middle = across(source, reach);
      let upper = middle;
      for (let target = at(to) + start; target < end; target += down) {
        source += down;
        const below = across(source, reach);
        const lower = plus(middle, below);
        v128.store(target, times(plus(upper, lower), weight));
        upper = lower;
        middle = below;
      }
    }
  }
}

/** Two blurs, the second with taps `step` apart: a sigma of 8 pixels for 1, and 13 for 2. `to` may be `from`. */
export function smooth(from: Plane, to: Plane, step: i32): void {
  blur(from, Plane.ScratchD, 1);
  blur(Plane.ScratchD, to, step);
}

/** The sum over all cells of the product of two planes. */
export function weightedSum(values: Plane, weights: Plane): f32 {
  let a = at(values);
  let b = at(weights);
  let first = all(0);
  let second = first;
  let third = first;
  let fourth = first;
  // The last round may run into the guard rows, which add nothing.
  for (const end = a + extent; a < end; a += 64, b += 64) {
    first = plus(first, times(v128.load(a), v128.load(b)));
    second = plus(second, times(v128.load(a, 16), v128.load(b, 16)));
    third = plus(third, times(v128.load(a, 32), v128.load(b, 32)));
    fourth = plus(fourth, times(v128.load(a, 48), v128.load(b, 48)));
  }
  return sumF32(plus(plus(first, second), plus(third, fourth)));
}

export function multiply(a: Plane, b: Plane, to: Plane): void {
  let i = 0;
  do {
    write(to, i, times(read(a, i), read(b, i)));
    i += 16;
  } while (i < extent);
}

/** The sum over all cells of the product of three planes. */
export function productSum(a: Plane, b: Plane, c: Plane): f32 {
  let first = all(0);
  let second = first;
  let i = 0;
  do {
    first = plus(first, times(times(read(a, i), read(b, i)), read(c, i)));
    second = plus(second, times(times(read(a, i + 16), read(b, i + 16)), read(c, i + 16)));
    i += 32;
  } while (i < extent);
  return sumF32(plus(first, second));
}
