// Where the print ends: on the grid's edges, and in each direction from its core.
// Reads: Foreground, Pad.
import { alloc } from '../memory';
import { centreX, coreX, coreY } from './core';
import { at, columns, pitch, rows } from './grid';
import { Plane } from './plane';

function sumLine(plane: Plane, first: i32, step: i32, count: i32): f32 {
  let sum: f32 = 0;
  for (let cell = at(plane) + first; count > 0; count--, cell += step) sum += load<f32>(cell);
  return sum;
}

/**
 * Gives the address of ten f32, in cells: the foreground on the left, right, top and bottom edges; the pad from the core
 * toward each; and the first and last row of the pad on the print's middle column.
 */
export function traceOutline(): usize {
  const result = alloc(40);
  const column = <i32>nearest(coreX);
  const row = <i32>nearest(coreY);
  const core = row * pitch + 4 * column;
  for (let side = 0; side < 4; side++) {
    const far = side & 1;
    const upright = side < 2;
    const edge = far * (upright ? 4 * (columns - 1) : pitch * (rows - 1));
    store<f32>(result + 4 * side, sumLine(Plane.Foreground, edge, upright ? pitch : 4, upright ? rows : columns));
    const place = upright ? column : row;
    const count = far ? (upright ? columns : rows) - place : place + 1;
    store<f32>(result + 4 * side, sumLine(Plane.Pad, core, (2 * far - 1) * (upright ? 4 : pitch), count), 16);
  }
  let first = rows;
  let last = 0;
  for (let y = 0, cell = at(Plane.Pad) + 4 * <i32>centreX; y < rows; y++, cell += pitch) {
    if (load<f32>(cell) < 0.5) continue;
    first = min(first, y);
    last = y;
  }
  store<f32>(result, <f32>first, 32);
  store<f32>(result, <f32>last, 36);
  return result;
}
