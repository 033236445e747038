import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_RECIPE } from '../../research/models/default.ts';
import { storedCorpus } from '../../src/datasets/stored-corpus.ts';
import { readDataSets } from '../../src/datasets/stored-sets.ts';
import { crossValidate, imageFolds } from '../../src/train/fit.ts';
import { describeShared, SHARED } from '../support/shared.ts';

describeShared("the default model's recipe", () => {
  it('gains at least 0.42 on sensors that it was not fitted to', async () => {
    const sets = readDataSets(join(SHARED, 'data'));
    const { gain } = await crossValidate(DEFAULT_RECIPE, storedCorpus(sets), imageFolds(sets, 'set', 1));
    expect(gain).toBeGreaterThanOrEqual(0.42);
  }, 180_000);
});
