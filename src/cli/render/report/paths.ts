import { normalize, sep } from 'node:path';
import { printable } from '../../../display/printable.ts';

/** The folders that lead to `file`, each with its separator, so that joined they are the start of its path. */
export function foldersOf(file: string): string[] {
  const names = normalize(file).split(sep).slice(0, -1);
  return names.map((name) => name + sep);
}

/** The folders that every one of `files` lies in, as the start of a path. */
export function commonStart(files: Iterable<string>): string {
  let common: string[] | undefined;
  for (const file of files) {
    const folders = foldersOf(file);
    common ??= folders;
    const end = common.findIndex((name, depth) => name !== folders[depth]);
    if (end >= 0) common.length = end;
  }
  return common?.join('') ?? '';
}

/** A path to show, without its `start`. None begins as a formula does, since it may be pasted into a spreadsheet. */
export function shortPath(path: string, start: string): string {
  const rest = printable(normalize(path).slice(start.length));
  return /^\s*[=+\-@]/.test(rest) ? `.${sep}${rest}` : rest;
}
