import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readDataSets } from '../../src/datasets/stored-sets.ts';
import { matcherLabels } from '../../src/train/index.ts';
import { describeShared, SHARED } from '../support/shared.ts';

describeShared('the benchmark sets', () => {
  const sets = readDataSets(join(SHARED, 'data'));

  it('have 23 poor images of 1,478 by equation 4', () => {
    const labels = sets.flatMap((set) => matcherLabels(set, { measure: 'labati' })).filter(Boolean);
    expect([labels.filter((label) => label === 'bad').length, labels.length]).toEqual([23, 1478]);
  });
});
