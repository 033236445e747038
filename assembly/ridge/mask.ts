// Where a finger's ridges are, as the mask's network sees it. Every later stage looks there alone.
// Reads: Grey, Magnitude, Energy, Cube, Bend, BendEnergy, GradientCos, GradientSin, Gradient.
// Writes: Mask, Ghost, Pad.
import { HEAD_GHOST, HEAD_PAD, HEAD_PRINT } from '../layouts';
import { findCues } from '../mask/cues';
import { CELL_BYTES, HEADER, header } from '../mask/layers';
import { runNetwork } from '../mask/network';
import { at, blur, extent, pitch, read, write } from './grid';
import { Plane } from './plane';
import { DOUBT } from './ramps';
import { ramp, times } from './vector';

/** The network's input, for training. */
export let cues: usize = 0;

/** The mean log odds of a print, over the cells that are more likely one than not. */
export let sureness: f32 = 0;

/** From one head's log odds on the network's cells to a share of each of the survey's. */
function spread(heads: usize, head: i32, to: Plane): void {
  const across = header(heads).columns;
  let cell = heads + HEADER + 4 * head;
  for (let row = at(Plane.ScratchA), end = row + extent; row < end; row += 2 * pitch) {
    memory.fill(row, 0, pitch);
    for (let x = 0; x < across; x++, cell += CELL_BYTES) v128.store64_lane(row + 8 * x, v128.load32_splat(cell), 0);
    if (row + pitch < end) memory.copy(row + pitch, row, pitch);
  }
  blur(Plane.ScratchA, to, 1);
  let i = 0;
  do {
    write(to, i, times(read(Plane.Inside, i), ramp(read(to, i), -DOUBT, DOUBT)));
    i += 16;
  } while (i < extent);
}

function measureSureness(heads: usize): void {
  let total: f32 = 0;
  let count = 1;
  const first = heads + HEADER + 4 * HEAD_PRINT;
  for (let cell = first; cell < first + CELL_BYTES * header(heads).columns * header(heads).rows; cell += CELL_BYTES) {
    const odds = load<f32>(cell);
    total += (odds + abs(odds)) / 2;
    count += <i32>(odds > 0);
  }
  sureness = total / <f32>count;
}

export function findMask(weights: usize): void {
  cues = findCues();
  const heads = runNetwork(cues, weights);
  measureSureness(heads);
  spread(heads, HEAD_PRINT, Plane.Mask);
  spread(heads, HEAD_GHOST, Plane.Ghost);
  spread(heads, HEAD_PAD, Plane.Pad);
}
