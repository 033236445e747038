import { captureName, type FileScores, type ScoreRow } from '../../batch/file-scores.ts';
import { commonStart, foldersOf } from './paths.ts';
import { Tally, tallyOf } from './tally.ts';

export interface Named {
  file: string;
  /** Which of the file's captures it is. Empty where the file has one, of no known finger. */
  capture: string;
}

/** A capture that was rejected, or could not be read. */
export type Retake = Named & (Pick<ScoreRow, 'score' | 'hints'> | { error: string });

/** All that the report keeps of a batch. It grows with the number of folders and of failures, not of files. */
export class Summary {
  readonly all: Tally = new Tally();
  /** By the start of their files' paths. */
  readonly folders: Map<string, Tally> = new Map();
  /** The lowest scores first. A capture with no finger has no map to show, so it is not among them. */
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
    for (const row of rows) {
      const named = { file: row.file, capture: captureName(row, rows).slice(row.file.length).trim() };
      this.all.add(row);
      tallyOf(this.folders, foldersOf(row.file).join('')).add(row);
      if ('error' in row) {
        this.retakes.push({ ...named, error: row.error });
        continue;
      }
      if (!row.accept) this.retakes.push({ ...named, score: row.score, hints: row.hints });
      if (!row.hints.includes('no-finger')) this.#rank({ ...row, ...named });
    }
  }

  #rank(row: ScoreRow & Named): void {
    this.worst.splice(this.worst.findLastIndex(({ score }) => score <= row.score) + 1, 0, row);
    if (this.worst.length > this.#worstCount) this.worst.pop();
  }
}
