import type { Grade } from '../classifiers/classifier.ts';
import { RidgescoreError } from '../error.ts';
import type { DataSet } from './data-set.ts';
import { columnName, numberColumn, type Table, tableError, textColumn } from './table.ts';

/** Xie et al.'s classes of NFIQ 1's levels, and the names of both papers' classes. */
const GRADE_OF_LABEL = new Map<string, Grade>([
  ['1', 'good'],
  ['2', 'medium'],
  ['3', 'medium'],
  ['4', 'bad'],
  ['5', 'bad'],
  ['good', 'good'],
  ['medium', 'medium'],
  ['bad', 'bad'],
  ['sufficient', 'good'],
  ['poor', 'bad'],
]);

function labelsTable(set: DataSet, column: string): Table {
  if (set.labels) return set.labels;
  throw new RidgescoreError('invalid-labels', `${set.name}: expected a labels.csv with a column "${column}"`);
}

/** Each image's class, from a column of NFIQ 1 levels or class names. */
export function columnLabels(set: DataSet, column: string): Grade[] {
  const table = labelsTable(set, column);
  return textColumn(table, column).map((cell, i) => {
    const grade = GRADE_OF_LABEL.get(cell.toLowerCase().replace(/[.,]0+$/, ''));
    if (grade) return grade;
    const expected = 'an NFIQ 1 level from 1 to 5, or good, medium, bad, sufficient or poor';
    throw tableError(table, table.rows[i], `expected ${expected} in column "${column}", but got "${cell}"`);
  });
}

/** NFIQ 1 runs from 1, the best, to 5. */
export function isNfiq1(column: string): boolean {
  return /^nfiq_?1?$/.test(columnName(column));
}

/** A column as one quality for each image, higher for better. An image with no value ranks with 0, or else last. */
export function columnQualities(set: DataSet, column: string, lowerIsBetter = isNfiq1(column)): number[] {
  const table = labelsTable(set, column);
  const values = numberColumn(table, column).map((value) => (lowerIsBetter ? -value : value));
  if (values.every(Number.isNaN))
    throw tableError(table, undefined, `expected numbers in column "${column}", but it is empty`);
  const missing = values.some((value) => value < 0) ? -Infinity : 0;
  return values.map((value) => (Number.isNaN(value) ? missing : value));
}
