import { type DataSet, matedPairs, type Pair } from '../datasets/data-set.ts';
import { ascending, mean, quantile } from '../math/statistics.ts';

/** The false non-match rate that the matcher's threshold is set to, before any pair is discarded. */
export const STARTING_ERROR_RATE = 0.1;
/** The gain looks this far along the curve: few systems reject more. */
export const MAX_DISCARD = 0.2;

/** A mated pair as the error-versus-discard curve sees it. */
export interface Outcome {
  /** The lower of its two images' qualities. */
  readonly quality: number;
  /** Whether the matcher fails to match it. */
  readonly error: boolean;
}

/** The error-versus-discard curve (EDC) of ISO/IEC 29794-1. */
export interface Edc {
  /** [share of pairs discarded, error rate among the rest]. Each rate holds until the next step. */
  readonly steps: [number, number][];
  /** About 0 for a random quality and 1 for a perfect one. */
  readonly gain: number;
}

/** The highest score that a matcher misses when it is set to miss `STARTING_ERROR_RATE` of the mated pairs. */
function highestMiss(mated: readonly Pair[], matcher: number): number {
  const sorted = ascending(mated.map(({ scores }) => scores[matcher]));
  const threshold = quantile(sorted, STARTING_ERROR_RATE);
  return sorted.findLast((score) => score < threshold) ?? threshold;
}

/** The outcomes of the mated ones of `pairs`, for one quality for each image and a matcher that accepts scores `above`. */
export function outcomes(
  pairs: readonly Pair[],
  matcher: number,
  qualities: ArrayLike<number>,
  above?: number,
): Outcome[] {
  const mated = matedPairs(pairs);
  const missed = above ?? highestMiss(mated, matcher);
  return mated.map(({ a, b, scores }) => ({
    quality: Math.min(qualities[a], qualities[b]),
    error: scores[matcher] <= missed,
  }));
}

export function byQuality(a: Outcome, b: Outcome): number {
  return a.quality - b.quality || 0;
}

/** The curve up to a share of `limit`, for pairs sorted by quality that each count as many times as `copies` says. */
export function weightedEdc(sorted: readonly Outcome[], copies: ArrayLike<number>, limit = 1): Edc {
  let count = 0;
  let errors = 0;
  for (let i = 0; i < sorted.length; i++) {
    count += copies[i];
    if (sorted[i].error) errors += copies[i];
  }
  const start = errors / count;
  const steps: [number, number][] = [];
  for (let i = 0, gone = 0; i < sorted.length && gone < limit * count; i++) {
    if (i === 0 || sorted[i].quality !== sorted[i - 1].quality) steps.push([gone / count, errors / (count - gone)]);
    gone += copies[i];
    if (sorted[i].error) errors -= copies[i];
  }
  let area = 0;
  steps.forEach(([from, rate], i) => {
    area += rate * Math.max(0, Math.min(MAX_DISCARD, steps[i + 1]?.[0] ?? 1) - from);
  });
  // Tied scores can make more errors than there is room to discard.
  const removable = Math.min(start, MAX_DISCARD);
  const perfect = MAX_DISCARD * removable - removable ** 2 / 2;
  return { steps, gain: (MAX_DISCARD * start - area) / perfect };
}

export function edc(pairs: readonly Outcome[]): Edc {
  return weightedEdc(pairs.toSorted(byQuality), new Uint8Array(pairs.length).fill(1));
}

/** The EDC gain of one quality for each image, for each of the set's matchers. */
export function matcherGains(set: Pick<DataSet, 'matchers' | 'pairs'>, qualities: ArrayLike<number>): number[] {
  return set.matchers.map((_, matcher) => edc(outcomes(set.pairs, matcher, qualities)).gain);
}

/** A set's EDC gain: the mean over its matchers. */
export function setGain(set: Pick<DataSet, 'matchers' | 'pairs'>, qualities: ArrayLike<number>): number {
  return mean(matcherGains(set, qualities));
}
