// The line of an XYZ file that names its columns. CloudCompare's names may have spaces: "Original cloud index".
import { isKnownColumn } from './columns.ts';

const SEPARATOR = /[,;\t]/;

/** Units, as in "X (mm)", are no part of a name. */
function wordsOf(text: string): string[] {
  return (
    text
      .replace(/[([]\w*[)\]]/g, '')
      .replace(/scalar field/gi, 'scalar_field')
      .match(/\w+/g) ?? []
  );
}

function hasPlace(names: string[]): boolean {
  return ['x', 'y', 'z'].every((axis) => names.some((name) => name.toLowerCase() === axis));
}

export function isHeader(line: string): boolean {
  return hasPlace(wordsOf(line));
}

/** Where spaces part both the names and their words, only the known names at either end have a certain column. */
function namesAtEnds(words: string[], width: number): string[] {
  const first = Math.min(
    width,
    [...words, ''].findIndex((word) => !isKnownColumn(word)),
  );
  const last = Math.min(width - first, words.length - 1 - words.findLastIndex((word) => !isKnownColumn(word)));
  return [...words.slice(0, first), ...Array(width - first - last).fill('other'), ...words.slice(words.length - last)];
}

/** A name for each of `width` columns, or nothing if the line is only a title that mentions x, y and z. */
export function headerNames(line: string, width: number): string[] | undefined {
  const cells = line.split(SEPARATOR).map((cell) => wordsOf(cell).join('_'));
  const words = wordsOf(line);
  const readings = [cells, cells.filter(Boolean), words, words.length > width ? namesAtEnds(words, width) : []];
  return readings.find((names) => names.length === width && hasPlace(names));
}
