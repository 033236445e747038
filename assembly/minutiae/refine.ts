// From candidates to minutiae: a quality for each, 0 for the false ones, and their final place and direction.
// Each function takes the candidates that lie from address `first` up to `end`.

import { MINUTIA_BRANCHES, MINUTIA_BYTES, MINUTIA_LINK, MINUTIA_QUALITY } from '../layouts';
import { allocZeroed } from '../memory';
import { fieldAt, length } from './field';
import { ridgeNormal } from './flow';

/** Every ridge ends at the edge of the print or image, so a minutia lies at least this many pixels inside both. */
const MARGIN: f32 = 10;
/** The share of ridge-like cells that counts as inside the print. Its edge is at a half. */
const INSIDE: f32 = 0.6;
/** The filter draws ridges into noise too, where the coherence seldom reaches this. */
const NOISE_COHERENCE: f32 = 0.2;
/** Candidates that point opposite ways within this many pixels are a break, spur, bridge or speck. At most a cell. */
const PAIR_DISTANCE: f32 = 8;
/** The flow's share in a direction. The rest is the traced ridge's, which is noisier but right at a core. */
const FLOW_SHARE: f32 = 0.7;
/**
 * Pixels by which each kind moves along its direction. Pressure turns an ending into a fork and back, and thinning
 * puts the two on either side of the true place, so this brings them together.
 */
const ENDING_SHIFT: f32 = -3;
const FORK_SHIFT: f32 = 1;

/** Gives each candidate well inside the print the coherence around it as its quality. */
export function grade(first: usize, end: usize, print: usize, width: i32, height: i32): void {
  const columns = (width + 7) >> 3;
  const rows = (height + 7) >> 3;
  for (let minutia = first; minutia < end; minutia += MINUTIA_BYTES) {
    const x = load<f32>(minutia);
    const y = load<f32>(minutia, 4);
    let inside = min(min(x, y), min(<f32>width - 1 - x, <f32>height - 1 - y)) >= MARGIN;
    // The place itself and eight on a circle around it.
    for (let k = 0; k < 9 && inside; k++) {
      const reach = k & 1 ? MARGIN : MARGIN * <f32>Math.SQRT1_2;
      const cell = fieldAt(print, columns, rows, x + reach * <f32>((k % 3) - 1), y + reach * <f32>(k / 3 - 1));
      inside = f32x4.extract_lane(cell, 0) > INSIDE;
    }
    const coherence = f32x4.extract_lane(fieldAt(print, columns, rows, x, y), 1);
    if (inside && coherence > NOISE_COHERENCE) store<f32>(minutia, coherence, MINUTIA_QUALITY);
  }
}

function areFacing(a: usize, b: usize): bool {
  const near = length(f32x4.sub(v128.load(a), v128.load(b))) < PAIR_DISTANCE;
  return near && load<f32>(a, 8) * load<f32>(b, 8) + load<f32>(a, 12) * load<f32>(b, 12) <= 0;
}

/** Marks close pairs that point opposite ways as false. Each cell links its candidates, so the time is linear. */
export function dropFacingPairs(first: usize, end: usize, columns: i32, rows: i32): void {
  // An empty cell lies above the grid and on both sides.
  const stride = 4 * (columns + 2);
  const lists = allocZeroed(stride * (rows + 1));
  for (let a = first; a < end; a += MINUTIA_BYTES) {
    const aboveLeft = lists + (<i32>load<f32>(a, 4) >> 3) * stride + 4 * (<i32>load<f32>(a) >> 3);
    // Candidates come from top to bottom, so the cells below are still empty.
    for (let k = 0; k < 6; k++) {
      for (let b = load<usize>(aboveLeft + (k & 1) * stride + 4 * (k >> 1)); b; b = load<usize>(b, MINUTIA_LINK)) {
        if (!areFacing(a, b)) continue;
        store<f32>(a, 0, MINUTIA_QUALITY);
        store<f32>(b, 0, MINUTIA_QUALITY);
      }
    }
    store<usize>(a, load<usize>(aboveLeft + stride, 4), MINUTIA_LINK);
    store<usize>(aboveLeft + stride, a, 4);
  }
}

/** Turns each candidate towards the flow, and moves it to where either kind of minutia would lie. */
export function settle(first: usize, end: usize, flow: usize, columns: i32, rows: i32): void {
  for (let minutia = first; minutia < end; minutia += MINUTIA_BYTES) {
    const x = load<f32>(minutia);
    const y = load<f32>(minutia, 4);
    const normal = ridgeNormal(fieldAt(flow, columns, rows, x, y));
    const alongX = -f32x4.extract_lane(normal, 1);
    const alongY = f32x4.extract_lane(normal, 0);
    const tracedX = load<f32>(minutia, 8);
    const tracedY = load<f32>(minutia, 12);
    const share = copysign(FLOW_SHARE, alongX * tracedX + alongY * tracedY);
    const dx = share * alongX + (1 - FLOW_SHARE) * tracedX;
    const dy = share * alongY + (1 - FLOW_SHARE) * tracedY;
    const shift = load<f32>(minutia, MINUTIA_BRANCHES) == 1 ? ENDING_SHIFT : FORK_SHIFT;
    v128.store(minutia, f32x4(x + shift * dx, y + shift * dy, dx, dy));
  }
}
