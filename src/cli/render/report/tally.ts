import type { Hint } from '../../../assess/hints.ts';
import { medianOfCounts, quantileOfCounts } from '../../../math/statistics.ts';
import type { ScoreRow } from '../../batch/file-scores.ts';
import type { Failure } from '../../io/image-files.ts';

function increase(counts: Map<Hint, number>, hint: Hint, by: number): void {
  counts.set(hint, (counts.get(hint) ?? 0) + by);
}

/** Counts for a group of captures, in constant space. */
export class Tally {
  count = 0;
  rejected = 0;
  /** Files and images that gave no capture, and so are not in `count`. */
  unreadable = 0;
  /** How many captures got each score from 0 to 100. */
  readonly scores: Uint32Array = new Uint32Array(101);
  /** How many rejected captures got each hint, and how many accepted ones. */
  readonly rejectedHints: Map<Hint, number> = new Map();
  readonly acceptedHints: Map<Hint, number> = new Map();

  add(row: ScoreRow | Failure): void {
    if ('error' in row) {
      this.unreadable++;
      return;
    }
    const { score, accept, hints } = row;
    this.count++;
    this.scores[score]++;
    if (!accept) this.rejected++;
    for (const hint of hints) increase(accept ? this.acceptedHints : this.rejectedHints, hint, 1);
  }

  merge(other: Tally): void {
    this.count += other.count;
    this.rejected += other.rejected;
    this.unreadable += other.unreadable;
    for (const [score, count] of other.scores.entries()) this.scores[score] += count;
    for (const [hint, count] of other.rejectedHints) increase(this.rejectedHints, hint, count);
    for (const [hint, count] of other.acceptedHints) increase(this.acceptedHints, hint, count);
  }

  quantile(share: number): number {
    return quantileOfCounts(this.scores, share);
  }

  median(): number {
    return medianOfCounts(this.scores);
  }

  /** The hints of the rejected captures, the commonest first. */
  reasons(): [Hint, number][] {
    return [...this.rejectedHints].sort((a, b) => b[1] - a[1]);
  }
}

/** The tally under `key`, new if there was none. */
export function tallyOf(tallies: Map<string, Tally>, key: string): Tally {
  const tally = tallies.get(key) ?? new Tally();
  tallies.set(key, tally);
  return tally;
}
