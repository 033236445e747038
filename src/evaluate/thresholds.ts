import { ascending, quantile } from '../math/statistics.ts';
import type { Outcome } from './edc.ts';

/** What one threshold would do. */
export interface ThresholdRow {
  /** The lowest quality that is accepted. */
  readonly threshold: number;
  /** The share of the captures that it rejects. */
  readonly rejected: number;
  /** By matcher, the false non-match rate among the mated pairs that are left. */
  readonly falseNonMatch: Record<string, number>;
}

/** Closest together where an operator would set a threshold. */
const REJECTED_SHARES = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75];

/** Every value of a quality with few levels, or else the values that reject round shares. */
export function usualThresholds(qualities: readonly number[]): number[] {
  const sorted = ascending(qualities.filter(Number.isFinite));
  const levels = [...new Set(sorted)];
  if (levels.length <= REJECTED_SHARES.length) return levels;
  return [...new Set(REJECTED_SHARES.map((share) => quantile(sorted, share)))];
}

export function thresholdTable(
  thresholds: readonly number[],
  qualities: readonly number[],
  byMatcher: readonly (readonly [matcher: string, pairs: readonly Outcome[]])[],
): ThresholdRow[] {
  return thresholds.map((threshold) => ({
    threshold,
    rejected: qualities.filter((quality) => quality < threshold).length / qualities.length,
    falseNonMatch: Object.fromEntries(
      byMatcher.map(([matcher, pairs]) => {
        const left = pairs.filter(({ quality }) => quality >= threshold);
        return [matcher, left.filter(({ error }) => error).length / left.length];
      }),
    ),
  }));
}
