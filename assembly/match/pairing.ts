// Which minutiae a warp brings together. Each is in one pair at most.
import { alloc, allocZeroed } from '../memory';
import { PAIR_COSINE, PLACE_WEIGHT } from './constants';
import { rowOf } from './likeness';
import { addPair, newPairs } from './pairs';
import { countOf, DX, DY, spanOf, X, Y } from './template';
import { agreement, dot, excess, placeOfLargest, squared } from './vectors';
import { WARP_COSINE, WARP_SINE, warpFour } from './warp';

/** A pairing is the address of its pairs, their f32 sums of weight and closeness, and a column of B's partners. */
export const PAIRING_PAIRS = 0;
export const PAIRING_WEIGHT = 4;
export const PAIRING_CLOSENESS = 8;
/** A partner is the address of a minutia of A, or 0. */
export const PARTNERS = 16;

/** A new pairing. A pair's closeness falls from 1 to 0 at `tolerance` pixels, and its weight grows with its likeness too. */
export function pairUp(a: usize, b: usize, likenesses: usize, warp: usize, tolerance: f32): usize {
  const span = spanOf(b);
  const pairing = allocZeroed(PARTNERS + span);
  const best = allocZeroed(span);
  const weights = alloc(span);
  const places = alloc(32);
  const cos = load<f32>(warp, WARP_COSINE);
  const sin = load<f32>(warp, WARP_SINE);
  const perSquare = f32x4.splat(1 / (tolerance * tolerance));
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const own = a + i;
    if ((i & 15) == 0) warpFour(warp, v128.load(own, X), v128.load(own, Y), places);
    const x = v128.load32_splat(places + (i & 15));
    const y = v128.load32_splat(places + (i & 15), 16);
    const dx = f32x4.splat(cos * load<f32>(own, DX) - sin * load<f32>(own, DY));
    const dy = f32x4.splat(sin * load<f32>(own, DX) + cos * load<f32>(own, DY));
    const row = rowOf(likenesses, b, i);
    let any = f32x4.splat(0);
    for (let j = 0; j < span; j += 16) {
      const apart = squared(f32x4.sub(v128.load(b + j, X), x), f32x4.sub(v128.load(b + j, Y), y));
      const placed = excess(f32x4.splat(1), f32x4.mul(apart, perSquare));
      const turned = agreement(dot(dx, dy, v128.load(b + j, DX), v128.load(b + j, DY)), PAIR_COSINE);
      const four = f32x4.mul(f32x4.mul(placed, turned), f32x4.add(v128.load(row + j), f32x4.splat(PLACE_WEIGHT)));
      v128.store(weights + j, four);
      any = v128.or(any, four);
    }
    if (!v128.any_true(any)) continue;
    const j = placeOfLargest(weights, span);
    if (load<f32>(weights + j) <= load<f32>(best + j)) continue;
    store<f32>(best + j, load<f32>(weights + j));
    store<usize>(pairing + j, own, PARTNERS);
  }
  const pairs = newPairs();
  let total: f32 = 0;
  let closeness: f32 = 0;
  for (let j = 0; j < span; j += 4) {
    const partner = load<usize>(pairing + j, PARTNERS);
    if (!partner) continue;
    const weight = load<f32>(best + j);
    addPair(pairs, partner, b + j, weight);
    total += weight;
    closeness += weight / (load<f32>(rowOf(likenesses, b, <i32>(partner - a)) + j) + PLACE_WEIGHT);
  }
  store<usize>(pairing, pairs, PAIRING_PAIRS);
  store<f32>(pairing, total, PAIRING_WEIGHT);
  store<f32>(pairing, closeness, PAIRING_CLOSENESS);
  return pairing;
}
