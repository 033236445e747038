import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Scorer } from '../../src/assess/scorer.ts';
import { createScorer, RidgescoreError } from '../../src/index.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { featureSet, loadModel } from '../../src/models/index.ts';
import {
  inverted,
  lowContrast,
  noisy,
  PATTERNS,
  shifted,
  synthesizePrint,
  turned,
  wet,
  withMargins,
} from '../../synth/index.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, poison } from '../support/images.ts';
import { padded } from '../support/scenes.ts';

const scorer = await createScorer();
const prints = PATTERNS.map((pattern, seed) => synthesizePrint({ seed, pattern }));
const [print] = prints;
const everyMeasure = featureSet('ridge-all');

it('accepts a clean print with no hint', () => {
  for (const clean of prints) {
    const assessment = scorer.assess(clean);
    expect(assessment).toEqual({
      score: expect.toSatisfy((score) => Number.isInteger(score) && score > 50 && score <= 100),
      grade: 'good',
      accept: true,
      hints: [],
      model: 'default',
      modelVersion: scorer.model.file.version,
      ppi: 500,
      ppiSource: 'caller',
    });
  }
});

it('scores a print lower the wetter it is', () => {
  const [clean, damp, soaked] = [0, 0.6, 1].map((strength) => scorer.assess(wet(print, strength, 1)).score);
  expect(clean).toBeGreaterThan(damp);
  expect(damp).toBeGreaterThan(soaked);
});

it('gives RGBA the result of its greys, and changes neither', () => {
  const rgba = new Uint8ClampedArray(4 * print.data.length).map((_, i) => (i % 4 === 3 ? 255 : print.data[i >> 2]));
  const unaligned = Buffer.concat([Buffer.of(1, 2, 3), print.data]).subarray(3);
  const wanted = scorer.assess(print, { maps: true });
  for (const data of [rgba, unaligned]) {
    const before = Buffer.from(data);
    expect(scorer.assess({ ...print, data }, { maps: true })).toEqual(wanted);
    expect(before.equals(Buffer.from(data))).toBe(true);
  }
});

it.each([0, 128, 255])('is not moved by margins of grey %d', (grey) => {
  expect(scorer.features(padded(print, [9, 40, 23, 1], grey))).toEqual(scorer.features(print));
});

it.each([
  ['margins of bare platen', (image) => noisy(withMargins(image, 37, 21), 0.02, 1), 3],
  ['a shift of 3 pixels', (image) => shifted(image, 3, -3), 3],
  ['a shift of 8 pixels', (image) => shifted(image, -8, 5), 3],
  ['inversion', inverted, 10],
  ['a quarter turn', turned, 10],
])('hardly moves under %s', (_, change, points) => {
  const moves = prints.map((image) => Math.abs(scorer.assess(change(image)).score - scorer.assess(image).score));
  expect(Math.max(...moves)).toBeLessThanOrEqual(points);
});

it('accepts from minScore up', async () => {
  const { score } = scorer.assess(print);
  expect((await createScorer({ minScore: score })).assess(print)).toMatchObject({ score, accept: true, hints: [] });
  const rejected = (await createScorer({ minScore: score + 1 })).assess(print);
  expect(rejected).toMatchObject({ score, accept: false, hints: ['poor-quality'] });
});

it('measures finite features in any image', async () => {
  const pattern = fc
    .tuple(anyImage(), fc.nat(9), fc.nat(9), fc.integer({ min: 1, max: 20 }), fc.nat(255))
    .map(([size, a, b, period, grey]) => imageOf(size, (x, y) => ((a * x + b * y) % period < period / 2 ? grey : 255)));
  await fc.assert(
    fc.property(fc.oneof(anyImage(), anyImage(40, 4), pattern), fc.constantFrom(undefined, 150, 5000), (image, ppi) =>
      scorer.features({ ...image, ppi }, everyMeasure).every(Number.isFinite),
    ),
    { numRuns: 200 },
  );
});

it('keeps its memory flat, and forgets the image before', async () => {
  const kernels = await loadKernels();
  const own = new Scorer(kernels, loadModel('default'), scorer.minScore);
  const images = [print, noiseImage(333, 77, 1, 4), { ...prints[1], ppi: 1000, ppiSource: 'tag' }, noiseImage(1, 1, 1)];
  const results = (image) => [own.assess(image), own.split(image).length, own.features(image, everyMeasure)];
  const first = images.map(results);
  const bytes = kernels.memoryBytes;
  for (let round = 0; round < 20; round++) {
    poison(kernels, 0xff, bytes >> 1);
    expect([...images].reverse().map(results).reverse()).toEqual(first);
    expect(() => own.assess({ ...noiseImage(6000, 2, 1), ppi: 150 })).toThrow(RidgescoreError);
  }
  expect(kernels.memoryBytes).toBe(bytes);
});

describe('refusals', () => {
  const data = new Uint8Array(12);
  const refusal = (code, words) =>
    expect.objectContaining({ name: 'RidgescoreError', code, message: expect.stringMatching(words) });

  it.each([
    ['nothing', undefined, 'invalid-image', /got undefined/],
    ['a path', 'print.png', 'invalid-image', /decode a file first/],
    ["a file's bytes", Buffer.from('PNG'), 'invalid-image', /got Buffer/],
    ['floats', { data: new Float32Array(12), width: 4, height: 3 }, 'invalid-image', /got Float32Array/],
    ['three bytes a pixel', { data, width: 2, height: 2 }, 'invalid-image', /4 bytes.*16.*got 12/],
    ['no width', { data, width: 0, height: 3 }, 'invalid-image', /got 0 and 3/],
    ['half a pixel', { data, width: 1.5, height: 8 }, 'invalid-image', /got 1.5 and 8/],
    ['too many pixels', { data, width: 6000, height: 6000 }, 'too-large', /6000x6000/],
    ['a ppi of 72', { data, width: 4, height: 3, ppi: 72 }, 'invalid-option', /got 72/],
    ['a ppi of NaN', { data, width: 4, height: 3, ppi: Number.NaN }, 'invalid-option', /got NaN/],
  ])('names the cause for %s', (_, image, code, words) => {
    for (const method of ['assess', 'split', 'features']) {
      expect(() => scorer[method](image)).toThrow(refusal(code, words));
    }
  });

  it.each([-1, 101, Number.NaN, '50'])('refuses a minScore of %o', async (minScore) => {
    await expect(createScorer({ minScore })).rejects.toEqual(refusal('invalid-option', /minScore/));
  });

  it.each(['xie2010', {}, 7])('refuses %j as a model', async (model) => {
    await expect(createScorer({ model })).rejects.toEqual(refusal('invalid-model', /expected/i));
  });
});

it('hardly minds a black frame with noise in it, around a faint print', () => {
  const faint = lowContrast(synthesizePrint({ seed: 31 }), 0.6, 1);
  const framed = imageOf({ width: faint.width + 40, height: faint.height + 40 }, (x, y, i) =>
    x < 20 || y < 20 || x >= faint.width + 20 || y >= faint.height + 20
      ? Math.imul(i, 2654435761) >>> 30
      : faint.data[(y - 20) * faint.width + x - 20],
  );
  expect(Math.abs(scorer.assess(framed).score - scorer.assess(faint).score)).toBeLessThanOrEqual(8);
});
