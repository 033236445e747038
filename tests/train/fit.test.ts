import { expect, it, onTestFinished, vi } from 'vitest';
import { mean } from '../../src/math/statistics.ts';
import { featureSet, loadModel } from '../../src/models/index.ts';
import { rate } from '../../src/models/model.ts';
import {
  columnQualities,
  confusion,
  createCorpus,
  crossValidate,
  fit,
  fittedSets,
  imageFolds,
  recipeOf,
  SEARCHES,
  selectSets,
  setGain,
  TRAINERS,
} from '../../src/train/index.ts';
import { percentileScale } from '../../src/train/trained-model.ts';
import { matchedSet, setOf, trainingOn } from '../support/training.ts';

const sets = [matchedSet(1), matchedSet(2)];
const rowsOf = (column) =>
  sets.flatMap((set) => columnQualities(set, column)).map((x, i) => Float64Array.of(x, i % 7, 1));
const folds = imageFolds(sets, 'finger', 1, 4);

it('validates a useful feature as useful', async () => {
  const { confusion, gain, scores } = await crossValidate(...trainingOn(sets, rowsOf('score')), folds);
  expect(confusion.accuracy).toBeGreaterThan(0.93);
  expect(gain).toBeGreaterThan(0.8 * mean(sets.map((set) => setGain(set, columnQualities(set, 'score')))));
  expect(scores.filter(Number.isInteger)).toHaveLength(240);
});

it('gives no credit for remembering the training images', async () => {
  const rows = rowsOf('chance');
  const training = trainingOn(sets, rows, { classifier: 'knn', options: { k: 1 } });
  const model = loadModel(await fit(...training));
  const labels = rowsOf('score').map(([quality]) => (quality < 0.3 ? 'bad' : 'good'));
  expect(rows.map((row) => rate(model, row).grade)).toEqual(labels);
  expect((await crossValidate(...training, folds)).confusion.accuracy).toBeLessThan(0.7);
});

it("shows a trainer and a search no held-out image, and numbers the pairs by the trainer's rows", async () => {
  const rows = rowsOf('score');
  const trainer = vi.spyOn(TRAINERS, 'ldc');
  const search = vi.spyOn(SEARCHES, 'thresholds').mockResolvedValue({});
  onTestFinished(() => vi.restoreAllMocks());
  await crossValidate(...trainingOn(sets, rows, { search: 'thresholds' }), folds);
  for (const [i, fold] of folds.entries()) {
    const rest = rows.filter((_, place) => !fold.includes(place));
    const [[data], [{ measure, extractor }]] = [trainer.mock.calls[i], search.mock.calls[i]];
    const pairs = data.sets.flatMap((set) => set.pairs);
    expect([data.rows, await measure(extractor)]).toEqual([rest, rest]);
    expect(pairs.filter(({ a, b }) => data.groups[a] === data.groups[b])).toHaveLength(1.5 * rest.length);
  }
});

it('stores a recipe that fits the same model again', async () => {
  const labels = { from: 'matcher', matcher: 'm', poorShare: 0.3 };
  const [recipe, corpus] = trainingOn(sets, rowsOf('score'), { labels, classifier: 'network', options: { hidden: 2 } });
  const file = JSON.parse(JSON.stringify(await fit(recipe, corpus)));
  expect(await fit(recipeOf(file), corpus)).toEqual(file);
});

it('knows the sets that a model was fitted to, under another name too', async () => {
  const file = await fit(...trainingOn(sets, rowsOf('score')));
  const others = [matchedSet(3), { ...sets[1], name: 'copy' }, { ...sets[0], pairs: [] }];
  expect(fittedSets(file, others).map(({ name }) => name)).toEqual(['copy', 'set1']);
});

it('refuses folds that leave one class', () => {
  const training = trainingOn([setOf({ labels: 'image,label\na,good\nb,bad' })], rowsOf('score'));
  return expect(crossValidate(...training, [[0], [1]])).rejects.toThrow('one fold leaves only bad images');
});

it('measures each feature set once, for the whole and its parts', async () => {
  const rows = rowsOf('score');
  const measure = vi.fn(async (wanted) => wanted.map(() => rows));
  const corpus = createCorpus(sets, measure);
  await corpus.measure([featureSet('xie2010'), featureSet('xie2010')]);
  const part = selectSets(corpus, ({ name }) => name === 'set2');
  expect(await part.measure([featureSet('xie2010')])).toEqual([rows.slice(120)]);
  expect(measure.mock.calls.flat(2)).toHaveLength(1);
});

it('counts a confusion matrix, in which medium is sufficient if no label is medium', () => {
  expect(confusion(['good', 'good', 'good', 'bad'], ['medium', 'good', 'bad', 'medium'])).toMatchObject({
    classes: ['good', 'bad'],
    counts: [
      [2, 1],
      [1, 0],
    ],
    accuracy: 0.5,
    recall: [2 / 3, 0],
    baseline: 0.75,
  });
});

it('scales outputs to their percentiles, and a constant to a valid scale', () => {
  expect(percentileScale([...Array(200).keys()])[5]).toEqual([50, 25]);
  expect(percentileScale([2, 2, 2]).flat()).toEqual([2, 0, 5, 100]);
});
