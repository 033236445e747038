import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { looseName } from './data-set.ts';

/** By folder, its entries under their loose names. A name that two entries share leads to neither. */
const listings = new Map<string, Map<string, string | undefined>>();

function looseEntry(folder: string, name: string): string | undefined {
  let entries = listings.get(folder);
  if (!entries) {
    entries = new Map();
    const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
    for (const entry of names) entries.set(looseName(entry), entries.has(looseName(entry)) ? undefined : entry);
    listings.set(folder, entries);
  }
  return entries.get(looseName(name));
}

/** The file that `relative` names as Windows and macOS would read it: in any letter case, accents composed or not. */
export function loosePath(folder: string, relative: string): string | undefined {
  let path = folder;
  for (const part of relative.split(/[/\\]/)) {
    const entry = existsSync(join(path, part)) ? part : looseEntry(path, part);
    if (entry === undefined) return undefined;
    path = join(path, entry);
  }
  return path;
}
