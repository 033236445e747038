// How much of an earlier print shows beside the finger's. The mask says where, but takes a codec's faint ripples for one too.
// Reads: Level.
// Writes: no plane.
import { sumF32 } from '../lanes';
import { HEAD_GHOST } from '../layouts';
import { CELL_BYTES, HEADER, header } from '../mask/layers';
import { at, pitch } from './grid';
import { heads } from './mask';
import { Plane } from './plane';
import { DOUBT, GHOST_FROM, GHOST_TO } from './ramps';
import { all, plus, ramp, times } from './vector';

/** In the survey's cells. */
export let ghostArea: f32 = 0;

export function measureGhost(): void {
  let area = all(0);
  let cell = heads + HEADER + 4 * HEAD_GHOST;
  for (let y = 0; y < header(heads).rows; y++) {
    let corner = at(Plane.Level) + 2 * y * pitch;
    for (let x = 0; x < header(heads).columns; x++, cell += CELL_BYTES, corner += 8) {
      if (load<f32>(cell) <= <f32>-DOUBT) continue;
      const levels = v128.load64_lane(corner + pitch, v128.load64_zero(corner), 1);
      area = plus(area, times(ramp(v128.load32_splat(cell), -DOUBT, DOUBT), ramp(levels, GHOST_FROM, GHOST_TO)));
    }
  }
  ghostArea = sumF32(area);
}
