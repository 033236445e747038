/** One matcher's curves, as means over the sets at the same points. */
import type { DataSet } from '../datasets/data-set.ts';
import { mean } from '../math/statistics.ts';
import { edc, outcomes } from './edc.ts';
import { discardThreshold, keptPairs, roc } from './eer.ts';
import { mapMatcherSets } from './evaluation.ts';

export type Curve = [number, number][];

/** The false non-match rate after discarding each of `shares` of the mated pairs. */
export function meanEdc(
  sets: readonly DataSet[],
  matcher: string,
  values: readonly number[][],
  shares: number[],
): Curve {
  const curves = mapMatcherSets(sets, matcher, (set, at, i) => edc(outcomes(set.pairs, at, values[i])).steps);
  return shares.map((share) => [
    share,
    mean(curves.map((steps) => steps.findLast(([from]) => from <= share)?.[1] ?? 0)),
  ]);
}

/** The lowest false non-match rate within each of `falseMatchRates`, after discarding a share of the images. */
export function meanRoc(
  sets: readonly DataSet[],
  matcher: string,
  { values, discard }: { values: readonly number[][]; discard: number },
  falseMatchRates: number[],
): Curve {
  const curves = mapMatcherSets(sets, matcher, (set, at, i) =>
    roc(keptPairs(set.pairs, values[i], discardThreshold(values[i], discard)), at),
  ).filter((points) => points.length > 0);
  if (curves.length === 0) return [];
  return falseMatchRates.map((limit) => [
    limit,
    mean(curves.map((points) => points.find(([falseMatch]) => falseMatch <= limit)?.[1] ?? 1)),
  ]);
}
