// Shares the pad out among ellipses, one for each fingertip or joint.
// Reads: Pad, Traceable, FlowCos, FlowSin, Circling.
import { allocZeroed } from '../memory';
import { at, columns, pitch, rows } from '../ridge/grid';
import { Plane } from '../ridge/plane';
import { plus, scale } from '../ridge/vector';
import { ELLIPSE_FIELDS, STEP, SUM_FIELDS } from './layout';

/** In squared sigmas. A filled ellipse ends at 2 sigmas, so each round lets one grow by half. */
const REACH: f32 = 9;
/** Circling counts less and less toward this rim, since the rims of two fingers that touch circle their gap too. */
const INNER: f32 = 3;
/** Creases and noise circle a place by up to this much. */
const CHANCE: f32 = 0.1;
/** Neighbours are cleared in squares of this many pixels. */
const BLOCK = 8;

/** The squared sigmas to the ellipse that was found last. */
let least: f32 = 0;

/** The ellipse that a place is fewest sigmas from, or -1 if none is within `reach`. */
function nearestEllipse(ellipses: usize, count: i32, column: f32, row: f32, reach: f32): i32 {
  let found = -1;
  least = reach;
  for (let k = 0; k < count; k++, ellipses += 4 * ELLIPSE_FIELDS) {
    const x = column - load<f32>(ellipses);
    const y = row - load<f32>(ellipses, 4);
    const distance = x * (x * load<f32>(ellipses, 8) + y * load<f32>(ellipses, 12)) + y * y * load<f32>(ellipses, 16);
    if (distance < least) {
      least = distance;
      found = k;
    }
  }
  return found;
}

/** Gives the address of each ellipse's sums over the cells of the pad that are nearest to it. */
export function claimCells(ellipses: usize, count: i32): usize {
  const sums = allocZeroed(4 * SUM_FIELDS * count);
  for (let row = 0; row < rows; row += STEP) {
    for (let column = 0; column < columns; column += STEP) {
      const i = row * pitch + 4 * column;
      if (load<f32>(at(Plane.Pad) + i) < 0.5) continue;
      const k = nearestEllipse(ellipses, count, <f32>column, <f32>row, REACH);
      if (k < 0) continue;
      const x = <f32>column - load<f32>(ellipses + 4 * ELLIPSE_FIELDS * k);
      const y = <f32>row - load<f32>(ellipses + 4 * ELLIPSE_FIELDS * k, 4);
      const ridged = load<f32>(at(Plane.Traceable) + i);
      const cos = load<f32>(at(Plane.FlowCos) + i);
      const sin = load<f32>(at(Plane.FlowSin) + i);
      const circling = max<f32>(0, INNER - least) * max<f32>(0, load<f32>(at(Plane.Circling) + i) - CHANCE);
      const to = sums + 4 * SUM_FIELDS * k;
      v128.store(to, plus(v128.load(to), f32x4(1, x, y, circling)));
      v128.store(to, plus(v128.load(to, 16), f32x4(x * x, x * y, y * y, 0)), 16);
      v128.store(to, plus(v128.load(to, 32), scale(f32x4(1, cos, sin, 0), ridged)), 32);
      v128.store(to, f32x4.pmax(v128.load(to, 48), f32x4(-x, -y, x, y)), 48);
    }
  }
  return sums;
}

/**
 * Paints with `grey` all of a frame that is nearer to another ellipse than to `own`. The frame's top left corner is at
 * (`column`, `row`), and each of its pixels is `pixel` cells wide.
 */
export function clearNeighbours(
  frame: usize,
  width: i32,
  height: i32,
  stride: i32,
  ellipses: usize,
  count: i32,
  own: i32,
  column: f32,
  row: f32,
  pixel: f32,
  grey: i32,
): void {
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      const u = column + pixel * <f32>(x + BLOCK / 2);
      if (nearestEllipse(ellipses, count, u, row + pixel * <f32>(y + BLOCK / 2), Infinity) == own) continue;
      for (let k = 0; k < BLOCK; k++) v128.store64_lane(frame + (y + k) * stride + x, i8x16.splat(<i8>grey), 0);
    }
  }
}
