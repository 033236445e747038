// Where to start aligning: the likely pairs that many other likely pairs agree with.
import { sumF32 } from '../lanes';
import { alloc, allocZeroed } from '../memory';
import { SEED_COSINE, SEED_STRETCH, SEED_TOLERANCE } from './constants';
import { rowOf } from './likeness';
import { AX, AY, addPair, BX, BY, COSINE, newPairs, pairCount, pairSpan, SINE, WEIGHT } from './pairs';
import { countOf, spanOf } from './template';
import { agreement, cross, dot, excess, placeOfLargest, squared } from './vectors';

/** Each minutia of either template with the one most like it, weighted by their likeness. */
export function likelyPairs(a: usize, b: usize, likenesses: usize): usize {
  const span = spanOf(b);
  const pairs = newPairs();
  const columnBest = allocZeroed(span);
  const columnPartner = allocZeroed(span);
  const rowPartner = alloc(spanOf(a));
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const row = rowOf(likenesses, b, i);
    for (let j = 0; j < span; j += 16) {
      const better = f32x4.gt(v128.load(row + j), v128.load(columnBest + j));
      v128.store(columnBest + j, f32x4.pmax(v128.load(row + j), v128.load(columnBest + j)));
      v128.store(columnPartner + j, v128.bitselect(i32x4.splat(i), v128.load(columnPartner + j), better));
    }
    const j = placeOfLargest(row, span);
    store<i32>(rowPartner + i, j);
    if (load<f32>(row + j) > 0) addPair(pairs, a + i, b + j, load<f32>(row + j));
  }
  for (let j = 0; j < 4 * countOf(b); j += 4) {
    const i = load<i32>(columnPartner + j);
    const likeness = load<f32>(columnBest + j);
    if (likeness > 0 && load<i32>(rowPartner + i) != j) addPair(pairs, a + i, b + j, likeness);
  }
  return pairs;
}

/** Writes each pair's weight, times how well it agrees with the pair at address `seed`, to `votes`. Gives their sum. */
export function vote(pairs: usize, seed: usize, votes: usize): f32 {
  const cos = v128.load32_splat(seed, COSINE);
  const sin = v128.load32_splat(seed, SINE);
  const span = pairSpan(pairs);
  let sum = f32x4.splat(0);
  for (let at = 0; at < span; at += 16) {
    const four = pairs + at;
    const ax = f32x4.sub(v128.load(four, AX), v128.load32_splat(seed, AX));
    const ay = f32x4.sub(v128.load(four, AY), v128.load32_splat(seed, AY));
    const bx = f32x4.sub(v128.load(four, BX), v128.load32_splat(seed, BX));
    const by = f32x4.sub(v128.load(four, BY), v128.load32_splat(seed, BY));
    const miss = squared(f32x4.sub(dot(cos, sin, bx, by), ax), f32x4.sub(cross(cos, sin, bx, by), ay));
    const stretch = f32x4.mul(squared(ax, ay), f32x4.splat(SEED_STRETCH * SEED_STRETCH));
    const allowed = f32x4.add(stretch, f32x4.splat(SEED_TOLERANCE * SEED_TOLERANCE));
    const placed = excess(f32x4.splat(1), f32x4.div(miss, allowed));
    const turned = agreement(dot(cos, sin, v128.load(four, COSINE), v128.load(four, SINE)), SEED_COSINE);
    const weights = f32x4.mul(f32x4.mul(placed, turned), v128.load(four, WEIGHT));
    v128.store(votes + at, weights);
    sum = f32x4.add(sum, weights);
  }
  return sumF32(sum);
}

/** A column with each pair's support: the sum of the votes for it. */
export function supports(pairs: usize): usize {
  const column = allocZeroed(pairSpan(pairs));
  const votes = alloc(pairSpan(pairs));
  for (let at = 0; at < 4 * pairCount(pairs); at += 4) store<f32>(column + at, vote(pairs, pairs + at, votes));
  return column;
}
