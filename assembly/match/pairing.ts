// Which minutiae a warp brings together. Each is in one pair at most.
import { alloc, allocZeroed } from '../memory';
import { PAIR_COSINE, PLACE_WEIGHT } from './constants';
import { rowOf } from './likeness';
import { addPair, newPairs } from './pairs';
import { countOf, DX, DY, spanOf, X, Y } from './template';
import { squared } from './vectors';
import { WARP_COSINE, WARP_SINE, warpFour } from './warp';

/** A pairing is the address of its pairs, their f32 sums of weight and closeness, and a column of B's partners. */
export const PAIRING_PAIRS = 0;
export const PAIRING_WEIGHT = 4;
export const PAIRING_CLOSENESS = 8;
/** A partner is the address of a minutia of A, or 0. */
export const PARTNERS = 16;

/** A column's bytes for as many minutiae as a u64 has bits. */
const WORD_BYTES = 4 * 64;

/** A bit for each of up to 64 minutiae of `b`, from offset `from` on, that lies nearer to the place than `tolerance`. */
function nearTo(b: usize, from: i32, place: usize, tolerance: f32): u64 {
  const x = v128.load32_splat(place);
  const y = v128.load32_splat(place, 16);
  const limit = f32x4.splat(tolerance * tolerance);
  let near: u64 = 0;
  for (let four = b + min(spanOf(b), from + WORD_BYTES); four > b + from;) {
    four -= 16;
    const apart = squared(f32x4.sub(v128.load(four, X), x), f32x4.sub(v128.load(four, Y), y));
    near = (near << 4) | i32x4.bitmask(f32x4.lt(apart, limit));
  }
  return near;
}

/** A new pairing. A pair's closeness falls from 1 to 0 at `tolerance` pixels, and its weight grows with its likeness too. */
export function pairUp(a: usize, b: usize, likenesses: usize, warp: usize, tolerance: f32): usize {
  const span = spanOf(b);
  const pairing = allocZeroed(PARTNERS + span);
  const best = allocZeroed(span);
  const places = alloc(32);
  const cos = load<f32>(warp, WARP_COSINE);
  const sin = load<f32>(warp, WARP_SINE);
  const perSquare: f32 = 1 / (tolerance * tolerance);
  const perTurn: f32 = 1 / (1 - PAIR_COSINE);
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const own = a + i;
    if ((i & 15) == 0) warpFour(warp, v128.load(own, X), v128.load(own, Y), places);
    const place = places + (i & 15);
    const dx = cos * load<f32>(own, DX) - sin * load<f32>(own, DY);
    const dy = sin * load<f32>(own, DX) + cos * load<f32>(own, DY);
    let most: f32 = 0;
    let partner = 0;
    for (let from = 0; from < span; from += WORD_BYTES) {
      for (let near = nearTo(b, from, place, tolerance); near; near &= near - 1) {
        const j = from + 4 * <i32>ctz(near);
        const x = load<f32>(b + j, X) - load<f32>(place);
        const y = load<f32>(b + j, Y) - load<f32>(place, 16);
        const placed: f32 = 1 - (x * x + y * y) * perSquare;
        const turned = (dx * load<f32>(b + j, DX) + dy * load<f32>(b + j, DY) - PAIR_COSINE) * perTurn;
        const weight = max<f32>(0, placed) * turned * (load<f32>(rowOf(likenesses, b, i) + j) + PLACE_WEIGHT);
        if (weight <= most) continue;
        most = weight;
        partner = j;
      }
    }
    if (most <= load<f32>(best + partner)) continue;
    store<f32>(best + partner, most);
    store<usize>(pairing + partner, own, PARTNERS);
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
