/** From an alignment to a verdict. `npm run matching` fits the constants to the benchmark sets. */
import type { Tally } from '../kernels/match.ts';
import calibration from './match-calibration.json' with { type: 'json' };

/** The lowest score that at most 1 in 10,000 of the benchmark's non-mated pairs reach. */
export const MATCH_THRESHOLD: number = calibration.threshold;

/** Scores have two decimals. */
export const SCORE_STEPS = 100;

/**
 * From 0 up, and higher for more alike. `evidence` is what the square root of each part of the tally adds to the log
 * odds that the pair is mated. Square roots, unlike logarithms, are the same in every engine.
 */
export function matchScore(tally: Tally, evidence: Tally = calibration.evidence): number {
  const sum =
    evidence.weight * Math.sqrt(tally.weight) +
    evidence.closeness * Math.sqrt(tally.closeness) +
    evidence.unpaired * Math.sqrt(tally.unpaired) +
    evidence.overlap * Math.sqrt(tally.overlap);
  return Math.max(0, Math.round(SCORE_STEPS * sum)) / SCORE_STEPS;
}
