import { expect, it } from 'vitest';
import { dot } from '../../src/classifiers/stored.ts';
import { createRandom, normal } from '../../src/math/random.ts';
import { loadModel } from '../../src/models/index.ts';
import { rate } from '../../src/models/model.ts';
import { trainTuned, tuningOf } from '../../src/train/trainers/tuned.ts';

const featureNames = ['trusted', 'ignored', 'still'];
const start = {
  file: { ...loadModel('default').file, classifier: { type: 'linear', weights: [1, 0, 0], bias: 0 } },
  extractor: { names: featureNames },
  predict: ([output]) => ({ output }),
};
const tune = tuningOf(() => start);

/** Matches follow the feature that the start ignores as much as the one that it trusts. The third hardly varies. */
function fingers(count) {
  const random = createRandom(1);
  const rows = Array.from({ length: 4 * count }, () => [normal(random), normal(random)]).map(([a, b]) =>
    Float64Array.of(a, b, 1e-6 * b),
  );
  const pairs = rows.map((row, a) => {
    const b = a % 4 === 3 ? a - 3 : a + 1;
    return { a, b, mated: true, scores: [Math.min(dot([1, 1, 0], row), dot([1, 1, 0], rows[b])) + normal(random)] };
  });
  return { featureNames, rows, groups: rows.map((_, i) => `${i >> 2}`), sets: [{ matchers: ['m'], pairs }] };
}

function rejected({ classifier: { weights, bias }, ...file }, rows) {
  const model = { file, predict: (row) => ({ output: dot(weights, row) + bias }) };
  return rows.filter((row) => rate(model, row).score < file.minScore).length / rows.length;
}

it('moves a little for a few fingers and far for many, and not at all on a feature that hardly varies', () => {
  const [few, many] = [10, 2000].map((count) => tune(fingers(count), 1, { prior: 200 }).classifier.weights);
  expect(few[1] / few[0]).toSatisfy((ratio) => ratio > 0 && ratio < 0.15);
  expect(many[1] / many[0]).toBeGreaterThan(0.6);
  expect(Math.abs(many[2])).toBeLessThan(0.01);
});

it('rejects the share that the start does, unless asked for another', () => {
  const data = fingers(500);
  const usual = rejected(start.file, data.rows);
  expect(usual).toBeGreaterThan(0.01);
  expect(rejected(tune(data, 1, {}), data.rows)).toBeCloseTo(usual, 2);
  expect(Math.abs(rejected(tune(data, 1, { reject: 0.2 }), data.rows) - 0.2)).toBeLessThan(0.01);
});

it('refuses other features, data without pairs, and options that it does not have', () => {
  expect(() => trainTuned(fingers(2), 1, {})).toThrow('expected the features of default');
  expect(() => tune({ ...fingers(2), sets: [] }, 1, {})).toThrow('expected mated pairs');
  expect(() => tune(fingers(2), 1, { decay: 1 })).toThrow('the options of tuned');
});
