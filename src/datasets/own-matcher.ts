import { matchScore } from '../enrol/match-score.ts';
import { loadKernels } from '../kernels/load.ts';
import { align } from '../kernels/match.ts';
import type { Places } from './pair-plan.ts';
import type { ReadOptions } from './set-images.ts';
import { runHere, type Task } from './task.ts';

/** About a millisecond's work, beside which handing it to a thread costs little. */
const PAIRS_AN_ITEM = 12;

/** Its settings are the bytes of the templates. */
export const COMPARING: Task<readonly Uint8Array[], Places[], number[]> = {
  name: 'compare',
  async start(templates) {
    const kernels = await loadKernels();
    const score = ({ a, b }: Places): number => matchScore(align(kernels, templates[a], templates[b]));
    return async (items) => items.map((pairs) => pairs.map(score));
  },
};

function* itemsOf(pairs: readonly Places[]): Generator<Places[]> {
  for (let at = 0; at < pairs.length; at += PAIRS_AN_ITEM) {
    yield pairs.slice(at, at + PAIRS_AN_ITEM).map(({ a, b }) => ({ a, b }));
  }
}

/** The score of `createMatcher`'s matcher for each pair of places in `templates`. */
export async function compareAll(
  templates: readonly Uint8Array[],
  pairs: readonly Places[],
  { onProgress, run = runHere }: ReadOptions,
): Promise<number[]> {
  const scores: number[] = [];
  if (pairs.length === 0) return scores;
  for await (const some of run(COMPARING, templates, itemsOf(pairs))) {
    scores.push(...some);
    await onProgress?.(scores.length, pairs.length, 'pairs');
  }
  return scores;
}
