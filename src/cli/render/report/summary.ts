import type { Hint } from '../../../assess/hints.ts';
import type { FileScores, ScoreRow } from '../../batch/file-scores.ts';
import { captureNames } from './capture-names.ts';
import { commonStart, foldersOf } from './paths.ts';
import { Tally, tallyOf } from './tally.ts';

export interface Named {
  file: string;
  /** Which of the file's captures it is. Empty where the file has one, of no known finger. */
  capture: string;
}

/** A capture that was rejected, or could not be read. */
export type Retake = Named & (Rejected | { error: string });

interface Rejected extends Pick<ScoreRow, 'score' | 'hints'> {
  /** Whether it has the lowest score of its file's several captures. */
  worst: boolean;
}

/** A capture with one of these has no map to show. */
const NO_PRINT: Hint[] = ['no-finger', 'missing-finger'];

/** All that the report keeps of a batch. It grows with the number of folders and of failures, not of files. */
export class Summary {
  readonly all: Tally = new Tally();
  /** By the start of their files' paths. */
  readonly folders: Map<string, Tally> = new Map();
  /** The lowest scores first. Those with no print are not among them. */
  readonly worst: (ScoreRow & Named)[] = [];
  readonly retakes: Retake[] = [];
  readonly #worstCount: number;

  constructor(worstCount: number) {
    this.#worstCount = worstCount;
  }

  /** The start that all the files' paths share. */
  get start(): string {
    return commonStart(this.folders.keys());
  }

  add(rows: FileScores): void {
    const names = captureNames(rows);
    const scored = rows.filter((row) => 'score' in row);
    const worst = scored.length > 1 ? scored.sort((a, b) => a.score - b.score)[0] : undefined;
    for (const [i, row] of rows.entries()) {
      const named = { file: row.file, capture: names[i] };
      this.all.add(row);
      tallyOf(this.folders, foldersOf(row.file).join('')).add(row);
      if ('error' in row) {
        this.retakes.push({ ...named, error: row.error });
        continue;
      }
      if (!row.accept) this.retakes.push({ ...named, score: row.score, hints: row.hints, worst: row === worst });
      if (!row.hints.some((hint) => NO_PRINT.includes(hint))) this.#rank({ ...row, ...named });
    }
  }

  #rank(row: ScoreRow & Named): void {
    this.worst.splice(this.worst.findLastIndex(({ score }) => score <= row.score) + 1, 0, row);
    if (this.worst.length > this.#worstCount) this.worst.pop();
  }
}
