// A list of pairs of minutiae, one of template A and one of B: an i32 count, and a column for each field. A pair is
// known by its offset in a column. The lanes past the last pair weigh nothing.
import { alloc } from '../memory';
import { MAX_MINUTIAE } from './layout';
import { DX, DY, X, Y } from './template';
import { vectorBytes } from './vectors';

/** Each minutia of either template may name one partner. */
const COLUMN_BYTES = 8 * MAX_MINUTIAE;
export const WEIGHT = 16;
export const AX = WEIGHT + COLUMN_BYTES;
export const AY = AX + COLUMN_BYTES;
export const BX = AY + COLUMN_BYTES;
export const BY = BX + COLUMN_BYTES;
/** The rotation from the one's direction to the other's. */
export const COSINE = BY + COLUMN_BYTES;
export const SINE = COSINE + COLUMN_BYTES;
const PAIRS_BYTES = SINE + COLUMN_BYTES;

export function newPairs(): usize {
  const pairs = alloc(PAIRS_BYTES);
  store<i32>(pairs, 0);
  return pairs;
}

export function pairCount(pairs: usize): i32 {
  return load<i32>(pairs);
}

export function pairSpan(pairs: usize): i32 {
  return vectorBytes(pairCount(pairs));
}

/** `a` and `b` are the minutiae's addresses: a template's plus the offset. */
export function addPair(pairs: usize, a: usize, b: usize, weight: f32): void {
  const count = pairCount(pairs);
  const pair = pairs + 4 * count;
  if ((count & 3) == 0) {
    for (let column = WEIGHT; column < PAIRS_BYTES; column += COLUMN_BYTES) v128.store(pair + column, f32x4.splat(0));
  }
  store<i32>(pairs, count + 1);
  store<f32>(pair, weight, WEIGHT);
  store<f32>(pair, load<f32>(a, X), AX);
  store<f32>(pair, load<f32>(a, Y), AY);
  store<f32>(pair, load<f32>(b, X), BX);
  store<f32>(pair, load<f32>(b, Y), BY);
  store<f32>(pair, load<f32>(a, DX) * load<f32>(b, DX) + load<f32>(a, DY) * load<f32>(b, DY), COSINE);
  store<f32>(pair, load<f32>(a, DX) * load<f32>(b, DY) - load<f32>(a, DY) * load<f32>(b, DX), SINE);
}
