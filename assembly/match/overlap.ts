// The skin that both prints show under an alignment, and the minutiae there that have no partner.
import { alloc, allocZeroed } from '../memory';
import { trustAt } from './flow-map';
import { PARTNERS } from './pairing';
import { countOf, MAP_COLUMNS, MAP_ROWS, MAP_STEP, spanOf, TRUST, X, Y } from './template';
import { unwarp, warpFour } from './warp';

/** The overlap is sampled at every third cell each way, which is 24 pixels on a finger. */
const CELLS_A_SAMPLE = 3;

/** The minutiae of both with no partner, each counted by its own trust times the other print's at that place. */
export function unpaired(a: usize, b: usize, pairing: usize, warp: usize): f32 {
  const isPaired = allocZeroed(spanOf(a));
  const places = alloc(32);
  let sum: f32 = 0;
  for (let j = 0; j < 4 * countOf(b); j += 4) {
    const partner = load<usize>(pairing + j, PARTNERS);
    if (partner) {
      store<i32>(isPaired + (partner - a), 1);
      continue;
    }
    const place = unwarp(warp, load<f32>(b + j, X), load<f32>(b + j, Y));
    sum += load<f32>(b + j, TRUST) * trustAt(a, f32x4.extract_lane(place, 0), f32x4.extract_lane(place, 1));
  }
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    if ((i & 15) == 0) warpFour(warp, v128.load(a + i, X), v128.load(a + i, Y), places);
    const place = places + (i & 15);
    if (!load<i32>(isPaired + i)) sum += load<f32>(a + i, TRUST) * trustAt(b, load<f32>(place), load<f32>(place, 16));
  }
  return sum;
}

/** The samples of skin that both prints have, each counted by the product of their trusts. */
export function overlap(a: usize, b: usize, warp: usize): f32 {
  const step = load<f32>(a, MAP_STEP);
  const stride = <f32>CELLS_A_SAMPLE * step;
  const places = alloc(32);
  let sum: f32 = 0;
  for (let y = stride / 2; y < step * <f32>load<i32>(a, MAP_ROWS); y += stride) {
    for (let x = stride / 2, k = 0; x < step * <f32>load<i32>(a, MAP_COLUMNS); x += stride, k = (k + 4) & 15) {
      if (k == 0) warpFour(warp, f32x4(x, x + stride, x + 2 * stride, x + 3 * stride), f32x4.splat(y), places);
      const own = trustAt(a, x, y);
      if (own > 0) sum += own * trustAt(b, load<f32>(places + k), load<f32>(places + k, 16));
    }
  }
  return sum;
}
