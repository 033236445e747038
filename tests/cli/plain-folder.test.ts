import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findDataSets } from '../../src/datasets/stored-sets.ts';
import { loadModel } from '../../src/models/index.ts';
import { openDataSets } from '../../src/train/index.ts';
import { noisy, synthesizePrint } from '../../synth/index.ts';
import { ridgescore, startRidgescore } from '../support/cli.ts';
import { LABELS, PAIRS } from './data-files.ts';
import { BLANK, folderOf, jsonRows, pgm } from './files.ts';

/** Six fingers, each pressed three times, the last with noise. */
const CAPTURES = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
  [1, 2, 3].map((impression) => {
    const print = synthesizePrint({ seed, impression });
    return { seed, impression, bytes: pgm(impression === 3 ? noisy(print, 0.1 * seed, seed) : print) };
  }),
);
const filesBy = (name) => Object.fromEntries(CAPTURES.map((capture) => [`scans/${name(capture)}`, capture.bytes]));
const NAMED = filesBy(({ seed, impression }) => `${seed}_${impression}.pgm`);
const run = (cwd, ...args) => ridgescore(args, { cwd, env: { PATH: '' } });

it.each([
  [
    ['1_1.png', '1_2.png', '2_1.png', 'notes.txt', 'Thumbs.db'],
    ['1', '1', '2'],
  ],
  [
    ['images/ann_7_a.wsq', 'images/ann_7_b.wsq', 'images/ann_8_a.wsq', 'x.png'],
    ['ann_7', 'ann_7', 'ann_8'],
  ],
  [
    ['a/1.png', 'a/2.png', 'b/1.png'],
    ['a', 'a', 'b'],
  ],
  [
    ['a/scan.png', 'a/scan_1.png', 'b/IMG_0007.png', 'b/IMG_0008.png'],
    ['a', 'a', 'b', 'b'],
  ],
  [
    ['a/0105_1200.png', 'a/0106_0900.png', 'b/0105_1201.png'],
    ['a', 'a', 'b'],
  ],
  [
    ['ann/l/1.png', 'ann/l/2.png', 'ann/r/1.png'],
    ['ann/l', 'ann/l', 'ann/r'],
  ],
  [
    ['ann/l_1.png', 'ann/l_2.png', 'ann/r_1.png', 'ann/r_2.png', 'bo/l_1.png'],
    ['ann/l', 'ann/l', 'ann/r', 'ann/r', 'bo/l'],
  ],
])('tells the fingers of %j', async (names, fingers) => {
  const [{ images }] = await findDataSets(folderOf(Object.fromEntries(names.map((name) => [name, '']))));
  expect(images.map(({ finger }) => finger)).toEqual(fingers);
});

it('evaluates a folder with nothing on PATH, the same by names, by folders, on one thread and from its pairs.csv', () => {
  const cwd = folderOf(NAMED);
  const figures = (folder, ...args) => JSON.parse(run(folder, 'evaluate', 'scans', '--format', 'json', ...args).stdout);
  const { stdout, stderr } = run(cwd, 'evaluate', 'scans');
  expect(stdout).toContain(
    "18 images and 18 mated pairs in 1 set.\nMatched 153 pairs of 6 fingers with ridgescore's own",
  );
  expect([stderr, readdirSync(join(cwd, 'scans')).length]).toEqual(['', 18]);
  const named = figures(cwd);
  expect(named.qualities[0].matchers.ridgescore.eer).toBeLessThan(0.1);
  expect(figures(folderOf(filesBy(({ seed, impression }) => `${seed}/${impression}.pgm`)), '-j', '1')).toEqual(named);
  run(cwd, 'pairs', 'scans', '-o', 'scans/pairs.csv');
  expect(figures(cwd)).toEqual(named);
});

it('takes captures in JSON, XML and base64 text, and passes over the documents beside them', () => {
  const wrappers = {
    json: (data) => JSON.stringify({ data }),
    xml: (data) => `<scan>${data}</scan>`,
    txt: (data) => data,
  };
  const wrapped = CAPTURES.map(({ seed, impression, bytes }) => {
    const [ending, wrap] = Object.entries(wrappers)[impression - 1];
    return [`scans/${seed}_${impression}.${ending}`, wrap(Buffer.from(bytes).toString('base64'))];
  });
  const notes = { 'scans/1_4.json': '{"operator":"desk 2"}', 'scans/notes.txt': 'Tuesday', 'scans/log.xml': '<log/>' };
  const [plain, mixed] = [NAMED, { ...Object.fromEntries(wrapped), ...notes }].map((files) =>
    run(folderOf(files), 'pairs', 'scans').stdout.replaceAll(/\.(pgm|json|xml|txt)/g, ''),
  );
  expect([mixed.split('\n').length, mixed]).toEqual([2 + 153, plain]);
});

it("counts a capture once where the scanner's answer is saved beside its image", async () => {
  const { bytes } = CAPTURES[0];
  const answer = JSON.stringify({ data: bytes.toString('base64') });
  const [{ images }] = await findDataSets(folderOf({ '1_1.pgm': bytes, '1_1.json': answer, '1_2.json': answer }));
  expect(images.map(({ name }) => name)).toEqual(['1_1.pgm', '1_2.json']);
});

it('gives the same pairs on several threads as on one', () => {
  const copies = Object.entries(NAMED).flatMap(([name, bytes]) =>
    [...'abcdefghijklmnop'].map((copy) => [name.replace('.', `${copy}.`), bytes]),
  );
  const cwd = folderOf(Object.fromEntries(copies));
  const [one, three] = ['1', '3'].map((threads) => run(cwd, 'pairs', 'scans', '-j', threads, '--non-mated', '50'));
  expect(one.stdout.split('\n')).toHaveLength(2 + 50 + (6 * 48 * 47) / 2);
  expect([three.stdout, three.stderr]).toEqual([one.stdout, one.stderr]);
});

it("takes the user's own pairs.csv first, unless another matcher is asked for", () => {
  const cwd = folderOf({ ...NAMED, 'scans/pairs.csv': 'a,b,mated,x,y\n1_1.pgm,1_2.pgm,1,9,8\n1_1.pgm,2_1.pgm,0,1,2' });
  const matchers = (...args) =>
    Object.keys(JSON.parse(run(cwd, 'evaluate', 'scans', '--format', 'json', ...args).stdout).qualities[0].matchers);
  expect([matchers(), matchers('--matcher', 'Y'), matchers('--matcher', 'ridgescore')]).toEqual([
    ['x', 'y'],
    ['y'],
    ['ridgescore'],
  ]);
  expect(run(cwd, 'evaluate', 'scans', '--matcher', 'z').stderr).toContain('out of x, y, ridgescore, bozorth3');
});

it('judges a column of labels.csv where only the folders tell the fingers', () => {
  const labels = CAPTURES.map(({ seed, impression }) => `${seed}/${impression}.pgm,${90 - 20 * impression}`);
  const files = filesBy(({ seed, impression }) => `${seed}/${impression}.pgm`);
  const cwd = folderOf({ ...files, 'scans/labels.csv': ['image,vendor', ...labels].join('\n') });
  expect(run(cwd, 'evaluate', 'scans', '--column', 'vendor').stdout).toContain('153 pairs of 6 fingers');
});

it('opens such a folder from a program', async () => {
  const [{ matchers, pairs, doubts }] = await openDataSets(join(folderOf(NAMED), 'scans'), { nonMated: () => 5 });
  expect([matchers, pairs.length, doubts]).toEqual([['ridgescore'], 18 + 5, []]);
});

it.each([
  ['an image under another finger', { 'scans/1_4.pgm': CAPTURES[3].bytes }, /1_4.pgm matches 2_\d.pgm, but/],
  [
    'one finger under two names',
    { 'scans/7_1.pgm': CAPTURES[0].bytes, 'scans/7_2.pgm': CAPTURES[1].bytes },
    /1_\d.pgm matches 7_\d.pgm/,
  ],
  ['a blank image', { 'scans/1_4.pgm': BLANK }, /1_4.pgm matches no other image of its finger/],
])('warns of %s, even where no sampled pair shows it', (_, files, message) => {
  const { status, stderr } = run(folderOf({ ...NAMED, ...files }), 'pairs', 'scans', '--non-mated', '0');
  expect([status, stderr.trim().split('\n')]).toEqual([0, [expect.stringMatching(message)]]);
});

it.each([
  ['an empty folder', { 'scans/notes.txt': '' }, 'but found none'],
  [
    'a capture in JSON that is cut short',
    { ...NAMED, 'scans/2_4.json': `{"data":"${Buffer.from(CAPTURES[3].bytes).toString('base64')}` },
    '2_4.json: ',
  ],
  ['a damaged image', { ...NAMED, 'scans/2_2.pgm': 'P5\n9 9\n255\n' }, '2_2.pgm: '],
  [
    'names that tell no fingers',
    filesBy(({ seed, impression }) => `IMG_${seed}${impression}.pgm`),
    '18 images of 1 fingers',
  ],
  [
    'folders that are not fingers',
    filesBy(({ seed, impression }) => `day${impression}/${seed}.pgm`),
    'to match better than others',
  ],
])('explains %s', (_, files, message) => {
  for (const command of ['evaluate', 'train']) {
    const result = run(folderOf(files), command, 'scans');
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  }
});

it('tunes the default to a folder, rejects as many, and compares the two on held-out fingers', () => {
  const cwd = folderOf(NAMED);
  const { stdout } = run(cwd, 'train', 'scans', '-o', 'own.json');
  expect(stdout).toMatch(/rejects (\d+) of these 18 images, where default rejects \1\n/);
  expect(stdout).toMatch(/Held out, against the default\n.*EDC gain\n +own +-?[\d.]+\n +default +-?[\d.]+\n.*default/);
  const own = JSON.parse(readFileSync(join(cwd, 'own.json'), 'utf8'));
  expect(own.scale).toEqual(loadModel('default').file.scale);
  expect(own.classifier.weights).not.toEqual(loadModel('default').file.classifier.weights);

  const args = ['evaluate', 'scans', '--model', 'own.json', '--held-out', '--against', 'default', '--format', 'json'];
  const [heldOut, usual] = JSON.parse(run(cwd, ...args).stdout).qualities;
  expect(heldOut.note).toContain('the recipe of own was refitted');
  expect(usual).toEqual(JSON.parse(run(cwd, 'evaluate', 'scans', '--format', 'json').stdout).qualities[0]);

  run(cwd, 'train', 'scans', '--poor-share', '0.167', '--folds', '0', '-o', 'strict.json');
  const rows = jsonRows(run(cwd, 'scans', '--model', 'strict.json', '--format', 'jsonl').stdout);
  // Equal scores stay or go together, so it rejects as near to three as any threshold can.
  const miss = (rejected) => Math.abs(rejected.length - 3);
  const least = Math.min(...rows.map((row) => miss(rows.filter(({ score }) => score < row.score))));
  expect([miss(rows.filter(({ accept }) => !accept)), least < 3]).toEqual([least, true]);
});

it('leaves SIGTERM to the system while it computes, so that it ends at once and writes nothing', async () => {
  const cwd = folderOf({ 'labels.csv': LABELS, 'pairs.csv': PAIRS });
  const env = {
    ...process.env,
    NODE_OPTIONS: `--require "${join(import.meta.dirname, '../support/when-resampling.cjs')}"`,
  };
  const child = startRidgescore(['evaluate', '.', '--column', 'score', '-o', 'out.json'], { cwd, env });
  await once(child.stderr, 'data');
  child.kill('SIGTERM');
  expect([await once(child, 'exit'), readdirSync(cwd)]).toEqual([
    [null, 'SIGTERM'],
    ['labels.csv', 'pairs.csv'],
  ]);
});
