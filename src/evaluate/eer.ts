import type { Pair } from '../datasets/data-set.ts';
import { ascending, quantile } from '../math/statistics.ts';

/** [false match rate, false non-match rate] at each threshold, from accepting every pair to accepting none. */
export type Roc = [number, number][];

/** One matcher's ROC curve. Empty unless there are both mated and non-mated pairs. */
export function roc(pairs: readonly Pair[], matcher: number): Roc {
  const [mated, nonMated] = [true, false].map((kind) =>
    ascending(pairs.filter(({ a, b, mated }) => mated === kind && a !== b).map(({ scores }) => scores[matcher])),
  );
  if (mated.length === 0 || nonMated.length === 0) return [];
  const points: Roc = [[1, 0]];
  for (let m = 0, n = 0; m < mated.length || n < nonMated.length;) {
    const score = Math.min(mated[m] ?? Infinity, nonMated[n] ?? Infinity);
    while (mated[m] === score) m++;
    while (nonMated[n] === score) n++;
    points.push([1 - n / nonMated.length, m / mated.length]);
  }
  return points;
}

/** The rate at which the ROC curve, joined by straight lines, has both errors equal. NaN if there is no curve. */
export function equalErrorRate(pairs: readonly Pair[], matcher: number): number {
  const points = roc(pairs, matcher);
  const after = points.findIndex(([falseMatch, falseNonMatch]) => falseNonMatch >= falseMatch);
  if (after < 0) return Number.NaN;
  const [[x0, y0], [x1, y1]] = [points[after - 1], points[after]];
  return x0 + ((x1 - x0) * (x0 - y0)) / (x0 - y0 + y1 - x1);
}

/** The pairs whose two images both have at least `minQuality`. */
export function keptPairs(pairs: readonly Pair[], qualities: ArrayLike<number>, minQuality: number): Pair[] {
  return pairs.filter(({ a, b }) => qualities[a] >= minQuality && qualities[b] >= minQuality);
}

/** The lowest quality that is kept when at most `share` of the images are discarded, equal qualities together. */
export function discardThreshold(qualities: readonly number[], share: number): number {
  return quantile(ascending(qualities), share);
}

/** The equal error rate without the lowest `share` of the images, and the share that really went, given ties. */
export function eerAfterDiscarding(
  pairs: readonly Pair[],
  matcher: number,
  qualities: readonly number[],
  share: number,
): { eer: number; discarded: number } {
  const threshold = discardThreshold(qualities, share);
  return {
    eer: equalErrorRate(keptPairs(pairs, qualities, threshold), matcher),
    discarded: qualities.filter((quality) => quality < threshold).length / qualities.length,
  };
}
