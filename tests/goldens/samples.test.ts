import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GOLDENS, measureSamples } from '../../research/goldens/samples.ts';

it("gives the samples' features and scores exactly (npm run goldens renews them)", async () => {
  expect(await measureSamples()).toEqual(JSON.parse(readFileSync(GOLDENS, 'utf8')));
});
