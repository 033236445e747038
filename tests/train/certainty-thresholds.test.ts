import { expect, it } from 'vitest';
import { featureSet } from '../../src/models/index.ts';
import { bestThresholds, searchThresholds } from '../../src/train/trainers/certainty-thresholds.ts';

/** A histogram that lies above the flat one up to the first crossing, below it up to the second, and so on. */
function crossingAt(...crossings) {
  const heights = Array.from({ length: 100 }, (_, i) => (crossings.filter((at) => at <= i).length % 2 ? 0.5 : 1.5));
  return heights.map((height) => height / heights.reduce((a, b) => a + b));
}
const flat = crossingAt();

it('puts the thresholds where the histograms cross', () => {
  expect(bestThresholds(crossingAt(12, 55, 93), flat)).toEqual([0.12, 0.55, 0.93]);
});

it("leaves a threshold that makes no difference at the paper's", () => {
  expect(bestThresholds(crossingAt(70), flat)).toEqual([0.01, 0.4, 0.7]);
});

it('sets good against bad, on the crop of the feature set', async () => {
  const measure = async ({ parameters }) =>
    parameters.crop === 128 ? [crossingAt(10, 20, 30), crossingAt(5, 50, 60), flat] : [];
  const extractor = featureSet('xie2010', { crop: 128 });
  const found = await searchThresholds({ extractor, labels: ['good', 'medium', 'bad'], measure });
  expect(found).toEqual({ thresholds: [0.1, 0.2, 0.3] });
});

it('refuses a feature set with no thresholds', () =>
  expect(searchThresholds({ extractor: featureSet('ridge') })).rejects.toThrow('but got "ridge"'));
