import { expect, it } from 'vitest';
import { dot } from '../../src/classifiers/stored.ts';
import { createRandom, normal } from '../../src/math/random.ts';
import { mean, standardDeviation } from '../../src/math/statistics.ts';
import { ghosted, shifted } from '../../src/train/trainers/disturbances.ts';
import { trainLinear } from '../../src/train/trainers/linear.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { noiseImage, pixel } from '../support/images.ts';

const PLANTED = [2, -1, 0, 0];
const STILL = [0, 0, 0, 0];

/** Two sets whose matches follow the worse capture's planted quality, on matchers of unlike scales. The last feature is constant. */
function planted({ shift = STILL, ghost = STILL } = {}) {
  const random = createRandom(1);
  const rows = Array.from({ length: 400 }, () => Float64Array.of(normal(random), normal(random), normal(random), 7));
  const sets = [0, 200].map((first) => ({
    name: `from ${first}`,
    matchers: ['linear', 'steep'],
    pairs: Array.from({ length: 600 }, (_, i) => {
      const [a, b] = [i % 200, (i + 1 + Math.floor(i / 200)) % 200].map((k) => first + k);
      const match = Math.min(dot(PLANTED, rows[a]), dot(PLANTED, rows[b])) + 0.3 * normal(random);
      return { a, b, mated: true, scores: [Math.round(10 * match) + first, Math.exp(match)] };
    }),
  }));
  const remeasure = async () =>
    [shift, ghost].map((change) => rows.map((row) => row.map((value, j) => value + change[j])));
  return { rows, sets, remeasure };
}

const weightsOf = async (changes) => (await trainLinear(planted(changes), 1, {})).classifier.weights;

it('recovers a planted ranking, in standard deviations about 0', async () => {
  const data = planted();
  const { weights, bias } = (await trainLinear(data, 1, {})).classifier;
  expect(weights.map((weight) => weight * Math.hypot(...PLANTED))).toEqual(
    PLANTED.map((weight) => expect.toSatisfy((found) => Math.abs(found - weight) < 0.2)),
  );
  const outputs = data.rows.map((row) => dot(weights, row) + bias);
  expect([mean(outputs), standardDeviation(outputs)]).toEqual([expect.closeTo(0), expect.closeTo(1)]);
});

it('gives the same model every time', async () => {
  expect(await trainLinear(planted(), 1, {})).toEqual(await trainLinear(planted(), 1, {}));
});

it('distrusts a feature that a shift moves', async () => {
  expect(Math.abs((await weightsOf({ shift: [0, 3, 0, 0] }))[1])).toBeLessThan(0.1);
});

it('distrusts a feature by which a ghost raises the score', async () => {
  expect(Math.abs((await weightsOf({ ghost: [0, -3, 0, 0] }))[1])).toBeLessThan(0.1);
});

it('keeps a feature by which a ghost lowers the score', async () => {
  expect((await weightsOf({ ghost: [0, 3, 0, 0] }))[1]).toBeCloseTo((await weightsOf())[1], 2);
});

it('refuses data without pairs, and options that it does not have', async () => {
  await expect(trainLinear({ ...planted(), sets: [] }, 1, {})).rejects.toMatchObject({ code: 'invalid-labels' });
  for (const options of [{ decay: 0 }, { ghost: -1 }, { rounds: 3 }]) {
    await expect(trainLinear(planted(), 1, options)).rejects.toMatchObject({ code: 'invalid-option' });
  }
});

it('shifts a capture by cutting its corner, down to one pixel', () => {
  const image = noiseImage(20, 11, 1);
  const { data, width, height } = shifted(image);
  expect([width, height]).toEqual([13, 4]);
  expect(data).toEqual(data.map((_, i) => pixel(image, 7 + (i % width), 7 + Math.floor(i / width))));
  expect(shifted(noiseImage(1, 3, 1))).toMatchObject({ width: 1, height: 1 });
});

it('lays a seeded ghost that only darkens, and faintly', () => {
  const print = synthesizePrint({ seed: 1, width: 200, height: 200 });
  const [first, again, other] = [1, 1, 2].map((seed) => Buffer.from(ghosted(print, seed).data));
  expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
  const darkening = Array.from(first, (grey, i) => print.data[i] - grey);
  expect(darkening.every((greys) => greys >= 0 && greys < 128)).toBe(true);
  expect(mean(darkening)).toBeGreaterThan(2);
});
