// A template's map of the ridge flow around its minutiae. A cell is four u8: the doubled angle's cosine and sine as i8
// and how far they are trusted, which is 0 off the print. The last is spare.
import { allocZeroed } from '../memory';
import { fieldAt, length } from '../minutiae/field';
import { FULL_COHERENCE } from './constants';
import { MAP_COLUMNS, MAP_ROWS, MAP_STEP, mapOf } from './template';

export const MAP_CELL_BYTES = 4;
const UNIT: f32 = 127;
/** About one ridge period, in pixels. */
const FINEST_STEP: f32 = 8;
/** Cells on a side. Only what is larger than a rolled finger gets coarser ones. */
const MAX_SIDE: f32 = 96;

/** Adds the map to a template that ends at the top of the stack. `box` is the frame's left, top, right and bottom to cover. */
export function addFlowMap(template: usize, box: v128, flow: usize, print: usize, columns: i32, rows: i32): void {
  const left = f32x4.extract_lane(box, 0);
  const top = f32x4.extract_lane(box, 1);
  const width = f32x4.extract_lane(box, 2) - left;
  const height = f32x4.extract_lane(box, 3) - top;
  const step = max(FINEST_STEP, max(width, height) / MAX_SIDE);
  const mapColumns = <i32>ceil(width / step);
  const mapRows = <i32>ceil(height / step);
  store<i32>(template, mapColumns, MAP_COLUMNS);
  store<i32>(template, mapRows, MAP_ROWS);
  store<f32>(template, step, MAP_STEP);
  let cell = allocZeroed(MAP_CELL_BYTES * mapColumns * mapRows);
  for (let row = 0; row < mapRows; row++) {
    for (let column = 0; column < mapColumns; column++, cell += MAP_CELL_BYTES) {
      const x = left + (<f32>column + 0.5) * step;
      const y = top + (<f32>row + 0.5) * step;
      const votes = fieldAt(print, columns, rows, x, y);
      if (f32x4.extract_lane(votes, 0) <= 0.5) continue;
      const doubled = fieldAt(flow, columns, rows, x, y);
      const scale = UNIT / (length(doubled) + <f32>1e-9);
      store<i8>(cell, <i32>nearest(scale * f32x4.extract_lane(doubled, 0)));
      store<i8>(cell, <i32>nearest(scale * f32x4.extract_lane(doubled, 1)), 1);
      store<i8>(cell, <i32>(UNIT * trustOf(f32x4.extract_lane(votes, 1))), 2);
    }
  }
}

export function trustOf(coherence: f32): f32 {
  return min<f32>(1, coherence / FULL_COHERENCE);
}

/** The cosine, sine and trust at a place, in lanes 0 to 2. All are zero off the print. */
export function flowAt(template: usize, x: f32, y: f32): v128 {
  const step = load<f32>(template, MAP_STEP);
  const columns = load<i32>(template, MAP_COLUMNS);
  const column = x / step;
  const row = y / step;
  if (!(column >= 0 && row >= 0 && column < <f32>columns && row < <f32>load<i32>(template, MAP_ROWS))) {
    return f32x4.splat(0);
  }
  const bytes = v128.load32_zero(mapOf(template) + MAP_CELL_BYTES * (<i32>row * columns + <i32>column));
  const whole = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(bytes));
  return f32x4.mul(f32x4.convert_i32x4_s(whole), f32x4.splat(1 / UNIT));
}

export function trustAt(template: usize, x: f32, y: f32): f32 {
  return f32x4.extract_lane(flowAt(template, x, y), 2);
}
