import { allocZeroed } from '../memory';
import { at, columns, pitch, rows } from '../ridge/grid';
import { Plane } from '../ridge/plane';
import { CELL_BYTES } from './field';

/** The latest survey's mask as a field over a whole frame, on which its grid starts `left` and `top` cells in. */
export function maskField(width: i32, height: i32, left: i32, top: i32): usize {
  const across = (width + 7) >> 3;
  const down = (height + 7) >> 3;
  const field = allocZeroed(CELL_BYTES * across * down);
  for (let y = max(0, top); y < min(down, top + rows); y++) {
    for (let x = max(0, left); x < min(across, left + columns); x++) {
      store<f32>(field + CELL_BYTES * (y * across + x), load<f32>(at(Plane.Mask) + (y - top) * pitch + 4 * (x - left)));
    }
  }
  return field;
}
