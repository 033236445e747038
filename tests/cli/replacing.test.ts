import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { writeOutput } from '../../src/cli/io/output.ts';
import { markedPng } from '../../src/cli/io/own-mark.ts';
import { decode } from '../../src/decode/index.ts';
import { ridgescore } from '../support/cli.ts';
import { LABELS, PAIRS, setIn } from './data-files.ts';
import { BLANK, folderOf, GOOD } from './files.ts';

const PNG = readFileSync('samples/good.png');
const BASE64 = PNG.toString('base64');
const MODEL = readFileSync('tests/models/format-1/linear.json');
const SET = setIn('s');

/** Every file under `folder`, with its content. */
function contents(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'latin1')]));
}

describe('the writer', () => {
  it.each([
    ['a print', PNG, 'holds an image'],
    ['base64', BASE64, 'holds an image'],
    ['wrapped base64 from Windows', `\ufeff${BASE64.replace(/.{64}/g, '$&\r\n')}`, 'holds an image'],
    ['a data URL in quotes', `"data:image/png;base64,${BASE64}"\n`, 'holds an image'],
    ['a long frame in base64', Buffer.alloc(300_000, 200).toString('base64'), 'holds an image'],
    ['a plain PGM', 'P2\n1 1\n255\n7\n', 'holds an image'],
    ['a cloud', 'ply\nformat ascii 1.0\n', 'holds an image'],
    ['a cloud in XYZ', 'x,y,z,i\r\n1.5,2,-3e-1,4\r\n1.6,2,3,4\r\n1.7,2,3,4\r\n', 'holds an image'],
    ['a saved upload', JSON.stringify({ ppi: 500, image: BASE64 }, undefined, 2), 'holds an image'],
    ['a frame', GOOD.subarray(20), 'is not text'],
    ['a white frame', BLANK.subarray(20), 'is not text'],
    ['labels', LABELS, "data set's tables"],
    ['labels from a spreadsheet', '\ufeff"Label";"File Name"\r\ngood;a.png', "data set's tables"],
    ['pairs', PAIRS, "data set's tables"],
    ['a model', MODEL, 'holds a model'],
    ['a model that an editor laid out', JSON.stringify(JSON.parse(MODEL), undefined, 2), 'holds a model'],
  ])('keeps %s under any name', async (_, content, reason) => {
    const cwd = folderOf({ kept: content });
    const before = contents(cwd);
    for (const format of ['csv', 'pairs', 'json', 'html', 'xyt', 'png']) {
      await expect(writeOutput(join(cwd, 'kept'), 'new', { format })).rejects.toThrow(reason);
    }
    expect(contents(cwd)).toEqual(before);
  });

  it.each([
    ['out.csv', 'csv', 'file,index,other,error\na,0,1,\n'],
    ['pairs.csv', 'pairs', 'a,b,mated,bozorth3\n1,2,0,7\n'],
    ['own.json', 'model', MODEL],
    ['a.xyt', 'xyt', '10 20 30 40\n'.repeat(50)],
    ['a.png', 'png', markedPng(PNG)],
    ['labels.csv', 'csv', ''],
    ['r.html', 'html', `<!doctype html>\n<html lang="en">\n<image href="data:image/png;base64,${BASE64}"/>`],
  ])('replaces an earlier %s, even among the inputs', async (name, format, content) => {
    const cwd = folderOf({ [name]: content });
    await writeOutput(join(cwd, name), 'new', { format, inputs: [cwd] });
    expect(contents(cwd)).toEqual({ [name]: 'new' });
  });

  it('writes a print over the same print, and marks one without changing it', async () => {
    const cwd = folderOf({ 'a.png': PNG });
    await writeOutput(join(cwd, 'a.png'), PNG, { format: 'png' });
    expect(readdirSync(cwd)).toEqual(['a.png']);
    expect(await decode(markedPng(PNG))).toEqual(await decode(PNG));
  });
});

it.each([
  ['features -o p1.b64 p2.b64', 'named like an image'],
  ['minutiae -o p1.b64 p2.b64', 'named like an image'],
  ['features -o p1.txt p2.b64', 'holds an image'],
  ['minutiae -o p1.txt p2.b64', 'holds an image'],
  ['evaluate s -o s/101_1.bin', 'holds an image'],
  ['evaluate s -o soft', 'holds an image'],
  ['evaluate s --html hard', 'holds an image'],
  ['reproduce xie2010 s -o soft', 'holds an image'],
  ['s -o s/labels.csv', "data set's tables"],
  ['features s -o s/labels.csv', "data set's tables"],
  ['p2.b64 -o s/pairs.csv', "data set's tables"],
  ['s -o s/notes.txt', 'in a folder of inputs'],
  ['report p2.b64 -o r.pdf', 'such as .html'],
  ['evaluate s -o e.csv', 'but got e.csv'],
  ['evaluate s --html e.json', 'such as .html'],
  ['train s -o m.csv', 'such as .json'],
  ['minutiae p2.b64 -o m.csv', 'such as .xyt'],
  [`p2.b64 -o ${'n'.repeat(256)}`, 'name too long'],
])('refuses "%s" and changes no file', (call, message) => {
  const prints = { 'p1.b64': BASE64, 'p2.b64': BASE64, 'p1.txt': BASE64, 's/101_1.bin': GOOD };
  const cwd = folderOf({ ...SET, ...prints, 's/notes.txt': 'Desk 3' });
  symlinkSync('s/images/1_0.pgm', join(cwd, 'soft'));
  linkSync(join(cwd, 's/images/1_1.pgm'), join(cwd, 'hard'));
  const before = contents(cwd);
  const { status, stderr } = ridgescore(call.split(' '), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(contents(cwd)).toEqual(before);
});

it.each([
  'features s/images/1_0.pgm s -o s/out.jsonl',
  'report s -o s/out.html',
  'evaluate s --column score -o s/out.txt --html s/out.html',
  'evaluate s --column score -o s/out.json',
  `s/images/1_0.pgm -o ${'n'.repeat(251)}.csv`,
  `report s/images/1_0.pgm -o ${'n'.repeat(249)}`,
])('runs "%s" twice', (call) => {
  const cwd = folderOf(SET);
  for (const _ of ['new', 'again']) expect(ridgescore(call.split(' '), { cwd }).status).toBe(0);
});

describe.runIf(existsSync('/dev/full'))('when the disk fills', () => {
  /** Runs the command where no file may pass one block. */
  function cramped(call) {
    const cwd = folderOf({ ...SET, 'a.png': PNG, 'old.html': 'old' });
    const before = contents(cwd);
    const args = ['-c', `ulimit -f 1; "$0" "$1" ${call}`, process.execPath, inject('command')];
    return { cwd, before, ...spawnSync('sh', args, { cwd, encoding: 'utf8' }) };
  }

  it.each([
    'report a.png > r.html',
    'train s --set xie2010 --classifier knn --folds 0 -o - > m.json',
    'features s > f.csv',
    '--version > /dev/full',
    '--help > /dev/full',
    'features --list > /dev/full',
    'a.png > /dev/full',
  ])('"%s" fails in one line', (call) => {
    const { status, stderr } = cramped(call);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^ridgescore: cannot write standard output: .*\n$/)]);
  });

  it.each(['minutiae a.png -o a.xyt', 'minutiae a.png -o ./', 'report a.png -o old.html'])(
    '"%s" leaves no half file',
    (call) => {
      const { cwd, before, status, stderr } = cramped(call);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/cannot write .*: file too large\n$/)]);
      expect(contents(cwd)).toEqual(before);
    },
  );
});
