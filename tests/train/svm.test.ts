import MlSvm from 'ml-svm';
import { expect, it, vi } from 'vitest';
import { standardised } from '../../src/classifiers/stored.ts';
import { svm } from '../../src/classifiers/svm.ts';
import { scaled } from '../../src/models/model.ts';
import { KERNEL_NAMES, loadLibsvm } from '../../src/train/trainers/svm/libsvm.ts';
import { trainSvm } from '../../src/train/trainers/svm/trainer.ts';
import { libsvmGrades } from '../support/libsvm.ts';
import { clouds } from '../support/training.ts';

const gradesOf = (classifier, rows) => rows.map(svm(classifier, 3)).map(({ grade }) => grade);
const unseen = clouds(2);

it('loads LIBSVM without a word or a trace', async () => {
  const warn = vi.spyOn(console, 'warn');
  const before = [fetch, process.listeners('unhandledRejection')];
  await loadLibsvm();
  expect([fetch, process.listeners('unhandledRejection')]).toEqual(before);
  expect(warn).not.toHaveBeenCalled();
});

it.each(KERNEL_NAMES)('learns with the %s kernel, and its stored model answers as LIBSVM does', async (kernel) => {
  const data = clouds(1);
  const { classifier, chosen } = await trainSvm(data, 1, { kernel });
  const grades = gradesOf(JSON.parse(JSON.stringify(classifier)), unseen.rows);
  expect(grades).toEqual(await libsvmGrades(data, chosen, unseen.rows));
  expect(grades.filter((grade, i) => grade === unseen.labels[i]).length).toBeGreaterThan(0.8 * grades.length);
  expect(classifier.vectors.length === 0).toBe(kernel === 'linear');
});

it('parts two classes as LIBSVM does, and as ml-svm does with its own RBF kernel', async () => {
  const data = clouds(1, { bad: 30, good: 40 });
  const { classifier, chosen } = await trainSvm(data, 1, {});
  const [{ weights, bias }] = classifier.machines;
  const options = { kernel: 'rbf', kernelOptions: { sigma: (2 * chosen.gamma) ** -0.5 }, whitening: false };
  const X = classifier.vectors;
  const plain = MlSvm.load({ options, X, Y: weights.map(Math.sign), alphas: weights.map(Math.abs), b: bias });
  const grades = gradesOf(classifier, unseen.rows);
  expect(grades).toEqual(await libsvmGrades(data, chosen, unseen.rows));
  const signs = unseen.rows.map((row) => plain.predictOne(standardised(row, classifier.scaling)));
  expect(grades).toEqual(signs.map((sign) => (sign > 0 ? 'good' : 'bad')));
});

it('gives a score that rises with quality and agrees with the grade', async () => {
  const { classifier, scale, grades } = await trainSvm(clouds(1), 1, {});
  const line = Array.from({ length: 81 }, (_, i) => Float64Array.of((i - 40) / 1e4, 0, 7)).map(svm(classifier, 3));
  const scores = line.map(({ output }) => Math.round(scaled(scale, output)));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(new Set(scores).size).toBeGreaterThan(40);
  const byScore = scores.map((score) => (score >= grades.good ? 'good' : score >= grades.medium ? 'medium' : 'bad'));
  expect(line.map(({ grade }) => grade)).toEqual(byScore);
});

it('finds more of a rare class as the balance rises', async () => {
  const data = clouds(3, { medium: 300, bad: 6 });
  const found = async (balance) =>
    gradesOf((await trainSvm(data, 1, { balance })).classifier, unseen.rows).filter((grade) => grade === 'bad').length;
  expect(await found(1)).toBeGreaterThan(await found(0));
});

it('fits the same model twice, and fits two images of one finger', async () => {
  expect(await trainSvm(clouds(1), 5, {})).toEqual(await trainSvm(clouds(1), 5, {}));
  const pair = clouds(1, { good: 1, bad: 1 });
  expect(gradesOf((await trainSvm(pair, 1, {})).classifier, pair.rows)).toEqual(pair.labels);
});

it.each([{ kernel: 'cubic' }, { balance: 2 }, { gamma: 1 }])('refuses the options %j', (options) =>
  expect(trainSvm(unseen, 1, options)).rejects.toThrow(`at ${Object.keys(options)[0]}`),
);

it.each([
  ['a lost vector', (stored) => stored.vectors.pop()],
  ['a short vector', (stored) => stored.vectors[0].pop()],
  ['a lost machine', (stored) => stored.machines.pop()],
  ['a repeated class', (stored) => stored.classes.fill('good')],
  ['a weight that is no number', (stored) => stored.machines[0].weights.fill(null)],
  ['an unknown kernel', (stored) => Object.assign(stored.kernel, { name: 'cubic' })],
])('refuses a model with %s', async (_, damage) => {
  const { classifier } = await trainSvm(unseen, 1, {});
  damage(classifier);
  expect(() => svm(classifier, 3)).toThrow(expect.objectContaining({ code: 'invalid-model' }));
});
