import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { whyPrecious } from '../../src/cli/io/precious.ts';
import { decode } from '../../src/decode/index.ts';
import { ridgescore } from '../support/cli.ts';
import { ansiNist, iso2005, type14 } from '../support/writers/records.ts';
import { base64, cbeff } from '../support/writers/wrappers.ts';
import { BLANK, folderOf, GOOD, jsonRows } from './files.ts';

const [print] = await decode(GOOD);
const answer = (file) => JSON.stringify({ ErrorCode: 0, Data: base64(file) }, null, 2);

it("checks a folder's captures in JSON and XML, and passes over its other documents", () => {
  const cwd = folderOf({
    'a.json': answer(BLANK),
    'b.xml': cbeff([['Finger', 'Left Thumb', GOOD]]),
    'settings.json': '{ "dpi": 500, /* a note */ }',
    'template.json': answer(Buffer.from('FMR\0'.padEnd(99))),
    'report.html': `<!doctype html><img src="data:image/png;base64,${base64(GOOD)}">`,
  });
  const { status, stdout } = ridgescore(['.', '--check', '--format', 'jsonl'], { cwd });
  expect(jsonRows(stdout)).toMatchObject([
    { file: './a.json', accept: false },
    { file: './b.xml', accept: true, position: 6 },
  ]);
  expect(status).toBe(3);
});

it('reports a capture in JSON that was cut short, also beside raw frames with a header', () => {
  const cwd = folderOf({ 'a.bin': Buffer.concat([Buffer.alloc(4), print.data]), 'b.json': answer(GOOD).slice(0, -99) });
  const { status, stdout } = ridgescore(['.', '--raw', '320x400@4', '--format', 'jsonl'], { cwd });
  expect(jsonRows(stdout)).toMatchObject([{ accept: true }, { error: expect.stringMatching(/JSON is truncated/) }]);
  expect(status).toBe(1);
});

it('does not take a capture in JSON for an earlier output', () => {
  const folder = folderOf({ 'a.json': answer(GOOD) });
  expect(whyPrecious(join(folder, 'a.json'), 'json', [])).toBe('holds an image');
});

it("sets a record's stored quality beside the score", () => {
  const cwd = folderOf({
    a: iso2005([{ ...print, storedQuality: [{ score: 80 }] }]),
    b: ansiNist([type14({ ...print, position: 2 }, { 22: '2\x1f1\x1e3\x1f4', 24: '2\x1f61\x1f0101\x1f2' })]),
  });
  expect(parse(ridgescore(['.', '--format', 'csv'], { cwd }).stdout, { columns: true })).toMatchObject([
    { storedScore: '80', storedBy: 'unstated' },
    // The value about finger 3 is not this row's.
    { storedScore: '1 61', storedBy: 'nfiq1 0x0101/0x0002' },
  ]);
  expect(jsonRows(ridgescore(['a', '--format', 'jsonl'], { cwd }).stdout)[0].storedQuality).toEqual([{ score: 80 }]);
});
