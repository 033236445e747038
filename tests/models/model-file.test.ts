import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLASSIFIERS } from '../../src/classifiers/all.ts';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { loadModel } from '../../src/models/index.ts';
import { rate } from '../../src/models/model.ts';
import { noiseImage } from '../support/images.ts';

/**
 * What the files in format-1/ make of three images. They stand for the models that users keep, so neither they nor
 * these answers may ever change: a feature set or classifier that must behave otherwise needs a new name.
 */
const FROZEN = {
  linear: '47 medium, 18 bad, 0 bad',
  network: '100 good, 43 medium, 0 bad',
  neighbours: '100 good, 50 medium, 0 bad',
  'discriminant-linear': '93 good, 13 medium, 16 medium',
  'discriminant-quadratic': '96 good, 46 medium, 10 bad',
  'gaussian-process': '100 good, 50 medium, 0 bad',
  'svm-linear': '90 good, 36 medium, 2 bad',
  'svm-polynomial': '90 good, 42 medium, 2 bad',
  'svm-rbf': '90 good, 37 medium, 2 bad',
  'svm-sigmoid': '90 good, 37 medium, 2 bad',
};

/** Those on `ridge`, which measures a finger's ridges alone. They score the samples within 5 points of these. */
const FROZEN_ON_PRINTS = {
  ridge: { good: 100, dry: 100 },
  'ridge-default-1': { good: 86, dry: 51, wet: 19, noisy: 80 },
};
const FROZEN_NAMES = Object.keys({ ...FROZEN, ...FROZEN_ON_PRINTS });

const FOLDER = join(import.meta.dirname, 'format-1');
const read = (name) => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
const refusal = (text = '') =>
  expect.objectContaining({ code: 'invalid-model', message: expect.stringContaining(text) });

function ringsInNoise(share) {
  const noise = noiseImage(200, 200, 1);
  const ring = (i) => 100 * Math.sin(0.7 * Math.hypot((i % 200) - 90, i / 200 - 110));
  return { ...noise, ppi: 500, data: noise.data.map((grey, i) => 128 + (1 - share) * ring(i) + share * (grey - 128)) };
}

/** Each place in `value` that holds a field or an element, as its container and key. */
function places(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}

it('has a frozen file for each type of classifier', () => {
  const names = readdirSync(FOLDER).map((name) => name.replace('.json', ''));
  expect(names.sort()).toEqual(FROZEN_NAMES.toSorted());
  expect(new Set(names.map((name) => read(name).classifier.type))).toEqual(new Set(Object.keys(CLASSIFIERS)));
});

it.each(Object.entries(FROZEN))('opens the frozen %s model, and gives its answers', async (name, expected) => {
  const model = loadModel(read(name));
  const scorer = await createScorer({ model });
  const answers = [0.1, 0.48, 0.8].map((share) => rate(model, scorer.features(ringsInNoise(share))));
  expect(answers.map(({ score, grade }) => `${score} ${grade}`).join(', ')).toBe(expected);
});

it.each(Object.entries(FROZEN_ON_PRINTS))(
  'opens the frozen %s model, and gives nearly its answers',
  async (name, scores) => {
    const model = loadModel(read(name));
    const scorer = await createScorer({ model });
    for (const [sample, score] of Object.entries(scores)) {
      const [image] = await decode(readFileSync(new URL(`../../samples/${sample}.png`, import.meta.url)));
      expect(Math.abs(rate(model, scorer.features(image)).score - score), sample).toBeLessThanOrEqual(5);
    }
  },
);

it.each(FROZEN_NAMES)('refuses the %s model with a null in any place', (name) => {
  const file = { ...read(name), provenance: {} };
  for (const [container, key] of places(file)) {
    const kept = container[key];
    container[key] = null;
    expect(() => loadModel(file), key).toThrow(refusal());
    container[key] = kept;
  }
});

it.each(Object.keys(FROZEN))('refuses the %s weights for another number of features', (name) => {
  const features = { set: 'xie2010-all', parameters: {} };
  expect(() => loadModel({ ...read(name), features })).toThrow(refusal("the model's classifier"));
});

it.each([
  [{ format: 2, classifier: 'anything' }, 'the newer format 2: upgrade ridgescore'],
  [{ format: undefined }, 'at format'],
  [
    {
      scale: [
        [0, 0],
        [0, 100],
      ],
    },
    'Expected rising points',
  ],
  [{ minScore: 101 }, 'at minScore'],
  [{ classifier: { type: 'constructor' } }, 'but got "constructor"'],
  [{ features: { set: 'later2030', parameters: {} } }, 'but got "later2030"'],
])('refuses a model with %j', (change, message) => {
  expect(() => loadModel({ ...read('linear'), ...change })).toThrow(refusal(message));
});

it('points to loadModel for a file whose code the main entry does not hold', () =>
  expect(createScorer({ model: read('svm-rbf') })).rejects.toThrow(refusal('loadModel from ridgescore/models')));

it('passes over fields that it does not know', () => {
  expect(loadModel({ ...read('linear'), owner: 'site 4' }).file).toEqual(read('linear'));
});
