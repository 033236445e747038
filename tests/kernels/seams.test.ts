import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  SEAM_BREAKS,
  SEAM_DOUBLED,
  SEAM_EXCESSES,
  SEAM_MENDS,
  SEAM_RATIOS,
  SEAM_REPEATS,
  SEAM_STEPS,
} from '../../assembly/layouts.ts';
import { loadRows } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { findSeams, wrapAround } from '../../src/kernels/seams.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, pixel, poison } from '../support/images.ts';

const kernels = await loadKernels();
const seamsOf = (image) =>
  kernels.scoped(() => findSeams(loadRows(kernels, image), image.width / 2, 0, image.height, 1));
const ranks = (seams, field) => [0, 1, 2, 3].map((rank) => seams(field, rank));
const wrapOf = (image) => kernels.scoped(() => wrapAround(loadRows(kernels, image), 1));
const noise = noiseImage(64, 100, 1);
const knots = noiseImage(260, 40, 2);
/** Streaks that change over 8 rows, so that no two rows far apart are alike. Pixel (x, y) is taken from `source`. */
const streaks = (source) =>
  imageOf({ width: 200, height: 200 }, (x, y) => {
    const [column, row] = source(x, y);
    const [from, to] = [0, 1].map((next) => pixel(knots, column, (row >> 3) + next));
    return from + ((to - from) * (row % 8)) / 8;
  });

it('measures each seam against the rows around it, the worst first', () => {
  // Rows differ by 2 greys, and by 10 and 30 more at two seams.
  const seams = seamsOf(imageOf(noise, (_, y) => 2 * y + 10 * (y >= 30) + 30 * (y >= 60)));
  expect(ranks(seams, SEAM_EXCESSES)).toEqual([30, 10, 0, 0]);
  expect(ranks(seams, SEAM_RATIOS)).toEqual([10, expect.closeTo(10 / 3), 0, 0]);
});

it('sees a break where unrelated rows meet, and none where they run on, a little slid and lighter', () => {
  const wave = (x, y) => 100 + 60 * Math.sin(0.8 * x + 0.1 * y);
  const breakWith = (below) => seamsOf(imageOf(noise, (x, y) => (y < 50 ? wave : below)(x, y)))(SEAM_BREAKS);
  expect(breakWith((x, y) => wave(0.6 * x, y))).toBeGreaterThan(0.8);
  expect(breakWith((x, y) => 20 + wave(x + 3, y))).toBeLessThan(0.05);
});

it("mends a seam whose rows run on from far away, but not lost rows or a sweep's slip", () => {
  const mendWith = (below) => seamsOf(streaks((x, y) => (y < 100 ? [x, y] : below(x, y))))(SEAM_MENDS);
  expect(mendWith((x, y) => [x + 23, y])).toBeGreaterThan(0.5);
  expect(mendWith((x, y) => [x, y - 60])).toBeGreaterThan(0.5);
  expect(mendWith((x, y) => [x, y + 40])).toBeLessThan(0.2);
  expect([mendWith((x, y) => [x + 7, y]), mendWith((x, y) => [x, y - 12])]).toEqual([0, 0]);
  expect(mendWith((x, y) => [x + Math.floor(y / 10) - 10, 90 + (y % 10)])).toBeGreaterThan(0.2);
});

it("wraps around where a frame has rolled over, but not by a sensor's own row or its stripes", () => {
  const rolled = (rows) => wrapOf(streaks((x, y) => [x, (y + rows) % 200]));
  expect(rolled(70)).toBeGreaterThan(0.2);
  expect([0, 1, 5, 195, 199].map(rolled)).toEqual([0, 0, 0, 0, 0]);
  expect(wrapOf(imageOf(noise, (x) => pixel(noise, x, 0)))).toBe(0);
});

it('takes the end of a print for a step, but not for a seam', () => {
  const seams = seamsOf(imageOf(noise, (_, y) => (y < 50 ? 2 * y : 150)));
  expect([seams(SEAM_STEPS), seams(SEAM_EXCESSES)]).toEqual([50, 0]);
});

it('counts repeated rows, but neither blank ones nor those of an enlargement', () => {
  const counts = (row, column = (x) => x) => {
    const seams = seamsOf(imageOf(noise, (x, y) => pixel(noise, column(x), row(y))));
    return [seams(SEAM_REPEATS), seams(SEAM_DOUBLED)];
  };
  expect(counts((y) => y)).toEqual([0, 0]);
  expect(counts((y) => y % 10)).toEqual([89, 0]);
  expect(counts((y) => y >> 1)).toEqual([0, 0.5]);
  expect(
    counts(
      (y) => y >> 1,
      (x) => x >> 1,
    ),
  ).toEqual([0, 0]);
  expect(
    counts(
      (y) => y % 10,
      () => 0,
    ),
  ).toEqual([0, 0]);
});

it('gives finite values that no stale memory changes, for any image', async () => {
  const all = (image) => {
    const seams = seamsOf(image);
    const fields = [SEAM_RATIOS, SEAM_EXCESSES, SEAM_STEPS, SEAM_BREAKS, SEAM_MENDS, SEAM_REPEATS];
    return [...fields.flatMap((field) => ranks(seams, field)), wrapOf(image)];
  };
  await fc.assert(
    fc.property(anyImage(70), (image) => {
      const found = all(image);
      poison(kernels, 0x7f);
      expect([found.every(Number.isFinite), all(image)]).toEqual([true, found]);
    }),
  );
});
