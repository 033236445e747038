// Where a finger's ridges are, as the mask's network sees it. Every later stage looks there alone.
// Reads: Grey, Magnitude, Energy, Cube, Bend, BendEnergy, GradientCos, GradientSin, Gradient.
// Writes: Mask, Pad.
import { HEAD_GHOST, HEAD_PAD, HEAD_PRINT } from '../layouts';
import { findCues, STRENGTH_CUE, TEXTURED_STRENGTH } from '../mask/cues';
import { CELL_BYTES, HEADER, header } from '../mask/layers';
import { runNetwork } from '../mask/network';
import { at, blur, extent, pitch, read, write } from './grid';
import { Plane } from './plane';
import { DOUBT } from './ramps';
import { all, plus, ramp, ratio, times } from './vector';

/** The network's input, for training. */
export let cues: usize = 0;

/** The mean log odds of a print, over the cells that are more likely one than not. It is at least the prior. */
export let sureness: f32 = 0;
/** The network's output. */
export let heads: usize = 0;

/** From one head's log odds on the network's cells to a share of each of the survey's. */
function spread(head: i32, to: Plane): void {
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

/** Adds `prior` to the log odds of a print and of its pad where there is texture, and finds the sureness. */
function tally(prior: f32): void {
  const raise = f32x4.replace_lane(all(prior), <u8>HEAD_GHOST, 0);
  let odds = all(0);
  let likely = odds;
  const end = heads + HEADER + CELL_BYTES * header(heads).columns * header(heads).rows;
  for (let cell = heads + HEADER; cell < end; cell += CELL_BYTES) {
    const textured = load<i16>(cues + (cell - heads), STRENGTH_CUE) > TEXTURED_STRENGTH;
    const own = plus(v128.load(cell), v128.and(raise, i32x4.splat(-(<i32>textured))));
    v128.store(cell, own);
    odds = plus(odds, f32x4.pmax(all(0), own));
    likely = plus(likely, v128.and(f32x4.gt(own, all(0)), all(1)));
  }
  sureness = max(prior, f32x4.extract_lane(ratio(odds, likely, 1), <u8>HEAD_PRINT));
}

export function findMask(weights: usize, prior: f32): void {
  cues = findCues();
  heads = runNetwork(cues, weights);
  tally(prior);
  spread(HEAD_PRINT, Plane.Mask);
  spread(HEAD_PAD, Plane.Pad);
}
