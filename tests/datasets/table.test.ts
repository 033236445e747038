import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberColumn, readTable, textColumn } from '../../src/datasets/table.ts';

const read = (content) => readTable(content, 'x.csv', ['image']);
const scoresOf = (...cells) =>
  numberColumn(read(`image;score\n${cells.map((cell) => `a;${cell}\n`).join('')}`), 'score');
const CLEAN = 'image,match score\né.png,1.5\nb.png,20\n';

it.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['semicolons and decimal commas', 'sep=;\nimage;match score\né.png;1,5\nb.png;20'],
  ['other letter case, spaces and quotes', ' Image , "Match-Score"\n "é.png" , 1.5\nb.png, 2E1 \n'],
  ['a title, blank rows and blank columns', `Site 4\n\n${CLEAN.replaceAll('\n', ',,\n,,,\n')}`],
  ['the header of a second file', CLEAN.replace('b.png', 'image,match score\nb.png')],
])('reads a table with %s', (_, content) => {
  const table = read(content);
  expect(textColumn(table, 'image')).toEqual(['é.png', 'b.png']);
  expect(numberColumn(table, 'match_score')).toEqual([1.5, 20]);
});

it('reads back any cells, with any delimiter', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1é,;|"\n\t ') }).map((text) => `x${text}x`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  await fc.assert(
    fc.property(rows, fc.constantFrom(...',;\t|'), (cells, delimiter) => {
      const table = read(stringify([['note', 'image'], ...cells], { delimiter }));
      expect(table.rows.map((row) => row.cells)).toEqual(cells);
    }),
  );
});

it('numbers rows as a spreadsheet does, and drops the guard against formulas', () => {
  expect(read("Title\n\nimage\n\n'=a.png\n'b.png").rows).toEqual([
    { number: 5, cells: ['=a.png'] },
    { number: 6, cells: ["'b.png"] },
  ]);
});

it('reads missing values, and three decimals where the column shows which mark is meant', () => {
  expect(scoresOf('', 'N/A', '\u22122', '1.234')).toEqual([Number.NaN, Number.NaN, -2, 1.234]);
  expect(scoresOf('1,234', '0,5')).toEqual([1.234, 0.5]);
});

it.each([
  [['1,234', '17'], /row 2: .*thousands separator.*"1,234"/],
  [['0,5', '1.234'], /row 3: .*thousands separator.*"1.234"/],
  [['1', '#DIV/0!'], /row 3: expected a plain number in column "score"/],
  [['0x10'], /row 2/],
  [['1e999'], /row 2/],
])('refuses the numbers %j', (cells, message) => expect(() => scoresOf(...cells)).toThrow(message));

it.each([
  ['', 'x.csv: expected CSV text with a column "image"'],
  ['image,label\n', 'expected rows below the header'],
  ['image,label,Label\na,1,2', 'row 1: expected each column once'],
  ['image,score\na,1,5', 'row 2: expected 2 cells, but got 3'],
  ['image,score\na,1\n"b,2', 'x.csv: Quote Not Closed'],
])('refuses %j', (content, message) => expect(() => read(content)).toThrow(message));
