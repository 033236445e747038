import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { measurePairs } from '../../research/figures/nfiq2.ts';
import { MAX_SIDE } from '../../src/image/limits.ts';
import { createScorer } from '../../src/index.ts';
import { mean, sum } from '../../src/math/statistics.ts';
import { featureSet } from '../../src/models/index.ts';
import { mapImages, readDataSets } from '../../src/train/index.ts';
import { rescaled } from '../../synth/index.ts';
import { anyImage, noiseImage, pixel } from '../support/images.ts';
import { describeShared, SHARED } from '../support/shared.ts';
import { drawn } from './oracles.ts';
import { whorl } from './whorl.ts';

const [scorer, set] = [await createScorer(), featureSet('iso29794-4')];
const measures = (image) => {
  const values = scorer.features({ ppi: 500, ...image }, set);
  return Object.fromEntries(set.names.map((name, i) => [name, values[i]]));
};
const counted = ({ values }) => [...values].filter((value) => !Number.isNaN(value));

it('gives the 65 values that NFIQ 2.3.0 gave for a drawn whorl, in its order', () => {
  const expected = JSON.parse(readFileSync(join(import.meta.dirname, 'whorl-nfiq2.json'), 'utf8'));
  expect(set.names).toEqual(Object.keys(expected));
  expect(Object.values(measures(whorl()))).toEqual(Object.values(expected).map((value) => expect.closeTo(value, 8)));
});

it('gives the maps that the measures are made of', () => {
  const [maps, values] = [scorer.featureMaps(whorl(), set), measures(whorl())];
  for (const name of ['FDA', 'LCS', 'OCL', 'OF']) expect(mean(counted(maps[name]))).toBe(values[`${name}_Bin10_Mean`]);
  expect(mean(counted(maps.MMB))).toBe(values.MMB);
  expect(sum(counted(maps.Coherence))).toBe(values.OrientationMap_ROIFilter_CoherenceSum);
  expect(mean(counted(maps.RVUP))).toBeCloseTo(values.RVUP_Bin10_Mean, 0);
  expect(scorer.featureMaps(whorl())).toEqual({});
});

it("places the maps in the caller's pixels", () => {
  const image = whorl();
  const { MMB, LCS } = scorer.featureMaps(image, set);
  const block = drawn(32, 32, (x, y) => pixel(image, MMB.x + 3 * 32 + x, MMB.y + 2 * 32 + y));
  expect(MMB.values[2 * MMB.columns + 3]).toBe(mean([...block.data]));
  expect(LCS).toMatchObject({ x: MMB.x + 2, y: MMB.y + 2, blockSize: 32 });
  const doubled = scorer.featureMaps({ ...rescaled(image, 2), ppi: 1000 }, set).MMB;
  expect(doubled.blockSize).toBe(64);
  expect(Math.abs(doubled.x - 2 * MMB.x)).toBeLessThanOrEqual(2);
});

it('gives a blank image its grey, and no blocks', () => {
  for (const grey of [0, 128, 255]) {
    const found = Object.entries(measures(drawn(100, 70, () => grey))).filter(([, value]) => value !== 0);
    const greys = grey === 0 ? {} : { MMB: grey, Mu: grey, ImgProcROIArea_Mean: 255 };
    expect(Object.fromEntries(found)).toEqual(greys);
  }
});

it('gives finite values for any image, whatever came before it', async () => {
  const expectResult = (image) => {
    const first = measures(image);
    measures(noiseImage(150, 150, 1));
    expect(measures(image)).toEqual(first);
    expect(Object.values(first).filter((value) => !Number.isFinite(value))).toEqual([]);
  };
  await fc.assert(fc.property(anyImage(110), expectResult), { numRuns: 50 });
  for (const side of [1, 2, 40]) {
    expectResult(noiseImage(MAX_SIDE, side, 1));
    expectResult(noiseImage(side, MAX_SIDE, 1));
  }
  // Signatures that are flat, or whose strongest frequency is the highest.
  for (const grey of [(x) => 200 * (x & 1), (x, y) => 200 * ((x + y) & 1), (x) => x])
    expectResult(drawn(140, 140, grey));
});

describeShared('the ISO measures of real prints', () => {
  it("equal NFIQ 2's, to the six digits that it stored", async () => {
    for (const whole of readDataSets(join(SHARED, 'data'))) {
      const some = { ...whole, images: whole.images.slice(0, 4) };
      const pairs = measurePairs(
        some,
        await mapImages([some], (image) => scorer.features({ ...image, ppi: 500 }, set)),
      );
      expect(pairs).toHaveLength(4 * 65);
      expect(pairs.filter(({ ours, theirs }) => !(Math.abs(ours - theirs) <= 1e-5 * theirs))).toEqual([]);
    }
  });
});
