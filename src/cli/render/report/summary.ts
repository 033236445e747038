import { dirname, normalize } from 'node:path';
import { captureName, type FileScores, type ScoreRow } from '../../batch/file-scores.ts';
import { Tally, tallyOf } from './tally.ts';

/** A list on the page names this many files, and counts the rest. */
const MAX_LISTED = 50;

export interface NamedRow extends ScoreRow {
  name: string;
}

export interface Listing {
  count: number;
  first: { name: string; cause?: string }[];
}

function list(listing: Listing, name: string, cause?: string): void {
  if (listing.count++ < MAX_LISTED) listing.first.push({ name, cause });
}

/** All that the report keeps of a batch. It grows with the number of folders, not of files. */
export class Summary {
  readonly all: Tally = new Tally();
  readonly folders: Map<string, Tally> = new Map();
  /** The lowest scores first. A capture with no finger has no map to show, so it is listed instead. */
  readonly worst: NamedRow[] = [];
  readonly noFinger: Listing = { count: 0, first: [] };
  readonly unreadable: Listing = { count: 0, first: [] };
  readonly #worstCount: number;

  constructor(worstCount: number) {
    this.#worstCount = worstCount;
  }

  add(rows: FileScores): void {
    for (const row of rows) {
      const name = captureName(row, rows);
      this.all.add(row);
      tallyOf(this.folders, normalize(dirname(row.file))).add(row);
      if ('error' in row) list(this.unreadable, name, row.error);
      else if (row.hints.includes('no-finger')) list(this.noFinger, name);
      else this.#rank({ ...row, name });
    }
  }

  #rank(row: NamedRow): void {
    this.worst.splice(this.worst.findLastIndex(({ score }) => score <= row.score) + 1, 0, row);
    if (this.worst.length > this.#worstCount) this.worst.pop();
  }
}
