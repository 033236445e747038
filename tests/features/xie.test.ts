import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { XIE_SETS } from '../../src/features/xie.ts';
import { createScorer } from '../../src/index.ts';
import { featureSet } from '../../src/models/index.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { anyImage, pixel } from '../support/images.ts';
import { describeShared, SHARED } from '../support/shared.ts';

const scorer = await createScorer();
const print = synthesizePrint({ seed: 3, width: 301, height: 240 });

function measure(image, set, parameters) {
  const extractor = featureSet(set, parameters);
  const values = scorer.features(image, extractor);
  return Object.fromEntries(extractor.names.map((name, i) => [name, values[i]]));
}

it('gives finite values for any image', async () => {
  const flat = { width: 64, height: 64, data: new Uint8Array(64 * 64).fill(255) };
  await fc.assert(
    fc.property(fc.oneof(anyImage(70), fc.constant(flat)), (image) =>
      Object.keys(XIE_SETS).every((set) => scorer.features(image, featureSet(set)).every(Number.isFinite)),
    ),
  );
});

it('measures a crop as it would the central part alone', () => {
  const data = Uint8Array.from({ length: 256 * 240 }, (_, i) => pixel(print, 22 + (i % 256), i >> 8));
  expect(measure(print, 'xie2010-all', { crop: 256 })).toEqual(
    measure({ data, width: 256, height: 240 }, 'xie2010-all'),
  );
});

it('gives only the measures asked for', () => {
  const all = measure(print, 'xie2010-all');
  expect(measure(print, 'xie2010', { measures: 'LOQ+cm' })).toEqual({ f5: all.f5, f6: all.f6 });
  expect(measure(print, 'xie2010-original', { measures: 'ocl' })).toEqual({ mean_ocl: all.mean_ocl });
});

it('parts the histogram of certainties at the thresholds', () => {
  const steps = Object.values(measure(print, 'xie2010-histogram'));
  const share = (from, to) => expect.closeTo(steps.slice(from, to).reduce((a, b) => a + b));
  expect(measure(print, 'xie2010', { thresholds: [0.2, 0.7, 0.9] })).toMatchObject({
    f2: share(20, 70),
    f3: share(70, 90),
    f4: share(90, 100),
    f6: measure(print, 'xie2010').f6,
  });
});

it.each([{ crop: 8 }, { thresholds: [0.4, 0.1, 0.8] }, { thresholds: [0.4] }, { measures: 'snr' }, { corp: 256 }])(
  'refuses the parameters %j',
  (parameters) => expect(() => featureSet('xie2010', parameters)).toThrow(`at ${Object.keys(parameters)[0]}`),
);

describeShared('the reference features', () => {
  it('agree to 1e-4, the jump counts exactly', async () => {
    const rows = parse(readFileSync(join(SHARED, 'data/xie-2010-features.csv')), { columns: true });
    expect(rows).toHaveLength(18);
    for (const { image, ...expected } of rows) {
      const found = measure((await decode(readFileSync(join(SHARED, 'data', image))))[0], 'xie2010-all');
      for (const name in expected) expect(found[name], `${name} of ${image}`).toBeCloseTo(Number(expected[name]), 4);
    }
  });
});
