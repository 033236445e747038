import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pairCounts, planPairs } from '../../src/datasets/pair-plan.ts';
import { foldsByGroup, imageFolds, randomFolds } from '../../src/train/index.ts';
import { matchedSet } from '../support/training.ts';

const anyFingers = fc.array(fc.nat(12).map(String), { minLength: 1, maxLength: 50, size: 'max' });

it('puts each image in one fold, with all of its finger', async () => {
  await fc.assert(
    fc.property(anyFingers, fc.integer({ min: 2, max: 10 }), fc.nat(), (fingers, count, seed) => {
      const folds = foldsByGroup(fingers, count, seed);
      const distinct = new Set(fingers).size;
      expect(folds.flat().sort((a, b) => a - b)).toEqual([...fingers.keys()]);
      expect(folds.filter(({ length }) => length > 0)).toHaveLength(Math.min(count, distinct));
      expect(folds.flatMap((fold) => [...new Set(fold.map((i) => fingers[i]))])).toHaveLength(distinct);
    }),
  );
});

it('draws even folds by the seed', () => {
  expect(randomFolds(23, 4, 1).map(({ length }) => length)).toEqual([6, 6, 6, 5]);
  expect(randomFolds(23, 4, 1)).toEqual(randomFolds(23, 4, 1));
  expect(randomFolds(23, 4, 1)).not.toEqual(randomFolds(23, 4, 2));
});

it("leaves out one fold's sets together, and keeps apart two sets' fingers of one name", () => {
  const sets = ['x', 'y', 'x'].map((fold, i) => ({ ...matchedSet(i, 1), fold }));
  expect(imageFolds(sets, 'set', 1).map(String)).toEqual(['0,1,2,3,8,9,10,11', '4,5,6,7']);
  expect(imageFolds(sets, 'finger', 1)).toHaveLength(3);
  expect(imageFolds(sets, 'random', 1)).toHaveLength(10);
});

it('plans every mated pair once, and as many others as are asked for and exist', async () => {
  await fc.assert(
    fc.property(anyFingers, fc.nat(400), fc.boolean(), (fingers, nonMated, self) => {
      const pairs = planPairs(fingers, { nonMated, seed: 1, self });
      const mated = fingers.flatMap((finger, a) => fingers.slice(a + +!self).filter((other) => other === finger));
      expect(new Set(pairs.map(({ a, b }) => `${a} ${b}`)).size).toBe(pairs.length);
      expect(pairs.every(({ a, b, mated }) => a <= b && mated === (fingers[a] === fingers[b]))).toBe(true);
      expect(pairs.filter((pair) => pair.mated)).toHaveLength(mated.length);
      expect(pairs).toHaveLength(mated.length + Math.min(nonMated, pairCounts(fingers).nonMated));
    }),
  );
});
