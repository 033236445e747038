import { sep } from 'node:path';
import { type Tally, tallyOf } from './tally.ts';

/** More than this cannot be compared by eye. */
export const MAX_FOLDERS = 40;
/** Standard errors by which a folder's failures must exceed the others': by chance, about 1 in 700. */
const MIN_EXCESS = 3;
/** In a large batch any difference is significant, so the share must also be this many times the others'. */
const MIN_RATIO = 1.5;
/** With fewer, one bad finger would pass for a failing scanner. */
const MIN_FAILED = 5;

export interface Folder {
  name: string;
  tally: Tally;
  /** Whether it fails clearly more often than the other folders together. */
  standsOut: boolean;
}

/** Counts the deepest folders with their parents until few enough are left, but never down to one. */
function rolledUp(folders: Map<string, Tally>): Map<string, Tally> {
  if (folders.size <= MAX_FOLDERS) return folders;
  const depth = [...folders.keys()].reduce((deepest, name) => Math.max(deepest, name.split(sep).length), 0);
  const parents = new Map<string, Tally>();
  for (const [name, tally] of folders) tallyOf(parents, name.split(sep, depth - 1).join(sep)).merge(tally);
  return parents.size > 1 ? rolledUp(parents) : folders;
}

/** A scanner that writes broken files fails as surely as one whose captures are rejected. */
function failures({ count, rejected, unreadable }: Tally): [failed: number, count: number] {
  return [rejected + unreadable, count + unreadable];
}

/** The two-proportion z-test. */
function standsOut(tally: Tally, all: Tally): boolean {
  const [[failed, count], [allFailed, allCount]] = [failures(tally), failures(all)];
  const others = allCount - count;
  const [share, theirs, pooled] = [failed / count, (allFailed - failed) / others, allFailed / allCount];
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / count + 1 / others));
  return failed >= MIN_FAILED && share >= MIN_RATIO * theirs && share - theirs > MIN_EXCESS * standardError;
}

/** The folders to compare, the worst first. */
export function compareFolders(folders: Map<string, Tally>, all: Tally): Folder[] {
  const share = ({ tally }: Folder): number => failures(tally).reduce((failed, count) => failed / count);
  return [...rolledUp(folders)]
    .map(([name, tally]) => ({ name, tally, standsOut: standsOut(tally, all) }))
    .sort(
      (a, b) => +b.standsOut - +a.standsOut || share(b) - share(a) || a.tally.quantile(0.5) - b.tally.quantile(0.5),
    );
}
