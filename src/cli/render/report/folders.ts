/** Finds the folders whose captures fail more often than the rest. */
import { sep } from 'node:path';
import { sum } from '../../../math/statistics.ts';
import { commonStart, foldersOf } from './paths.ts';
import { type Tally, tallyOf } from './tally.ts';

/** At most this share of comparisons marks a folder by chance, however many folders they hold: the usual 5%. */
const CHANCE = 0.05;
/** In a large batch any difference is significant, so the share must also be this many times the others'. */
const MIN_RATIO = 1.5;
/** With fewer, one bad finger would pass for a failing scanner. */
const MIN_FAILED = 5;

export interface Folder {
  /** Its path after the common start, with `*` where folders of one name are counted together. Empty for loose files. */
  name: string;
  tally: Tally;
  /** Whether it fails clearly more often than the other folders together. */
  standsOut: boolean;
}

export interface Comparison {
  /** How far below the common start its folders lie, from 0. Absent for folders that fail apart from their namesakes. */
  depth?: number;
  /** The worst first. */
  folders: Folder[];
}

/** The folders at one depth, each with all that lies under it. */
interface Level {
  byPath: Map<string, Tally>;
  byName: Map<string, Tally>;
  /** For each name, the path that its folders share. */
  patterns: Map<string, string[]>;
}

/** A scanner that writes broken files fails as surely as one whose captures are rejected. */
function failures({ count, rejected, unreadable }: Tally): [failed: number, count: number] {
  return [rejected + unreadable, count + unreadable];
}

function logLikelihood(failed: number, count: number): number {
  return sum([failed, count - failed].map((part) => part && part * Math.log(part / count)));
}

/** The likelihood-ratio test of a part against the rest of a `group`, with Bonferroni's allowance for `tests` of them. */
function standsOut(part: Tally, group: Tally, tests: number): boolean {
  const [[failed, count], [allFailed, allCount]] = [failures(part), failures(group)];
  const [othersFailed, others] = [allFailed - failed, allCount - count];
  const logRatio =
    logLikelihood(failed, count) + logLikelihood(othersFailed, others) - logLikelihood(allFailed, allCount);
  return (
    failed >= MIN_FAILED && failed / count >= (MIN_RATIO * othersFailed) / others && logRatio > Math.log(tests / CHANCE)
  );
}

function levelsOf(folders: Map<string, Tally>): Level[] {
  const { length: skipped } = commonStart(folders.keys());
  const levels: Level[] = [];
  for (const [path, tally] of folders) {
    const names = path.length > skipped ? foldersOf(path.slice(skipped)) : [''];
    for (const [depth, name] of names.entries()) {
      levels[depth] ??= { byPath: new Map(), byName: new Map(), patterns: new Map() };
      const { byPath, byName, patterns } = levels[depth];
      const trail = names.slice(0, depth + 1);
      tallyOf(byPath, trail.join('')).merge(tally);
      tallyOf(byName, name).merge(tally);
      patterns.set(name, patterns.get(name)?.map((part, i) => (part === trail[i] ? part : `*${sep}`)) ?? trail);
    }
  }
  return levels;
}

function folder(path: string, tally: Tally, marked: boolean): Folder {
  return { name: path.slice(0, -1) || path, tally, standsOut: marked };
}

function namesakes({ byName, patterns }: Level, all: Tally): Folder[] {
  return [...patterns].map(([name, pattern]) => {
    const tally = tallyOf(byName, name);
    return folder(pattern.join(''), tally, standsOut(tally, all, byName.size));
  });
}

/** The folders that fail more than their namesakes and than their neighbours too, as one desk may on one day. */
function loners({ byPath, byName }: Level, above: Level, all: Tally): Folder[] {
  return [...byPath].flatMap(([path, tally]) => {
    const names = foldersOf(path);
    const groups = [tallyOf(byName, names[names.length - 1]), tallyOf(above.byPath, names.slice(0, -1).join(''))];
    const alone = standsOut(tally, all, byPath.size) && groups.every((group) => standsOut(tally, group, 1));
    return alone ? folder(path, tally, true) : [];
  });
}

/** Whether a level divides the files just as the one above it does, as where each folder there holds just one. */
function repeats({ byPath, byName }: Level, above?: Level): boolean {
  const files = (tally?: Tally): number | undefined => tally && failures(tally)[1];
  return (
    [byPath.size, above?.byName.size, above?.byPath.size].every((size) => size === byName.size) &&
    [...byPath].every(
      ([path, tally]) => files(tally) === files(above?.byPath.get(foldersOf(path).slice(0, -1).join(''))),
    )
  );
}

function worstFirst(folders: Folder[]): Folder[] {
  const share = ({ tally }: Folder): number => failures(tally).reduce((failed, count) => failed / count);
  const medians = new Map(folders.map((one) => [one, one.tally.median()]));
  return folders.sort(
    (a, b) => +b.standsOut - +a.standsOut || share(b) - share(a) || Number(medians.get(a)) - Number(medians.get(b)),
  );
}

/**
 * Compares the folders at each depth by name, so that a desk is found whether its folder lies above the dates' or
 * below them. The comparisons that mark a folder come first.
 */
export function compareFolders(folders: Map<string, Tally>, all: Tally): Comparison[] {
  const levels = levelsOf(folders);
  const comparisons: Comparison[] = levels.flatMap((level, depth) =>
    level.byName.size > 1 && !repeats(level, levels[depth - 1])
      ? { depth, folders: worstFirst(namesakes(level, all)) }
      : [],
  );
  const alone = levels.slice(1).flatMap((level, depth) => loners(level, levels[depth], all));
  if (alone.length > 0) comparisons.unshift({ folders: worstFirst(alone) });
  return comparisons.sort((a, b) => +b.folders[0].standsOut - +a.folders[0].standsOut);
}
