// Comparing two templates: seeds from their most alike minutiae, an elastic alignment from each, and a tally of the best.
import { alloc, allocZeroed } from '../memory';
import { FINAL_TOLERANCE, GROWING_TOLERANCE, ROUNDS, SEEDS } from './constants';
import { TALLY_BYTES, TALLY_CLOSENESS, TALLY_OVERLAP, TALLY_UNPAIRED, TALLY_WEIGHT } from './layout';
import { likenessTable } from './likeness';
import { overlap, unpaired } from './overlap';
import { PAIRING_CLOSENESS, PAIRING_PAIRS, PAIRING_WEIGHT, pairUp } from './pairing';
import { pairSpan, WEIGHT } from './pairs';
import { likelyPairs, supports, vote } from './seeds';
import { placeOfLargest } from './vectors';
import { fitWarp } from './warp';

function weightOf(pairing: usize): f32 {
  return load<f32>(pairing, PAIRING_WEIGHT);
}

function warpOf(pairing: usize): usize {
  const pairs = load<usize>(pairing, PAIRING_PAIRS);
  return fitWarp(pairs, pairs + WEIGHT, weightOf(pairing));
}

/** The pairing that grows from a first warp, as each round's pairs give the next round's warp. */
function grow(a: usize, b: usize, likenesses: usize, warp: usize): usize {
  for (let round = 1; round < ROUNDS; round++) {
    const pairing = pairUp(a, b, likenesses, warp, GROWING_TOLERANCE);
    if (weightOf(pairing) == 0) return pairing;
    warp = warpOf(pairing);
  }
  return pairUp(a, b, likenesses, warp, FINAL_TOLERANCE);
}

/** The address of the tally, which is all zeros if nothing pairs up. Each template has at least one minutia. */
export function compareTemplates(a: usize, b: usize): usize {
  const tally = allocZeroed(TALLY_BYTES);
  const likenesses = likenessTable(a, b);
  const likely = likelyPairs(a, b, likenesses);
  const span = pairSpan(likely);
  const support = supports(likely);
  const votes = alloc(span);
  let best: usize = 0;
  let most: f32 = 0;
  for (let tried = 0; tried < SEEDS && span > 0; tried++) {
    const seed = placeOfLargest(support, span);
    if (load<f32>(support + seed) == 0) break;
    const total = vote(likely, likely + seed, votes);
    // The pairs that voted for this seed would only find the same alignment again.
    for (let at = 0; at < span; at += 16) {
      v128.store(support + at, v128.and(v128.load(support + at), f32x4.eq(v128.load(votes + at), f32x4.splat(0))));
    }
    const pairing = grow(a, b, likenesses, fitWarp(likely, votes, total));
    if (weightOf(pairing) <= most) continue;
    best = pairing;
    most = weightOf(pairing);
  }
  if (!best) return tally;
  const warp = warpOf(best);
  store<f32>(tally, most, TALLY_WEIGHT);
  store<f32>(tally, load<f32>(best, PAIRING_CLOSENESS), TALLY_CLOSENESS);
  store<f32>(tally, unpaired(a, b, best, warp), TALLY_UNPAIRED);
  store<f32>(tally, overlap(a, b, warp), TALLY_OVERLAP);
  return tally;
}
