/** What each threshold on a quality would do, and which one meets a goal. */
import { ascending, quantile } from '../math/statistics.ts';
import type { Outcome } from './edc.ts';

/** The mated pairs that a threshold leaves, for one matcher. */
export interface PairsLeft {
  readonly pairs: number;
  /** Those that the matcher misses. */
  readonly errors: number;
  /** The share of all its errors that went. */
  readonly removed: number;
  /** Whether the rate rests on too few pairs to rely on. */
  readonly few: boolean;
}

export interface ThresholdRow {
  /** The lowest quality that is accepted. */
  readonly threshold: number;
  /** The share of the captures that it rejects, and their number. */
  readonly rejected: number;
  readonly rejectedImages: number;
  /** By matcher, the false non-match rate among the mated pairs that are left, and the counts behind it. */
  readonly falseNonMatch: Record<string, number>;
  readonly left: Record<string, PairsLeft>;
}

export interface Goals {
  /** The largest share of the captures to reject. */
  readonly reject?: number;
  /** The highest false non-match rate to leave. */
  readonly fnmr?: number;
}

/** The threshold that meets one goal, for one matcher where that matters. It has no row if none does. */
export interface Answer extends Goals {
  readonly matcher?: string;
  readonly row?: ThresholdRow;
}

/** A count below this is uncertain by more than half of itself, at 95% confidence. */
export const FEW_ERRORS = 10;
/** Fewer pairs than this may all come from one or two fingers. */
export const FEW_PAIRS = 50;
/** Closest together where an operator would set a threshold. */
const REJECTED_SHARES = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75];

function countBelow(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One quality's captures and mated pairs, sorted so that any threshold's row is quick to find. */
export class Thresholds {
  readonly #qualities: Float64Array;
  readonly #levels: number[];
  readonly #matchers: { name: string; pairs: Float64Array; errors: Float64Array }[];

  constructor(qualities: readonly number[], byMatcher: Record<string, readonly Outcome[]>) {
    const qualitiesOf = (pairs: readonly Outcome[]): Float64Array => ascending(pairs.map(({ quality }) => quality));
    this.#qualities = ascending(qualities);
    this.#levels = [...new Set(this.#qualities.filter(Number.isFinite))];
    this.#matchers = Object.entries(byMatcher).map(([name, pairs]) => ({
      name,
      pairs: qualitiesOf(pairs),
      errors: qualitiesOf(pairs.filter(({ error }) => error)),
    }));
  }

  /** Every value of a quality with few levels, or else the values that reject round shares. */
  usual(): number[] {
    if (this.#levels.length <= REJECTED_SHARES.length) return this.#levels;
    const finite = this.#qualities.filter(Number.isFinite);
    return [...new Set(REJECTED_SHARES.map((share) => quantile(finite, share)))];
  }

  row(threshold: number): ThresholdRow {
    const left = this.#matchers.map(({ name, ...all }): [string, PairsLeft] => {
      const [pairs, errors] = [all.pairs, all.errors].map((sorted) => sorted.length - countBelow(sorted, threshold));
      const few = errors < FEW_ERRORS || pairs < FEW_PAIRS;
      return [name, { pairs, errors, removed: 1 - errors / all.errors.length, few }];
    });
    const rejectedImages = countBelow(this.#qualities, threshold);
    return {
      threshold,
      rejected: rejectedImages / this.#qualities.length,
      rejectedImages,
      falseNonMatch: Object.fromEntries(left.map(([name, { errors, pairs }]) => [name, errors / pairs])),
      left: Object.fromEntries(left),
    };
  }

  /** The highest threshold that rejects at most `reject`, and each matcher's lowest that leaves at most `fnmr`. */
  solve({ reject, fnmr }: Goals): Answer[] {
    if (reject === undefined && fnmr === undefined) return [];
    const rows = this.#levels.map((level) => this.row(level));
    const answers: Answer[] = [];
    if (reject !== undefined) answers.push({ reject, row: rows.findLast(({ rejected }) => rejected <= reject) });
    if (fnmr === undefined) return answers;
    for (const { name: matcher } of this.#matchers) {
      answers.push({ fnmr, matcher, row: rows.find(({ falseNonMatch }) => falseNonMatch[matcher] <= fnmr) });
    }
    return answers;
  }
}
