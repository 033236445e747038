import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mindtct } from '../../src/datasets/nbis.ts';
import { createScorer, toXyt } from '../../src/index.ts';
import { loadFrame, readFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { enhanceRidges, findMinutiae } from '../../src/kernels/minutiae.ts';
import { mean } from '../../src/math/statistics.ts';
import { dry, lowContrast, noisy, rescaled, synthesizePrint, turned } from '../../synth/index.ts';
import { imageOf } from '../../synth/plane.ts';
import { isOnPath } from '../docs/installation.ts';
import { anyImage, noiseImage, pixel, poison } from '../support/images.ts';
import { degreesApart, distance, oneMinutia, shareFound, waves } from './prints.ts';

const kernels = await loadKernels();
const scorer = await createScorer();
const PRINT = synthesizePrint({ seed: 1 });
const TYPES = ['ending', 'bifurcation'];

const anyAngle = fc.integer({ min: 0, max: 359 });

function minutiaeOf(image, on = kernels) {
  return on.scoped(() => findMinutiae(loadFrame(on, image)));
}

function enhanced(image) {
  return kernels.scoped(() => readFrame(enhanceRidges(loadFrame(kernels, image))));
}

/** Noise that is smeared along the rows passes for ridges, with minutiae everywhere. */
function smeared(noise) {
  return imageOf(noise, (x, y) => pixel(noise, x >> 2, y));
}

describe('known minutiae', () => {
  it.each(TYPES)('finds one %s with its place and direction', async (type) => {
    await fc.assert(
      fc.property(anyAngle, fc.integer({ min: 7, max: 12 }), (angle, period) => {
        const found = minutiaeOf(oneMinutia(type, { angle, period }));
        expect(found).toMatchObject([{ type }]);
        expect(distance(found[0], { x: 80, y: 80 })).toBeLessThan(period / 2 + 1);
        expect(degreesApart(found[0].angle, angle)).toBeLessThan(12);
      }),
    );
  });

  it('finds all of several and no others, through noise', async () => {
    await fc.assert(
      fc.property(anyAngle, (angle) => {
        const minutiae = [50, 105, 160].flatMap((x, i) =>
          [45, 100, 155].map((y, j) => ({ x, y, sign: (-1) ** (i + j) })),
        );
        const found = minutiaeOf(noisy(waves({ width: 211, height: 203, angle, minutiae }), 0.5, angle));
        expect(found).toHaveLength(9);
        for (const planted of minutiae) {
          const near = found.find((minutia) => distance(minutia, planted) < 9);
          expect(degreesApart(near.angle, angle + (planted.sign > 0 ? 0 : 180))).toBeLessThan(25);
        }
      }),
      { numRuns: 15 },
    );
  });

  it('finds none in unbroken ridges, across a thin crease or in flat grey', async () => {
    await fc.assert(
      fc.property(anyAngle, (angle) => {
        expect(minutiaeOf(waves({ width: 101, height: 93, angle }))).toEqual([]);
      }),
    );
    const ridges = waves({ angle: 10 });
    expect(minutiaeOf(imageOf(ridges, (x, y) => (x >> 1 === 40 ? 230 : pixel(ridges, x, y))))).toEqual([]);
    for (const grey of [0, 128, 255]) expect(minutiaeOf(imageOf(ridges, () => grey))).toEqual([]);
  });

  it('finds fewer in noise than the 10 that Bozorth3 needs, and grades them low', () => {
    for (const seed of [1, 2, 3]) {
      const found = minutiaeOf(noiseImage(500, 500, seed));
      expect(found.length).toBeLessThan(10);
      expect(found.filter(({ quality }) => quality > 30)).toEqual([]);
    }
  });
});

describe('a synthetic finger', () => {
  const minutiae = scorer.minutiae(PRINT);

  it('has a usual number of minutiae, the best first', () => {
    const qualities = minutiae.map(({ quality }) => quality);
    expect(minutiae.length).toBeGreaterThan(20);
    expect(minutiae.length).toBeLessThan(60);
    expect(qualities).toEqual(qualities.toSorted((a, b) => b - a));
  });

  it('keeps them when it is turned', () => {
    const moved = minutiae.map(({ x, y, angle }) => ({ x: PRINT.height - 1 - y, y: x, angle: angle - 90 }));
    expect(shareFound(moved, scorer.minutiae(turned(PRINT)))).toBeGreaterThan(0.9);
  });

  it.each([dry, lowContrast, noisy])('keeps most of them under the fault %o', (fault) => {
    expect(shareFound(minutiae, scorer.minutiae(fault(PRINT, 0.6, 1)))).toBeGreaterThan(0.7);
  });

  it('has a lower quality when dry', () => {
    const quality = (image) => mean(scorer.minutiae(image).map((minutia) => minutia.quality));
    expect(quality(dry(PRINT, 0.7, 1))).toBeLessThan(quality(PRINT) - 10);
  });

  it('has them in its own pixels at 1000 ppi', () => {
    const halved = scorer.minutiae(rescaled(PRINT, 2)).map(({ x, y, angle }) => ({ x: x / 2, y: y / 2, angle }));
    expect(shareFound(minutiae, halved)).toBeGreaterThan(0.9);
  });

  it('is enhanced to dark ridges where it had them, on white', () => {
    const ridges = enhanced(noisy(lowContrast(PRINT, 0.5, 1), 0.2, 1));
    const middle = imageOf({ width: 100, height: 100 }, (x, y) => {
      return Number(pixel(ridges, 110 + x, 150 + y) < 128 === pixel(PRINT, 110 + x, 150 + y) < 128);
    });
    expect(mean([...middle.data])).toBeGreaterThan(0.85);
    expect(pixel(enhanced(PRINT), 3, 3)).toBe(255);
  });
});

describe('any image', () => {
  const images = fc.oneof(anyImage(7), anyImage(150), anyImage(150).map(smeared));

  it('gives the same whatever the memory held, and whatever image came before', async () => {
    await fc.assert(
      fc.property(images, images, (image, before) => {
        const results = [() => poison(kernels, 0), () => poison(kernels, 0xff), () => minutiaeOf(before)].map((soil) =>
          [minutiaeOf, (same) => Buffer.from(enhanced(same).data).toString('hex')].map((job) => {
            soil();
            return job(image);
          }),
        );
        expect(results.slice(1)).toEqual([results[0], results[0]]);
      }),
      { numRuns: 100 },
    );
  });

  it('has its minutiae inside it, in whole numbers of the stated ranges', async () => {
    await fc.assert(
      fc.property(images, (image) => {
        for (const { x, y, angle, quality } of minutiaeOf(image)) {
          const ranges = [
            [x, image.width],
            [y, image.height],
            [angle, 360],
            [quality - 21, 80],
          ];
          expect(ranges.filter(([value, end]) => !(Number.isInteger(value) && value >= 0 && value < end))).toEqual([]);
        }
      }),
    );
  });

  it.each([
    [400, 400],
    [1200, 1200],
    [8000, 200],
  ])('of %ix%i takes memory by its pixels, and gives it back', async (width, height) => {
    const fresh = await loadKernels();
    const noise = smeared(noiseImage(width, height, 1));
    expect(minutiaeOf(noise, fresh).length).toBeGreaterThan((width * height) / 2000);
    const bytes = fresh.memoryBytes;
    expect(bytes / (width * height)).toBeLessThan(12);
    minutiaeOf(noise, fresh);
    expect(fresh.memoryBytes).toBe(bytes);
  });
});

describe('.xyt', () => {
  const parsed = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number))
      .map(([x, y, angle]) => ({ x, y, angle }));

  it('has y from the bottom, the opposite direction, and places at 500 ppi', () => {
    const minutiae = [
      { x: 10, y: 20, angle: 30, quality: 90 },
      { x: 100, y: 300, angle: 180, quality: 40 },
    ];
    expect(toXyt(minutiae, { height: 400 })).toBe('10 380 210 90\n100 100 0 40\n');
    expect(toXyt(minutiae, { height: 400, ppi: 1000 })).toBe('5 190 210 90\n50 50 0 40\n');
    expect(toXyt([], { height: 400 })).toBe('');
  });

  it.for(TYPES)('places and points one %s as MINDTCT does', async (type, { skip }) => {
    skip(!isOnPath('mindtct'), 'mindtct is not on PATH');
    for (const angle of [20, 110, 235, 300]) {
      const whole = oneMinutia(type, { width: 320, height: 400, angle });
      // Off the middle, so that y from the top would be another place.
      const image = imageOf({ width: 300, height: 300 }, (x, y) => pixel(whole, x, y));
      const [ours] = parsed(
        toXyt(
          kernels.scoped(() => findMinutiae(loadFrame(kernels, image))),
          image,
        ),
      );
      const theirs = parsed(await mindtct(image)).find((minutia) => distance(minutia, ours) < 9);
      expect(degreesApart(theirs.angle, ours.angle)).toBeLessThan(20);
    }
  });
});
