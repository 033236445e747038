import { RidgescoreError } from '../error.ts';
import { ascending } from '../math/statistics.ts';

/** A matcher's threshold, as a false match rate sets it. */
export interface OperatingPoint {
  /** A pair matches if it scores above this. */
  readonly above: number;
  /** The non-mated pairs that set it, and how many of them match. */
  readonly nonMated: number;
  readonly falseMatches: number;
}

/** The most lenient threshold that at most `rate` of a matcher's non-mated scores pass. */
export function operatingPoint(matcher: string, nonMated: readonly number[], rate: number): OperatingPoint {
  const scores = ascending(nonMated).reverse();
  if (scores.length === 0) {
    throw new RidgescoreError(
      'invalid-labels',
      `expected non-mated pairs to set ${matcher}'s false match rate, but got none`,
    );
  }
  const above = scores[Math.min(scores.length - 1, Math.floor(rate * scores.length))];
  return { above, nonMated: scores.length, falseMatches: scores.indexOf(above) };
}
