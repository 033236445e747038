import { chmodSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/commands/all.ts';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import defaultModel from '../../src/models/shipped/default.json' with { type: 'json' };
import { synthesizeSlap } from '../../synth/index.ts';
import { ridgescore } from '../support/cli.ts';
import { BLANK, folderOf, GOOD, jsonRows, pgm } from './files.ts';

const expected = (await createScorer()).assess((await decode(GOOD))[0]);

function score(args, options) {
  const result = ridgescore([...args, '--format', 'jsonl'], options);
  const rows = jsonRows(result.stdout);
  return { ...result, rows, files: rows.map(({ file }) => file) };
}

describe('rows', () => {
  it("hold the library's result in each format", () => {
    const cwd = folderOf({ 'a.pgm': GOOD });
    expect(score(['a.pgm'], { cwd }).rows).toEqual([{ file: 'a.pgm', index: 0, width: 320, height: 400, ...expected }]);
    const [record] = parse(ridgescore(['a.pgm', '--format', 'csv'], { cwd }).stdout, { columns: true });
    expect(record).toMatchObject({ file: 'a.pgm', score: `${expected.score}`, accept: 'true', ppiSource: 'assumed' });
    const [header, line] = ridgescore(['a.pgm'], { cwd }).stdout.split('\n');
    expect(header.split(/ +/)).toEqual(['file', 'score', 'grade', 'accept', 'ppi', 'hints']);
    expect(line.split(/ +/).slice(0, 4)).toEqual(['a.pgm', `${expected.score}`, expected.grade, 'yes']);
  });

  it('give each finger of a slap its own row and box, from left to right', () => {
    const { image } = synthesizeSlap({ seed: 3 });
    const cwd = folderOf({ slap: pgm(image) });
    const { rows } = score(['slap'], { cwd });
    expect(rows).toMatchObject(Array(4).fill({ file: 'slap', index: 0, width: image.width, accept: true }));
    const boxes = rows.map(({ box }) => box);
    expect(boxes.slice(1).every(({ x }, i) => x > boxes[i].x)).toBe(true);
    const { x, y, width, height } = boxes[0];
    const [record] = parse(ridgescore(['slap', '--format', 'csv'], { cwd }).stdout, { columns: true });
    expect(record.box).toBe(`${x} ${y} ${width} ${height}`);
    expect(ridgescore(['slap'], { cwd }).stdout).toContain(`slap [${x},${y} ${width}x${height}]`);
  });

  it('give the cause for a file that cannot be read, and go on', () => {
    const cwd = folderOf({ 'cut.pgm': GOOD.subarray(0, 99), 'huge.png': '', 'a.pgm': GOOD });
    truncateSync(join(cwd, 'huge.png'), 3e9);
    const { rows, status } = score(['gone.png', 'cut.pgm', 'huge.png', 'a.pgm'], { cwd });
    expect(rows).toEqual([
      { file: 'gone.png', error: 'no such file or directory' },
      { file: 'cut.pgm', error: expect.any(String) },
      { file: 'huge.png', error: expect.stringContaining('3000000000') },
      expect.objectContaining(expected),
    ]);
    expect(status).toBe(1);
  });
});

describe('inputs', () => {
  it('keep their order, and a folder is in the order of its names', () => {
    const cwd = folderOf({ 'z.pgm': GOOD, 'd/b/1': GOOD, 'd/a.pgm': GOOD, 'd/c.txt': GOOD });
    expect(score(['z.pgm', 'd/'], { cwd }).files).toEqual(['z.pgm', 'd/a.pgm', 'd/b/1', 'd/c.txt']);
  });

  it('leave out hidden files and documents in a folder, but no broken image and nothing that is named', () => {
    const cwd = folderOf({ 'd/a.pgm': GOOD, 'd/._a.pgm': '?', 'd/labels.csv': 'image,score\n', 'd/Thumbs.db': '' });
    expect(score(['d'], { cwd })).toMatchObject({
      files: ['d/a.pgm'],
      status: 0,
      stderr: 'ridgescore: skipped 2 documents that hold no image\n',
    });
    expect(score(['d/labels.csv'], { cwd })).toMatchObject({ files: ['d/labels.csv'], status: 1 });
    expect(score(['.'], { cwd: folderOf({ 'b.png': '?' }) })).toMatchObject({ files: ['./b.png'], status: 1 });
  });

  it('follow links, with a row for a loop and for a dangling one', () => {
    const cwd = folderOf({ 'd/a.pgm': GOOD, 'e/b.pgm': GOOD });
    for (const [name, target] of Object.entries({ e: '../e', gone: 'none', loop: '.', self: 'self' })) {
      symlinkSync(target, join(cwd, 'd', name));
    }
    expect(score(['d'], { cwd }).rows.map(({ file, error }) => [file, error])).toEqual([
      ['d/a.pgm', undefined],
      ['d/e/b.pgm', undefined],
      ['d/gone', 'no such file or directory'],
      ['d/loop', 'a link leads back to a folder above it'],
      ['d/self', 'too many symbolic links encountered'],
    ]);
  });

  it.skipIf(process.getuid?.() === 0)('give a row for a folder that may not be read', () => {
    const cwd = folderOf({ 'd/a.pgm': GOOD });
    chmodSync(join(cwd, 'd'), 0);
    const { rows } = score(['d'], { cwd });
    chmodSync(join(cwd, 'd'), 0o700);
    expect(rows).toEqual([{ file: 'd', error: 'permission denied' }]);
  });

  it.runIf(process.platform === 'linux')('give the cause for a name that is not UTF-8', () => {
    const cwd = folderOf({});
    writeFileSync(Buffer.from(join(cwd, 'größe.pgm'), 'latin1'), GOOD);
    expect(score(['.'], { cwd }).rows).toMatchObject([{ error: expect.stringContaining('UTF-8') }]);
  });

  it('keep the spaces of a listed name that has them', () => {
    const cwd = folderOf({ a: GOOD, 'a ': BLANK });
    expect(score(['--files-from', '-'], { cwd, input: 'a \n' }).rows).toMatchObject([{ file: 'a ', width: 200 }]);
  });

  it('come from standard input', () => {
    expect(score(['-'], { input: GOOD }).rows).toMatchObject([{ file: '-', ...expected }]);
  });

  it.each([
    ['plain', 'b é.pgm\nd\n'],
    ['saved on Windows', '\ufeffb é.pgm\r\n\r\nd'],
    ['with spaces around the names', 'b é.pgm  \n d\t\n'],
    ['from "Copy as path"', '"b é.pgm"\r\n"d"'],
    ['from find -print0', 'b é.pgm\0d\0'],
  ])('come from a list, %s', (_, list) => {
    const cwd = folderOf({ 'b é.pgm': GOOD, 'd/a.pgm': GOOD, list });
    expect(score(['--files-from', 'list'], { cwd }).files).toEqual(['b é.pgm', 'd/a.pgm']);
    expect(score(['--files-from', '-'], { cwd, input: list }).files).toEqual(['b é.pgm', 'd/a.pgm']);
  });
});

describe('options', () => {
  it('--check ends with 3 for a rejection, and 1 for an unreadable file or for none', () => {
    const cwd = folderOf({ good: GOOD, blank: BLANK, 'empty/.keep': '' });
    const status = (...args) => ridgescore(args, { cwd }).status;
    expect(status('good', 'blank')).toBe(0);
    expect(status('good', '--check')).toBe(0);
    expect(status('good', 'blank', '--check')).toBe(3);
    expect(status('gone', 'blank', '--check')).toBe(1);
    expect(status('empty', '--check')).toBe(1);
  });

  it('--ppi, --min-score and --model reach the scorer', () => {
    const model = { ...defaultModel, name: 'mine', scale: [-1e9, 1e9].map((output) => [output, 30]) };
    const cwd = folderOf({ good: GOOD, 'mine.json': `\ufeff${JSON.stringify(model)}` });
    const row = (...args) => score(['good', '--model', 'mine.json', ...args], { cwd }).rows[0];
    expect(row('--min-score', '30', '--ppi', '508')).toMatchObject({ model: 'mine', accept: true, ppi: 508 });
    expect(row('--min-score', '31')).toMatchObject({ score: 30, accept: false });
  });

  it.each([
    [[], 'expected a file'],
    [['samples', '--colour'], "Unknown option '--colour'"],
    [['samples', '--format', 'xml'], 'table, csv, jsonl'],
    [['samples', '-j', '0'], '--threads'],
    [['samples', '--min-score', ''], '--min-score'],
    [['samples', '--ppi', '72'], '--ppi'],
    [['samples', '--raw', '640'], 'WxH'],
    [['samples', '--raw', '640x480x12'], 'WxH'],
    [['samples', '--model', 'nfiq'], 'default'],
    [['samples', '--model', 'package.json'], 'package.json is not a usable model'],
    [['samples', '-o', 'no/such/folder.csv'], 'cannot write'],
    [['samples', '-o', 'scores.json'], '.jsonl'],
    [['--files-from', 'gone.txt'], 'gone.txt'],
    [['-', '--files-from', '-'], 'once'],
  ])('%j is a wrong call', (args, message) => {
    expect(ridgescore(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('--version and --help answer', () => {
    expect(ridgescore(['--version']).stdout).toBe(`${manifest.version}\n`);
    const { stdout } = ridgescore(['--help']);
    expect(stdout).toContain('Examples:\n  ridgescore ');
    for (const name of Object.keys(COMMANDS)) {
      expect(stdout).toContain(`\n  ${name} `);
      expect(ridgescore([name, '-h']).stdout).toContain(`Usage: ridgescore ${name}`);
    }
  });
});
