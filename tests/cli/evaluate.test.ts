import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verdict } from '../../src/cli/render/verdict.ts';
import { readDataSets } from '../../src/datasets/stored-sets.ts';
import { ridgescore } from '../support/cli.ts';
import { describeShared, SHARED } from '../support/shared.ts';
import { imagesIn, LABELS, PAIRS, setIn } from './data-files.ts';
import { folderOf } from './files.ts';

const TABLES = { 'labels.csv': LABELS, 'pairs.csv': PAIRS };
const evaluate = (cwd, ...args) => ridgescore(['evaluate', ...args], { cwd });
const figures = (cwd, ...args) => JSON.parse(evaluate(cwd, ...args, '--format', 'json').stdout).qualities;

it("prints a column's gain, equal error rates and thresholds, with no images at hand", () => {
  const { status, stdout } = evaluate(folderOf(TABLES), '.', '--column', 'nfiq1', '--against', 'score');
  expect(status).toBe(0);
  for (const title of ['18 images and 18 mated pairs', 'EDC gain', 'Lead of nfiq1', 'Equal error rate']) {
    expect(stdout).toContain(title);
  }
  // One pair of the 18 lies below the matcher's threshold, and it has an image of level 5.
  expect(stdout.replace(/ +/g, ' ')).toContain(
    ' <= 5 0.0% 0 5.56% 1 of 18 * 0%\n <= 3 33.3% 6 0.00% 0 of 6 * 100%\n <= 1 66.7% 12 - 0 of 0 * 100%\n',
  );
  expect(stdout).toContain('Thresholds of score');
});

it('solves each score for a rejected share, and for an error rate at a false match rate', () => {
  const cwd = folderOf(TABLES);
  const args = ['.', '--column', 'nfiq1', '--against', 'score', '--reject', '35%', '--fnmr', '0', '--fmr', '0.01'];
  // One non-mated score of 30 makes the matcher miss each finger's pair of its two noisy images.
  const lowered = folderOf({ ...TABLES, 'pairs.csv': PAIRS.replace(/,0,\d+$/m, ',0,30') });
  const text = evaluate(lowered, ...args).stdout.replace(/ +/g, ' ');
  expect(text).toContain('false match rate of 1% (matcher: 0 of 57 non-mated pairs *)');
  expect(text).toContain(' nfiq1 <= 3 33.3% 6 0.00% 0 of 6 * 100%\n score >= 51 33.3%');
  expect(text).toMatch(/To leave matcher a false non-match rate of at most 0%\n.*\n nfiq1 <= 3 33.3%/);
  expect(text).toContain(' <= 5 0.0% 0 33.33% 6 of 18 * 0%');
  expect(figures(cwd, ...args)[0].answers[0]).toMatchObject({ reject: 0.35, row: { threshold: 3, rejectedImages: 6 } });
});

it('says in one sentence which score is better', () => {
  const sentence = (gain, interval) => verdict('a', { over: 'b', gain, interval });
  expect(sentence(0.1, [0.05, 0.2])).toBe('a is better than b, by 0.100 in EDC gain (95% interval 0.050 to 0.200).');
  expect(sentence(-0.1, [-0.2, -0.05])).toBe('b is better than a, by 0.100 in EDC gain (95% interval 0.050 to 0.200).');
  expect(sentence(0.1, [-0.05, 0.2])).toMatch(/^a is ahead of b .* too little/);
  const { stdout } = evaluate(folderOf(TABLES), '.', '--column', 'score', '--against', 'score');
  expect(stdout).toContain('score and score remove the same errors.');
});

it('turns a column round on request', () => {
  const cwd = folderOf({ ...TABLES, 'labels.csv': LABELS.replace(/,(\d+)$/gm, ',-$1') });
  const [{ gain }] = figures(folderOf(TABLES), '.', '--column', 'score');
  expect(gain).toBeGreaterThan(0);
  expect(figures(cwd, '.', '--column', 'score', '--lower-is-better', 'score')[0].gain).toBe(gain);
});

it("marks a model's own threshold in its table", () => {
  expect(evaluate(folderOf(setIn('own')), 'own', '--model', 'xie2010').stdout).toMatch(/>= 25 \(default\) +[\d.]+%/);
});

it('draws the EDC and ROC curves on one page, where names stay text', () => {
  const cwd = folderOf({ ...TABLES, 'pairs.csv': PAIRS.replace('matcher', '<script>') });
  expect(evaluate(cwd, '.', '--column', 'score', '--against', 'nfiq1', '--html', 'c.html').stdout).toContain(
    'EDC gain',
  );
  const page = readFileSync(join(cwd, 'c.html'), 'utf8');
  expect(page).toMatch(/\(EDC\)[\s\S]*<polyline[\s\S]*\(ROC\)[\s\S]*<polyline[\s\S]*Thresholds of score/);
  expect(page.match(/<polyline [^>]*points="([\d.]+,[\d.]+ ){100,}"/g)).toHaveLength(6);
  expect(page).not.toMatch(/<script|NaN|https?:/);
});

it('says when a model was fitted to the images, wherever they lie, and holds them out on request', () => {
  const darker = (bytes) => bytes.map((byte, i) => (i > 20 ? byte * 0.9 : byte));
  const cwd = folderOf({
    ...imagesIn('own'),
    ...setIn('copy'),
    ...setIn('other/own', darker),
    'own/labels.csv': LABELS,
  });
  ridgescore(['train', 'own', '--set', 'xie2010', '--classifier', 'knn', '--folds', '0', '-o', 'm.json'], { cwd });
  for (const format of ['table', 'json', 'html']) {
    const { stdout } = evaluate(cwd, 'copy', '--column', 'score', '--against', 'm.json', '--format', format);
    expect(stdout).toContain('m was fitted to this set');
    expect(stdout).toContain('m (fitted)');
  }
  const [heldOut] = figures(cwd, 'copy', '--model', 'm.json', '--held-out');
  expect(heldOut).toMatchObject({
    name: 'm',
    note: expect.stringContaining('without each of 6 folds split by finger'),
  });
  expect(evaluate(cwd, 'other/own', '--model', 'm.json').stdout).not.toContain('fitted');
});

it.each([
  [['--column', 'nfiq2'], 1, 'expected a column "nfiq2"'],
  [['--column', 'score', '--model', 'default'], 2, 'either --model or --column'],
  [['--column', 'score', '-o', 'pairs.csv'], 2, 'pairs.csv is an input'],
  [['--column', 'score', '--html', 'labels.csv'], 2, 'labels.csv is an input'],
  [['--reject', '5'], 2, 'such as 0.05 or 5%'],
  [['--model', 'cut.json'], 2, 'cut.json is not a usable model file'],
  [['--model', 'newer.json'], 2, 'upgrade ridgescore'],
  [[], 1, 'row 2: expected the image "1_0.pgm"'],
])('refuses %j', (args, status, message) => {
  const cwd = folderOf({ ...TABLES, 'cut.json': '{"format":1,"na', 'newer.json': '{"format":2}' });
  expect(evaluate(cwd, '.', ...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

it.each([
  ['a row of totals', `${LABELS}\nTotal,,54,963`, `row 20: expected an image's file name, but got "Total"`],
  ['an empty column', LABELS.replace(/,\d+$/gm, ','), 'expected numbers in column "score"'],
])('does not judge %s', (_, labels, message) => {
  const { status, stderr } = evaluate(folderOf({ ...TABLES, 'labels.csv': labels }), '.', '--column', 'score');
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

describeShared('evaluate on the benchmark sets', () => {
  const data = join(SHARED, 'data');

  it("gives sets.csv's gains of NFIQ 1 and NFIQ 2 to three decimals", () => {
    const qualities = figures(data, '.', '--column', 'nfiq1', '--against', 'nfiq2');
    const listed = readDataSets(data).map(({ about }) => about);
    expect(qualities.map(({ gain }) => gain.toFixed(3))).toEqual(['0.224', '0.344']);
    for (const { name, sets } of qualities) {
      expect(sets.map(({ gain }) => gain)).toEqual(listed.map((row) => expect.closeTo(Number(row[`${name}_gain`]), 3)));
    }
  });

  it('judges a shipped model as it is, where a refit to a part of its data would be another model', () => {
    const [asked, unasked] = [['--held-out'], []].map((args) => figures(data, 'fvc2002-db3-b', ...args)[0]);
    expect(asked).toEqual(unasked);
    expect(asked.note).toContain('judged as it is shipped');
  });

  it.each(['default', 'xie2010'])('says that %s was fitted to them', (model) => {
    expect(evaluate(data, 'fvc2002-db3-b', '--model', model).stdout).toContain(`${model} was fitted to this set`);
  });
});
