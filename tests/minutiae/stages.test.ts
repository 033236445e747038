import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mean } from '../../src/math/statistics.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, pixel } from '../support/images.ts';
import { crossings, gradientCells, smoothed, softened, thinned } from './oracles.ts';
import { waves } from './prints.ts';
import {
  cellsOf,
  getBitmap,
  getCandidates,
  getField,
  getImage,
  grid,
  kernels,
  poisoned,
  putCandidates,
  putField,
  putImage,
  stages,
} from './stages.ts';

/** Noise of whole cells, wide enough at times to cross from one vector of a bitmap to the next. */
const anyCells = fc
  .tuple(fc.integer({ min: 1, max: 19 }), fc.integer({ min: 1, max: 4 }), fc.integer())
  .map(([columns, rows, seed]) => noiseImage(8 * columns, 8 * rows, seed));
/** Blobs of several pixels, so that thinning takes several rounds. */
const anyBlobs = fc
  .tuple(anyCells, fc.integer({ min: 1, max: 5 }))
  .map(([noise, size]) => imageOf(noise, (x, y) => pixel(noise, Math.floor(x / size), Math.floor(y / size))));
const anyAngle = fc.integer({ min: 0, max: 179 });
const anyPeriod = fc.integer({ min: 6, max: 13 });

function expectClose(actual, expected, tolerance) {
  const [a, b] = [actual.flat(), expected.flat()];
  expect(a).toHaveLength(b.length);
  expect(Math.max(...a.map((value, i) => Math.abs(value - b[i])))).toBeLessThan(tolerance);
}

function fieldOf(image, stage) {
  const cells = cellsOf(image);
  return poisoned(() => getField(stage(stages.gradientField(putImage(image), ...cells), ...cells), ...cells));
}

function skeletonOf(image) {
  const bitmap = stages.binarise(putImage(image), ...cellsOf(image));
  stages.thin(bitmap, ...cellsOf(image));
  return bitmap;
}

function candidatesOf(image) {
  return poisoned(() => {
    const skeleton = skeletonOf(image);
    const first = stages.mark();
    stages.detect(skeleton, ...cellsOf(image));
    return getCandidates(first, stages.mark());
  });
}

describe('fields', () => {
  it('soften is a binomial blur, out to whole cells', async () => {
    await fc.assert(
      fc.property(anyImage(40), (image) => {
        const [columns, rows] = cellsOf(image);
        const soft = poisoned(() => getImage(stages.soften(putImage(image), columns, rows), 8 * columns, 8 * rows));
        expect([...soft.data]).toEqual(softened(image, 8 * columns, 8 * rows));
      }),
    );
  });

  it('smoothField repeats a binomial blur in each lane', async () => {
    await fc.assert(
      fc.property(anyImage(7, 4), fc.integer({ min: 1, max: 4 }), ({ data, width, height }, passes) => {
        const cells = grid(width * height, 1, (i) => [...data.subarray(4 * i, 4 * i + 4)]);
        const field = poisoned(() =>
          getField(stages.smoothField(putField(cells), width, height, passes), width, height),
        );
        expectClose(field, smoothed(cells, width, height, passes), 1e-3);
      }),
    );
  });

  it('gradientField holds the doubled angles, and flowField the mean of a near and a far view of them', async () => {
    await fc.assert(
      fc.property(anyCells, (image) => {
        const gradients = gradientCells(image);
        expectClose(
          fieldOf(image, (field) => field),
          gradients,
          1e-3,
        );
        const [near, far] = [2, 10].map((passes) => smoothed(gradients, ...cellsOf(image), passes).flat());
        expectClose(
          fieldOf(image, stages.flowField),
          near.map((value, i) => (value + far[i]) / 2),
          1e-3,
        );
      }),
      { numRuns: 15 },
    );
  });

  it('printField takes ridges, and leaves the platen and faint residue', async () => {
    await fc.assert(
      fc.property(anyAngle, (angle) => {
        const parts = [90, 0, 8].map((amplitude) => waves({ width: 192, height: 24, angle, amplitude }));
        const image = imageOf(parts[0], (x, y) => pixel(parts[x >> 6], x, y));
        const row = fieldOf(image, stages.printField)
          .slice(24, 48)
          .map(([share]) => share > 0.5);
        expect(row.slice(0, 8)).not.toContain(false);
        expect(row.slice(9)).not.toContain(true);
      }),
    );
  });

  it('frequencyField finds the period of waves at any angle', async () => {
    await fc.assert(
      fc.property(anyAngle, anyPeriod, (angle, period) => {
        const ridges = waves({ width: 88, height: 88, angle, period, phase: 0.1 });
        const print = grid(11, 11, () => [1]);
        const field = poisoned(() =>
          getField(stages.frequencyField(putImage(ridges), putField(print), 11, 11), 11, 11),
        );
        const [frequency, weight] = field[60];
        expect(Math.abs(weight / frequency / period - 1)).toBeLessThan(0.05);
      }),
    );
  });
});

describe('gabor', () => {
  /** The middle of `image` after a filter for ridges at `angle`, less mid-grey. */
  function filtered(image, angle, period, amplitude) {
    const field = (cell) => putField(grid(8, 8, () => cell));
    const doubled = (angle * Math.PI) / 90;
    return poisoned(() => {
      const flow = field([-Math.cos(doubled), Math.sin(doubled), (4 * amplitude) / period]);
      const [between, target] = [stages.allocFrame(64, 64), stages.allocFrame(64, 64)];
      stages.gabor(putImage(image), between, target, flow, flow, field([1 / period, 1]), field([1]), 8, 8);
      return middle(getImage(target, 64, 64));
    });
  }
  const middle = (image) => grid(16, 16, (x, y) => pixel(image, 24 + x, 24 + y) - 128);
  const product = (a, b) => mean(a.map((value, i) => value * b[i]));

  it('passes its own wave in phase, at one contrast whatever came in', async () => {
    await fc.assert(
      fc.property(anyAngle, anyPeriod, fc.integer({ min: 15, max: 120 }), (angle, period, amplitude) => {
        const image = waves({ width: 64, height: 64, angle, period, amplitude });
        const [before, after] = [middle(image), filtered(image, angle, period, amplitude)];
        expect(product(before, after) / Math.sqrt(product(before, before) * product(after, after))).toBeGreaterThan(
          0.99,
        );
        expect(Math.sqrt(2 * product(after, after))).toBeGreaterThan(75);
        expect(Math.sqrt(2 * product(after, after))).toBeLessThan(125);
      }),
    );
  });

  it('stops a wave across its own, and any flat grey', async () => {
    await fc.assert(
      fc.property(anyAngle, anyPeriod, fc.nat(255), (angle, period, grey) => {
        const crossing = waves({ width: 64, height: 64, angle: angle + 90, period });
        expect(Math.max(...filtered(crossing, angle, period, 90).map(Math.abs))).toBeLessThan(8);
        expect(
          new Set(
            filtered(
              imageOf(crossing, () => grey),
              angle,
              period,
              90,
            ),
          ),
        ).toEqual(new Set([0]));
      }),
    );
  });
});

describe('the skeleton', () => {
  it("is Guo and Hall's thinning of the pixels below mid-grey", async () => {
    await fc.assert(
      fc.property(anyBlobs, (image) => {
        const dark = { ...image, data: [...image.data].map((grey) => Number(grey < 128)) };
        const skeleton = poisoned(() => getBitmap(skeletonOf(image), ...cellsOf(image)));
        expect(skeleton.data).toEqual(thinned(dark, 8).data);
      }),
    );
  });

  it('has a candidate wherever one or three ridges leave a pixel', async () => {
    await fc.assert(
      fc.property(anyBlobs, (image) => {
        const skeleton = kernels.scoped(() => getBitmap(skeletonOf(image), ...cellsOf(image)));
        expect(candidatesOf(image).map(([x, y, , , branches]) => [x, y, branches])).toEqual(crossings(skeleton));
      }),
    );
  });

  it('points an ending along its ridge, and a fork between its branches', () => {
    const isLine = (x, y) => (x >= 4 && x <= 24 && y === 24) || (x > 24 && x <= 44 && Math.abs(y - 24) === x - 24);
    const half = Math.SQRT1_2;
    const expected = [
      [44, 4, -half, half, 1, 0],
      [4, 24, 1, 0, 1, 0],
      [24, 24, 1, 0, 3, 0],
      [44, 44, -half, -half, 1, 0],
    ];
    expectClose(candidatesOf(imageOf({ width: 48, height: 48 }, (x, y) => (isLine(x, y) ? 0 : 255))), expected, 1e-3);
  });
});

describe('false minutiae', () => {
  function refined(candidates, stage) {
    return poisoned(() => {
      const range = putCandidates(candidates);
      stage(...range);
      return getCandidates(...range);
    });
  }

  it('grade keeps what is well inside the image and the print, and more coherent than noise', () => {
    // The print ends at x = 63.5, and is noise below y = 63.5.
    const print = grid(12, 12, (column, row) => [Number(column < 8), row < 8 ? 0.75 : 0.125]);
    const places = [
      [10, 10],
      [52, 30],
      [9, 30],
      [30, 9],
      [54, 30],
      [80, 30],
      [30, 80],
    ];
    const graded = refined(
      places.map((place) => [...place, 1, 0, 1, 0]),
      (...range) => stages.grade(...range, putField(print), 96, 96),
    );
    expect(graded.map((candidate) => candidate[5])).toEqual([0.75, 0.75, 0, 0, 0, 0, 0]);
  });

  it('dropFacingPairs agrees with a search of all pairs', async () => {
    const candidate = fc.tuple(
      fc.nat(39),
      fc.nat(31),
      fc.integer({ min: -3, max: 3 }),
      fc.integer({ min: -3, max: 3 }),
    );
    await fc.assert(
      fc.property(fc.array(candidate, { maxLength: 30, size: 'max' }), (places) => {
        const candidates = places.map((place) => [...place, 1, 1]).sort((a, b) => a[1] - b[1]);
        const facing = (a, b) => a !== b && Math.hypot(a[0] - b[0], a[1] - b[1]) < 8 && a[2] * b[2] + a[3] * b[3] <= 0;
        const expected = candidates.map((a) => a.with(5, Number(!candidates.some((b) => facing(a, b)))));
        expect(refined(candidates, (...range) => stages.dropFacingPairs(...range, 5, 4))).toEqual(expected);
      }),
    );
  });

  it('settle turns a direction towards the flow, and moves an ending back and a fork on', () => {
    const level = grid(4, 4, () => [-1, 0, 1]);
    const candidates = [
      [16, 16, 0.6, 0.8, 1, 1],
      [16, 16, -1, 0, 3, 1],
    ];
    const expected = [
      [13.36, 15.28, 0.88, 0.24, 1, 1],
      [15, 16, -1, 0, 3, 1],
    ];
    expectClose(
      refined(candidates, (...range) => stages.settle(...range, putField(level), 4, 4)),
      expected,
      1e-2,
    );
  });
});
