import type { Hint } from '../../../assess/hints.ts';
import { quantileOfCounts } from '../../../math/statistics.ts';
import type { ScoreRow } from '../../batch/file-scores.ts';
import type { Failure } from '../../io/image-files.ts';

/** Counts for a group of captures, in constant space. */
export class Tally {
  count = 0;
  rejected = 0;
  /** Files and images that gave no capture, and so are not in `count`. */
  unreadable = 0;
  /** How many captures got each score from 0 to 100. */
  readonly scores: Uint32Array = new Uint32Array(101);
  readonly hints: Map<Hint, number> = new Map();

  add(row: ScoreRow | Failure): void {
    if ('error' in row) {
      this.unreadable++;
      return;
    }
    const { score, accept, hints } = row;
    this.count++;
    this.scores[score]++;
    if (!accept) this.rejected++;
    for (const hint of hints) this.#countHint(hint, 1);
  }

  merge(other: Tally): void {
    this.count += other.count;
    this.rejected += other.rejected;
    this.unreadable += other.unreadable;
    for (const [score, count] of other.scores.entries()) this.scores[score] += count;
    for (const [hint, count] of other.hints) this.#countHint(hint, count);
  }

  quantile(share: number): number {
    return quantileOfCounts(this.scores, share);
  }

  /** The commonest first. */
  rankedHints(): [Hint, number][] {
    return [...this.hints].sort((a, b) => b[1] - a[1]);
  }

  #countHint(hint: Hint, count: number): void {
    this.hints.set(hint, (this.hints.get(hint) ?? 0) + count);
  }
}

/** The tally under `key`, new if there was none. */
export function tallyOf(tallies: Map<string, Tally>, key: string): Tally {
  const tally = tallies.get(key) ?? new Tally();
  tallies.set(key, tally);
  return tally;
}
