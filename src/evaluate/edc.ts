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

/** The outcomes of the mated ones of `pairs`, for one matcher and one quality for each image. */
export function outcomes(pairs: readonly Pair[], matcher: number, qualities: ArrayLike<number>): Outcome[] {
  const mated = matedPairs(pairs);
  const sorted = ascending(mated.map(({ scores }) => scores[matcher]));
  const threshold = quantile(sorted, STARTING_ERROR_RATE);
  const noneBelow = sorted[0] === threshold;
  return mated.map(({ a, b, scores }) => ({
    quality: Math.min(qualities[a], qualities[b]),
    error: noneBelow ? scores[matcher] <= threshold : scores[matcher] < threshold,
  }));
}

export function edc(pairs: readonly Outcome[]): Edc {
  const sorted = pairs.toSorted((a, b) => a.quality - b.quality || 0);
  const count = sorted.length;
  let errors = sorted.filter(({ error }) => error).length;
  const start = errors / count;
  const steps: [number, number][] = [];
  sorted.forEach(({ quality, error }, i) => {
    if (i === 0 || quality !== sorted[i - 1].quality) steps.push([i / count, errors / (count - i)]);
    if (error) errors--;
  });
  let area = 0;
  steps.forEach(([from, rate], i) => {
    area += rate * Math.max(0, Math.min(MAX_DISCARD, steps[i + 1]?.[0] ?? 1) - from);
  });
  // Tied scores can make more errors than there is room to discard.
  const removable = Math.min(start, MAX_DISCARD);
  const perfect = MAX_DISCARD * removable - removable ** 2 / 2;
  return { steps, gain: (MAX_DISCARD * start - area) / perfect };
}

/** The EDC gain of one quality for each image, for each of the set's matchers. */
export function matcherGains(set: Pick<DataSet, 'matchers' | 'pairs'>, qualities: ArrayLike<number>): number[] {
  return set.matchers.map((_, matcher) => edc(outcomes(set.pairs, matcher, qualities)).gain);
}

/** A set's EDC gain: the mean over its matchers. */
export function setGain(set: Pick<DataSet, 'matchers' | 'pairs'>, qualities: ArrayLike<number>): number {
  return mean(matcherGains(set, qualities));
}
