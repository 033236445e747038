// The places that may be the middle of a finger: deep inside the pad, and circled by ridges.
// Reads: Pad, Circling. Writes: ScratchA, which is left holding each cell's depth, and ScratchB.
import { alloc, mark } from '../memory';
import { at, extent, pitch } from '../ridge/grid';
import { Plane } from '../ridge/plane';
import { CORE_WEIGHT, FULL_DEPTH, PEAK_FIELDS, STEP } from './layout';

/** The pad dips where fingers touch, but seldom to a half. */
const SURE_PAD: f32 = 0.8;
/** 2.4 mm. A stroke of ink, or a stain along a card's edge, is thinner. */
const LEAST_DEPTH: f32 = 6;
const DIAGONAL: f32 = 1.4 * <f32>STEP;

/** One pass of a chamfer distance. `side` is the bytes to the neighbour in the row, and `down` to that in the column. */
function relax(cell: usize, side: i32, down: i32): f32 {
  const straight = min(load<f32>(cell + side), load<f32>(cell + down)) + <f32>STEP;
  return min(straight, min(load<f32>(cell + down - side), load<f32>(cell + down + side)) + DIAGONAL);
}

/** Gives the address of the first peak. They run to the top of the memory. */
export function findPeaks(): usize {
  const depths = at(Plane.ScratchA);
  const merits = at(Plane.ScratchB);
  const circlings = at(Plane.Circling);
  const pads = at(Plane.Pad);
  const side = 4 * STEP;
  const down = STEP * pitch;
  memory.fill(depths, 0, extent);
  memory.fill(merits, 0, extent);
  for (let row = 0; row < extent; row += down) {
    for (let i = row; i < row + pitch; i += side) {
      if (load<f32>(pads + i) > SURE_PAD) store<f32>(depths + i, relax(depths + i, -side, -down));
    }
  }
  for (let i = extent - side; i >= 0; i -= side) {
    if (load<f32>(depths + i) == 0) continue;
    const depth = min(load<f32>(depths + i), relax(depths + i, side, down));
    store<f32>(depths + i, depth);
    if (depth < LEAST_DEPTH) continue;
    store<f32>(merits + i, min(depth, <f32>FULL_DEPTH) + <f32>CORE_WEIGHT * load<f32>(circlings + i));
  }
  const first = mark();
  for (let i = 0; i < extent; i += side) {
    const merit = load<f32>(merits + i);
    let highest = merit > 0;
    for (let k = 0; highest && k < 9; k++) {
      highest = merit >= load<f32>(merits + i + (k / 3 - 1) * down + ((k % 3) - 1) * side);
    }
    if (!highest) continue;
    const peak = f32x4(<f32>((i % pitch) >> 2), <f32>(i / pitch), load<f32>(depths + i), load<f32>(circlings + i));
    v128.store(alloc(4 * PEAK_FIELDS), peak);
  }
  return first;
}
