import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { mean } from '../../src/math/statistics.ts';
import { loadModel } from '../../src/models/index.ts';
import { ridgescore, startRidgescore } from '../support/cli.ts';
import { imagesIn, LABELS, PAIRS, setIn } from './data-files.ts';
import { folderOf, jsonRows } from './files.ts';

const QUICK = ['--set', 'xie2010', '--classifier', 'ldc'];
const text = (cwd, path) => readFileSync(join(cwd, path), 'utf8');

function train(files, ...args) {
  const cwd = folderOf(files);
  return { cwd, ...ridgescore(['train', ...args], { cwd }) };
}

it('prints held-out figures, and writes a model that the command and the library load alike', async () => {
  const { cwd, status, stdout, stderr } = train(setIn('own'), 'own', '--set', 'xie2010', '-o', 'site.json');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Cross-validated on 6 folds split by finger');
  expect(stdout).toMatch(/good +medium +bad +recall\n +good( +\d){3} +[\d.]+%/);
  const [, accuracy] = /accuracy ([\d.]+)% \(the commonest class alone gives 33.3%\)/.exec(stdout);
  expect(Number(accuracy)).toBeGreaterThan(80);
  const [row] = jsonRows(
    ridgescore(['own/images/1_0.pgm', '--model', 'site.json', '--format', 'jsonl'], { cwd }).stdout,
  );
  const scorer = await createScorer({ model: loadModel(JSON.parse(text(cwd, 'site.json'))) });
  const { score } = scorer.assess((await decode(readFileSync(join(cwd, row.file))))[0]);
  expect(row).toMatchObject({ model: 'site', grade: 'good', score });
});

it.each([
  [['own/pairs.csv', '--poor-share', '0.34'], { from: 'matcher', poorShare: 0.34 }],
  [['own', '--labels', 'NFIQ1'], { from: 'column', column: 'nfiq1' }],
  [['own', '--scores', 'score', '--poor-share', '0.34'], { from: 'scores', column: 'score', poorShare: 0.34 }],
])('learns from %j', (args, labels) => {
  const { provenance } = JSON.parse(train(setIn('own'), ...args, ...QUICK, '-o', '-').stdout);
  expect(provenance.recipe.labels).toEqual(labels);
  expect(provenance.validation.accuracy).toBeGreaterThan(0.75);
});

it.each([
  [['own/pairs.csv'], 'tuned from the default model'],
  [['own/pairs.csv', '--classifier', 'linear'], 'linear on the ridge'],
  [['own/labels.csv'], 'svm on the ridge'],
])("fits the default model's features to %j, and compares it with the default", (args, description) => {
  const { cwd, stdout } = train(setIn('own'), ...args, '--folds', '2');
  expect(stdout).toContain(description);
  expect(stdout).toMatch(/where default rejects \d+.*Held out, against the default/s);
  const scored = ridgescore(['own/images', '--model', 'model.json', '--format', 'jsonl'], { cwd });
  const scores = jsonRows(scored.stdout).map(({ score }) => score);
  const meanAt = (level) => mean(scores.filter((_, i) => i % 3 === level));
  expect(meanAt(0)).toBeGreaterThan(meanAt(2) + 5);
});

it('fits the same model to a table that a spreadsheet saved on another system', () => {
  const saved = `\ufeff${LABELS.toUpperCase().replaceAll(',', ';').replaceAll('\n', '\r\n;;;\r\nCAFE\u0301\\')}\r\n`;
  const [clean, other] = [
    train({ 'labels.csv': LABELS, ...imagesIn('images') }, '.', ...QUICK, '-o', '-'),
    train({ 'Labels.CSV': saved, ...imagesIn('café') }, '.', ...QUICK, '-o', '-'),
  ];
  expect(other.stderr).toBe(clean.stderr);
  expect(JSON.parse(other.stdout).classifier).toEqual(JSON.parse(clean.stdout).classifier);
});

it.each([
  ['a missing image', { 'own/labels.csv': `${LABELS}\nlost.pgm,good` }, /row 20: expected the image "lost.pgm"/],
  ['a damaged image', { 'own/images/1_1.pgm': 'P5\n9 9\n255\n' }, /row 3: 1_1.pgm: /],
  ['an unknown label', { 'own/labels.csv': LABELS.replace('bad', 'awful') }, /row 4: .* but got "awful"/],
  [
    'a single class',
    { 'own/labels.csv': LABELS.replace(/bad|medium/g, 'good') },
    /row 2 to .*row 19: .*every image is good/,
  ],
])('names the row of %s, and leaves the old model as it was', (_, change, message) => {
  const { cwd, status, stderr } = train(
    { ...setIn('own'), ...change, 'm.json': 'old' },
    'own',
    ...QUICK,
    '-o',
    'm.json',
  );
  expect(stderr).toMatch(message);
  expect([status, text(cwd, 'm.json'), readdirSync(cwd)]).toEqual([1, 'old', ['m.json', 'own']]);
});

it('overwrites no input under any name, and no model unasked', () => {
  const files = { ...setIn('own'), 'own/list.txt': LABELS, 'model.json': 'old' };
  const cwd = folderOf(files);
  symlinkSync('own/pairs.csv', join(cwd, 'pairs.json'));
  symlinkSync('own/images/1_0.pgm', join(cwd, 'image.json'));
  for (const path of ['own/list.txt', 'own/labels.csv', 'own/images/1_0.pgm', 'pairs.json', 'image.json', undefined]) {
    const { status, stderr } = ridgescore(['train', 'own/list.txt', ...QUICK, ...(path ? ['-o', path] : [])], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(path ?? 'model.json exists')]);
  }
  for (const path in files) expect(readFileSync(join(cwd, path)).equals(Buffer.from(files[path])), path).toBe(true);
});

it('leaves nothing behind when it is stopped', async () => {
  const cwd = folderOf({ ...setIn('own'), 'm.json': 'old' });
  const slow = ['--set', 'xie2010', '--classifier', 'network', '--option', 'epochs=30000'];
  const env = { ...process.env, NODE_OPTIONS: `--require "${join(import.meta.dirname, '../support/when-busy.cjs')}"` };
  const child = startRidgescore(['train', 'own', ...slow, '-o', 'm.json'], { cwd, env });
  expect(String(await once(child.stderr, 'data'))).toBe('busy\n');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect([text(cwd, 'm.json'), readdirSync(cwd)]).toEqual(['old', ['m.json', 'own']]);
});

it('quotes no accuracy that it could not hold out', () => {
  const two = { ...imagesIn('.'), 'labels.csv': 'image,label\n1_0.pgm,good\n2_2.pgm,bad' };
  const [tooFew, unasked] = [train(two, '.', ...QUICK), train(setIn('own'), 'own', ...QUICK, '--folds', '0')];
  expect(tooFew.stderr).toContain('the model is not validated');
  for (const { status, stdout } of [tooFew, unasked])
    expect([status, stdout]).toEqual([0, expect.not.stringContaining('%')]);
});

it('holds out whole sets where there are three, and admits when it knows no fingers', () => {
  const three = { 'sets.csv': 'set\na\nb\nc', ...setIn('a'), ...setIn('b'), ...setIn('c') };
  expect(train(three, '.', ...QUICK).stdout).toContain('3 folds of whole sets');
  const unnamed = Object.entries({ ...imagesIn('.'), 'labels.csv': LABELS }).map(([path, content]) => [
    path.replace('_', ''),
    content === LABELS ? LABELS.replaceAll('_', '') : content,
  ]);
  expect(train(Object.fromEntries(unnamed), '.', ...QUICK).stdout).toContain('random folds, which may share fingers');
});

it("searches for thresholds, and takes no shipped model's name", () => {
  const { cwd, stdout } = train(
    setIn('own'),
    'own',
    ...QUICK,
    '--search',
    'thresholds',
    '--folds',
    '2',
    '-o',
    'default.json',
  );
  const { name, features } = JSON.parse(text(cwd, 'default.json'));
  expect(name).toBe('own-default');
  expect(features.parameters.thresholds).not.toEqual([0.01, 0.4, 0.8]);
  expect(stdout).toContain(JSON.stringify(features.parameters.thresholds));
});

it.each([
  [['--classifier', 'forest'], 'for --classifier'],
  [['--set', 'xie2010', '--option', 'kernel=cubic'], 'at kernel'],
  [['--folds', '1'], 'at least 2'],
  [['--labels', 'label', '--matcher', 'matcher'], 'only one of'],
])('refuses %j', (args, message) => {
  const { status, stderr } = train({ 'labels.csv': LABELS, 'pairs.csv': PAIRS, ...imagesIn('.') }, '.', ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it("fits a back end's scores on their own scale, and tells how near it comes held out", () => {
  const args = ['--set', 'iso29794-4', '--classifier', 'gp', '--scores', 'score', '--option', 'gate=40'];
  const { cwd, stdout } = train(setIn('own'), 'own', ...args, '-o', 'gate.json');
  expect(stdout).toMatch(/by finger\n {2}off by [\d.]+ points on average; agrees on "40 or more" for [\d.]+%\n$/);
  const { minScore, provenance } = JSON.parse(text(cwd, 'gate.json'));
  // Always answering the mean would be off by 20.
  expect([minScore, provenance.validation.meanError < 15]).toEqual([40, true]);
  const [row] = jsonRows(
    ridgescore(['own/images/1_2.pgm', '--model', 'gate.json', '--format', 'jsonl'], { cwd }).stdout,
  );
  expect(row.accept).toBe(false);
  expect(ridgescore(['evaluate', 'own', '--model', 'gate.json', '--held-out'], { cwd }).stdout).toContain(
    'was refitted',
  );
});
