import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LABATI_SETS } from '../../src/features/labati.ts';
import { createScorer } from '../../src/index.ts';
import { featureSet } from '../../src/models/index.ts';
import { blurred, synthesizePrint } from '../../synth/index.ts';
import { anyImage } from '../support/images.ts';

const scorer = await createScorer();
const print = synthesizePrint({ seed: 3 });

function valuesOf(image, set, parameters) {
  const extractor = featureSet(set, parameters);
  const values = scorer.features(image, extractor);
  return Object.fromEntries(extractor.names.map((name, i) => [name, values[i]]));
}

/** Level ridges, 9 pixels apart, in a rectangle on white. */
const stripes = {
  width: 256,
  height: 320,
  data: Uint8Array.from({ length: 256 * 320 }, (_, i) => {
    const [x, y] = [i % 256, i >> 8];
    return x >= 48 && x < 208 && y < 288 ? 128 + 100 * Math.cos((2 * Math.PI * y) / 9) : 255;
  }),
};

it('has six textures in four variants, on the grids of Table II', () => {
  const counts = Object.keys(LABATI_SETS).map((name) => featureSet(name).names.length);
  expect(counts).toEqual([
    18, 53, 35, 38, 32, 53, 35, 56, 36, 103, 67, 70, 108, 84, 84, 87, 36, 19, 39, 31, 9, 12, 12, 15,
  ]);
});

it('gives a finite value for each distinct name, for any image', async () => {
  const side = fc.integer({ min: 1, max: 6 });
  const image = fc.oneof(
    anyImage(),
    anyImage().map((noise) => ({ ...noise, data: noise.data.fill(255) })),
  );
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(LABATI_SETS)), side, side, image, (set, rows, columns, image) => {
      const extractor = featureSet(set, { rows, columns });
      const values = scorer.features(image, extractor);
      expect(values.filter(Number.isFinite)).toHaveLength(new Set(extractor.names).size);
    }),
    { numRuns: 150 },
  );
});

it('answers to level ridges with the filter at 0 degrees, and with gradients at 90', () => {
  const gabor = valuesOf(stripes, 'gabor-c3');
  // Half the amplitude passes, and a cosine's mean absolute deviation is 2 / pi of its amplitude.
  expect(gabor['gabor0-r2c2']).toBeCloseTo(100 / Math.PI, 0);
  expect(gabor['gabor90-r2c2']).toBeLessThan(0.1);
  expect([gabor['region-length'], gabor['region-width']]).toEqual([288, 160]);
  expect(gabor['region-eccentricity']).toBeCloseTo(Math.sqrt(1 - (160 / 288) ** 2), 6);
  expect(valuesOf(stripes, 'hog-1', { bins: 5 })['hog3-r2c2']).toBe(1);
  expect(valuesOf(stripes, 'hog-std-1', { bins: 5 })['hog-std-r2c2']).toBeCloseTo(0.4, 9);
});

it("takes Gabor-std over a cell's four angles, so that blur lowers it", () => {
  const gabor = valuesOf(print, 'gabor-c1', { rows: 6, columns: 6 });
  const cell = [-45, 0, 45, 90].map((angle) => gabor[`gabor${angle}-r3c3`]);
  const mean = cell.reduce((a, b) => a + b) / 4;
  const sharp = valuesOf(print, 'gabor-std-1')['gabor-std-r3c3'];
  expect(sharp).toBeCloseTo(Math.hypot(...cell.map((value) => value - mean)) / 2, 9);
  expect(valuesOf(blurred(print, 1, 1), 'gabor-std-1')['gabor-std-r3c3']).toBeLessThan(sharp / 2);
});

it("counts a print's minutiae", () => {
  const values = valuesOf(print, 'hog-std-2');
  expect(values.minutiae).toBeGreaterThan(10);
  expect(values['minutia-quality-mean']).toBeGreaterThan(values['minutia-quality-sd']);
});

it.each([
  ['gabor-a1', { rows: 7 }, /rows/],
  ['gabor-a1', { columns: 0 }, /columns/],
  ['gabor-a1', { bins: 9 }, /bins/],
  ['gabor-a1', { sigma: 5 }, /sigma/],
  ['hog-1', { sigma: 3 }, /sigma/],
  ['hog-1', { bins: 2 }, /bins/],
  ['hog-1', { bins: 13 }, /bins/],
])('refuses %s with %j', (set, parameters, message) => {
  expect(() => featureSet(set, parameters)).toThrow(message);
});
