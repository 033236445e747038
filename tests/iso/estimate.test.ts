import { describe, expect, it } from 'vitest';
import { createScorer } from '../../src/index.ts';
import { createRandom } from '../../src/math/random.ts';
import { mean } from '../../src/math/statistics.ts';
import { loadModel, nfiq2Estimate } from '../../src/models/index.ts';
import { rate } from '../../src/models/model.ts';
import { fit } from '../../src/train/index.ts';
import { synthesizePrint, wet } from '../../synth/index.ts';
import { setOf, trainingOn } from '../support/training.ts';

it('accepts a clean print from 40, under its own name, and tells why it rejects a wet one', async () => {
  const [scorer, print] = [await createScorer({ model: nfiq2Estimate }), synthesizePrint({ seed: 21 })];
  expect(scorer.minScore).toBe(40);
  expect(scorer.assess(print)).toMatchObject({ accept: true, model: 'nfiq2-estimate' });
  expect(scorer.assess(wet(print, 1, 2))).toMatchObject({ accept: false, hints: expect.arrayContaining(['too-wet']) });
  expect(loadModel('nfiq2-estimate').file).toEqual(nfiq2Estimate.file);
});

describe('a Gaussian process on scores', () => {
  /** A hill in the first feature. The others are noise. */
  const hill = ([x]) => 90 * Math.sin(Math.PI * x);
  const points = (seed) => {
    const random = createRandom(seed);
    return Array.from({ length: 120 }, () => Float64Array.of(random(), 1e3 * random(), random()));
  };
  const fitted = (options, scoreOf = hill) => {
    const labels = ['image,score', ...points(1).map((row, i) => `${i}.png,${scoreOf(row).toFixed(2)}`)].join('\n');
    const change = { labels: { from: 'scores', column: 'score' }, classifier: 'gp', options };
    return fit(...trainingOn([setOf({ labels })], points(1), change));
  };

  it('keeps their scale with a gate, and weighs the feature that matters', async () => {
    const model = loadModel(await fitted({ gate: 40 }));
    expect(mean(points(2).map((row) => Math.abs(rate(model, row).score - hill(row))))).toBeLessThan(5);
    expect(model.file).toMatchObject({ minScore: 40, grades: { medium: 40 } });
    const [first, ...others] = model.file.classifier.steps;
    expect(first).toBeGreaterThan(5 * Math.max(...others));
  });

  it('ranks scores of any range without one, and holds no more images than it may', async () => {
    const model = loadModel(await fitted({ images: 60 }, (row) => 9 * hill(row)));
    const [foot, slope, top] = [0.02, 0.25, 0.5].map((x) => rate(model, Float64Array.of(x, 500, 0.5)).score);
    expect([foot < 20, slope > 30 && slope < 70, top > 80]).toEqual([true, true, true]);
    expect(model.file.classifier.examples).toHaveLength(60);
  });

  it('refuses a gate on scores past 100', async () => {
    await expect(fitted({ gate: 40 }, (row) => 9 * hill(row))).rejects.toThrow('expected scores from 0 to 100');
  });
});
