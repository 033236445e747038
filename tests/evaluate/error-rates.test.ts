import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { meanEdc, meanRoc } from '../../src/evaluate/curves.ts';
import { createRandom } from '../../src/math/random.ts';
import { edc, eerAfterDiscarding, equalErrorRate, outcomes, roc } from '../../src/train/index.ts';

/** Pair i is of the images 2i and 2i + 1, the mated pairs first. */
function pairsOf(mated, nonMated = []) {
  return [...mated, ...nonMated].map((score, i) => ({
    a: 2 * i,
    b: 2 * i + 1,
    mated: i < mated.length,
    scores: [score],
  }));
}
const range = (count) => [...Array(count).keys()];
const ranked = (count, isError) => range(count).map((quality) => ({ quality, error: isError(quality) }));

describe('outcomes', () => {
  const errorsOf = (scores) => outcomes(pairsOf(scores), 0, []).flatMap(({ error }, i) => (error ? scores[i] : []));

  it('are errors below the score a tenth of the way up, or at it where none is below', () => {
    expect(errorsOf(range(29).reverse())).toEqual([1, 0]);
    expect(errorsOf([3, 3, 3, 4, 5, 6, 7, 8, 9, 9])).toEqual([3, 3, 3]);
  });

  it('take the lower quality, and leave out non-mated pairs and an image against itself', () => {
    const pairs = [...pairsOf([5, 9], [1]), { a: 0, b: 0, mated: true, scores: [99] }];
    expect(outcomes(pairs, 0, [7, 2, 3, 8, 0, 0]).map(({ quality }) => quality)).toEqual([2, 3]);
  });
});

describe('the EDC', () => {
  it('has the steps and gain worked out by hand', () => {
    const { steps, gain } = edc(ranked(10, (i) => i === 0));
    expect(steps.slice(0, 2)).toEqual([
      [0, 0.1],
      [0.1, 0],
    ]);
    expect(gain).toBeCloseTo((0.02 - 0.01) / (0.02 - 0.005));
  });

  it('gains about 1 for a perfect quality, about 0 for a random one, and less for a reversed one', () => {
    const random = createRandom(1);
    expect(edc(ranked(5000, (i) => i < 500)).gain).toBeCloseTo(0.99, 1);
    expect(edc(ranked(50_000, () => random() < 0.1)).gain).toBeCloseTo(0, 1);
    expect(edc(ranked(5000, (i) => i >= 4500)).gain).toBeLessThan(-0.1);
  });

  it('discards equal qualities together, so a constant gains nothing', () => {
    for (const quality of [5, -Infinity]) {
      const { steps, gain } = edc(range(10).map((i) => ({ quality, error: i === 0 })));
      expect([steps, gain]).toEqual([[[0, 0.1]], 0]);
    }
  });

  it('depends on ranks alone, in any order of the pairs', async () => {
    const outcome = fc.record({ quality: fc.nat(9), error: fc.boolean() });
    await fc.assert(
      fc.property(fc.array(outcome, { minLength: 1, maxLength: 60 }), (pairs) => {
        const warped = pairs.map(({ quality, error }) => ({ quality: 2 ** quality - 50, error })).reverse();
        expect(edc(warped)).toEqual(edc(pairs));
      }),
    );
  });
});

describe('the equal error rate', () => {
  it.each([
    [[5, 6], [1, 2], 0],
    [[1, 2], [5, 6], 1],
    [[3, 3], [3, 3], 0.5],
    [[2, 5, 6, 7], [0, 1, 1, 4], 0.25],
    [[5], [], Number.NaN],
  ])('of %j against %j is %d', (mated, nonMated, rate) => {
    expect(equalErrorRate(pairsOf(mated, nonMated), 0)).toBe(rate);
  });

  it('lies on a curve that has both rates at every threshold', async () => {
    const scores = fc.array(fc.nat(20), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.property(scores, scores, (mated, nonMated) => {
        const share = (values, test) => expect.closeTo(values.filter(test).length / values.length, 9);
        const thresholds = [-1, ...new Set([...mated, ...nonMated])].sort((a, b) => a - b);
        expect(roc(pairsOf(mated, nonMated), 0)).toEqual(
          thresholds.map((at) => [share(nonMated, (score) => score > at), share(mated, (score) => score <= at)]),
        );
      }),
    );
  });

  it('falls when the image at fault is discarded, and keeps ties', () => {
    const pairs = pairsOf([2, 5, 6], [1, 4]);
    expect(eerAfterDiscarding(pairs, 0, range(10), 0.1)).toEqual({ eer: 0, discarded: 0.1 });
    expect(eerAfterDiscarding(pairs, 0, Array(10).fill(1), 0.5)).toEqual({ eer: expect.closeTo(1 / 3), discarded: 0 });
  });
});

it('averages curves over the sets that have the matcher', () => {
  const sets = [
    { matchers: ['m'], pairs: pairsOf(range(10), [4.5]) },
    { matchers: ['other'], pairs: pairsOf([1]) },
    { matchers: ['m'], pairs: pairsOf(range(10), [-1]) },
  ];
  const values = [range(22), [], Array(22).fill(1)];
  expect(meanEdc(sets, 'm', values, [0, 0.15]).flat()).toEqual([0, 0.1, 0.15, 0.05]);
  expect(meanRoc(sets, 'm', { values, discard: 0 }, [0.5, 1]).flat()).toEqual([0.5, 0.25, 1, 0]);
});
