import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadFrame, readFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { fadeEdges, paintPoints, placesOf, unrollPoints } from '../../src/kernels/unwrap.ts';
import { createDice } from '../../synth/dice.ts';
import { anyImage, pixel, poison } from '../support/images.ts';

const kernels = await loadKernels();
const floats = (length, make) => Float32Array.from({ length }, (_, i) => make(i));

/** Where a point goes, and by how much it passes the nearest test for an outlier. */
function unrolled(point, { pose, rings, tolerance }) {
  const [side, front, number] = [0, 1, 2].map((axis) =>
    point.reduce((sum, value, k) => sum + (value - pose[k]) * pose[4 + 4 * k + axis], 0),
  );
  const inside = Math.min(number, rings.length / 8 - 1 - number);
  if (inside <= 0) return { margin: inside };
  const at = 8 * Math.floor(number);
  const [x, y, radius, midline, along] = [0, 1, 2, 3, 4].map(
    (i) => rings[at + i] + (number % 1) * (rings[at + 8 + i] - rings[at + i]),
  );
  const margin = Math.min(inside, tolerance - Math.abs(Math.hypot(side - x, front - y) - radius));
  return { margin, across: radius * (Math.atan2(side - x, front - y) - midline), along };
}

it('unrolls points as the formula does, and marks the outliers', async () => {
  let kept = 0;
  await fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 200 }), (seed, count) => {
      const dice = createDice(seed, 'unroll');
      const points = floats(3 * count, () => dice.within(10));
      const pose = floats(16, (i) => [dice.within(15), dice.within(15), dice.within(1), 0][i % 4] / (i < 4 ? 10 : 1));
      const ring = () => [dice.within(9), dice.within(9), dice.between(90, 130), dice.within(0.1), dice.within(300)];
      const unrolling = { pose, rings: floats(8 * 12, (i) => ring()[i % 8] ?? 0), tolerance: 50 };
      poison(kernels);
      const places = kernels.scoped(() => placesOf(unrollPoints(kernels, points, unrolling)).slice());
      for (let i = 0; i < count; i++) {
        const { margin, across, along } = unrolled([...points.subarray(3 * i, 3 * i + 3)], unrolling);
        if (margin < -0.001) expect(places[2 * i]).toBeNaN();
        if (margin < 0.001) continue;
        expect(Math.hypot(places[2 * i] - across, places[2 * i + 1] - along)).toBeLessThan(0.02);
        kept++;
      }
    }),
  );
  expect(kept).toBeGreaterThan(200);
});

function painted(places, intensities, painting) {
  poison(kernels);
  return kernels.scoped(() => {
    const flat = { kernels, count: intensities.length, address: kernels.copyIn(places) };
    const { frame, whitenGaps } = paintPoints(flat, intensities, painting);
    const filled = readFrame(frame).data;
    whitenGaps(frame);
    return { filled, whitened: readFrame(frame).data };
  });
}

it('paints each pixel as the weighted mean of the points near it, and gaps white', async () => {
  const side = fc.integer({ min: 1, max: 30 });
  await fc.assert(
    fc.property(fc.integer(), side, side, fc.integer({ min: 16, max: 120 }), (seed, width, height, tenths) => {
      const dice = createDice(seed, 'paint');
      const reach = tenths / 10;
      const places = floats(120, (i) => (i === 0 ? Number.NaN : dice.between(-12, 30)));
      const intensities = floats(60, (i) => (i === 1 ? Number.POSITIVE_INFINITY : dice.between(0, 1000)));
      const box = { x: -7, y: -3, width, height };
      const { whitened } = painted(places, intensities, { box, reach, black: 100, white: 900 });
      const points = Array.from(intensities, (value, i) => [
        places[2 * i] - box.x,
        places[2 * i + 1] - box.y,
        value,
      ]).filter(([x, y, value]) => x >= 0 && x < width && y >= 0 && y < height && Number.isFinite(value));
      whitened.forEach((grey, at) => {
        const weights = points.map(
          ([x, y]) => Math.max(0, 1 - ((x - (at % width)) ** 2 + (y - Math.floor(at / width)) ** 2) / reach ** 2) ** 4,
        );
        const total = weights.reduce((sum, weight) => sum + weight, 0);
        const mean = weights.reduce((sum, weight, i) => sum + weight * points[i][2], 0) / total;
        const expected = total === 0 ? 255 : Math.min(255, Math.max(0, (255 * (mean - 100)) / 800));
        if (total === 0 || total > 1e-9) expect(Math.abs(grey - expected)).toBeLessThan(0.7);
      });
    }),
  );
});

it('gives a hole and the margins the brightness of the skin beside them', () => {
  const grid = Array.from({ length: 200 * 60 }, (_, i) => [20 + (i % 200), 20 + Math.floor(i / 200)]);
  const skin = grid.filter(([x, y]) => Math.hypot(x - 60, y - 50) > 10);
  const intensities = Float32Array.from(skin, ([x]) => (x < 120 ? 40 : 200));
  const painting = { box: { x: 0, y: 0, width: 240, height: 100 }, reach: 1.6, black: 0, white: 255 };
  const { filled, whitened } = painted(Float32Array.from(skin.flat()), intensities, painting);
  const gaps = [50 * 240 + 60, 0, 50 * 240 + 5, 95 * 240 + 60, 5 * 240 + 200, 99 * 240 + 239];
  expect(gaps.map((at) => filled[at])).toEqual([40, 40, 40, 40, 200, 200]);
  expect(gaps.map((at) => whitened[at])).toEqual(gaps.map(() => 255));
});

it('fades each pixel by its distance from the nearest white area or edge', async () => {
  await fc.assert(
    fc.property(anyImage(60), fc.nat(50), fc.nat(50), fc.nat(8), (noise, left, top, side) => {
      const { width, height } = noise;
      const places = Array.from(noise.data, (_, at) => [at % width, Math.floor(at / width)]);
      const inHole = ([x, y]) => x >= left && x < left + side && y >= top && y < top + side;
      const image = { ...noise, data: noise.data.map((grey, at) => (inHole(places[at]) ? 255 : grey)) };
      const near = [-2, -1, 0, 1];
      const blanks = places.filter(([x, y]) =>
        near.every((v) => near.every((u) => pixel(image, x + u, y + v) === 255)),
      );
      const chamfer = (dx, dy) => Math.max(dx, dy) + Math.min(dx, dy) / 2;
      const expected = image.data.map((grey, at) => {
        const [x, y] = places[at];
        const toBlanks = blanks.map(([u, v]) => chamfer(Math.abs(u - x), Math.abs(v - y)));
        const distance = Math.min(18, x + 1, y + 1, width - x, height - y, ...toBlanks);
        return 255 - Math.floor(((255 - grey) * Math.max(0, distance - 2)) / 16);
      });
      poison(kernels);
      kernels.scoped(() => {
        const frame = loadFrame(kernels, image);
        fadeEdges(frame);
        expect(readFrame(frame).data).toEqual(expected);
      });
    }),
  );
});
