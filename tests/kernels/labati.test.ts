import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadFrame } from '../../src/kernels/frame.ts';
import { findRegion, GABOR_ANGLES, gaborDeviations, gradientHistograms } from '../../src/kernels/labati.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { anyImage, pixel, poison } from '../support/images.ts';

const kernels = await loadKernels();
const inFrame = (image, job) => {
  poison(kernels);
  return kernels.scoped(() => job(loadFrame(kernels, image)));
};
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const mean = (values) => values.reduce((a, b) => a + b, 0) / Math.max(1, values.length);
const places = (left, top, right, bottom) => range(top, bottom).flatMap((y) => range(left, right).map((x) => [x, y]));
const anyGrid = fc.record({ rows: fc.integer({ min: 1, max: 6 }), columns: fc.integer({ min: 1, max: 6 }) });

/** Noise with some blocks flat, so that the region has a shape. */
const patchyImage = fc.tuple(anyImage(70), fc.nat(2 ** 25)).map(([image, flat]) => ({
  ...image,
  data: image.data.map((grey, i) =>
    (flat >> (5 * Math.floor(i / image.width / 16) + ((i % image.width) >> 4))) & 1 ? 200 + (grey & 7) : grey,
  ),
}));

function cells(width, height, { rows, columns }) {
  const cut = (length, i, parts) => Math.floor((length * i) / parts);
  return places(0, 0, columns, rows).map(([c, r]) =>
    places(cut(width, c, columns), cut(height, r, rows), cut(width, c + 1, columns), cut(height, r + 1, rows)),
  );
}

function regionBlocks(image, threshold) {
  return places(0, 0, Math.ceil(image.width / 16), Math.ceil(image.height / 16)).filter(([column, row]) => {
    const greys = places(0, 0, 16, 16).map(([x, y]) => pixel(image, 16 * column + x, 16 * row + y));
    const middle = mean(greys);
    return Math.sqrt(mean(greys.map((grey) => (grey - middle) ** 2))) > threshold;
  });
}

it('bounds the blocks that deviate enough, and measures their eccentricity', async () => {
  await fc.assert(
    fc.property(patchyImage, fc.constantFrom(1, 10, 73.5), (image, threshold) => {
      const blocks = regionBlocks(image, threshold);
      const { box, eccentricity } = inFrame(image, (frame) => findRegion(frame, threshold));
      if (blocks.length === 0) return void expect([box.width, box.height, eccentricity]).toEqual([0, 0, 0]);
      const [xs, ys] = [0, 1].map((axis) => blocks.map((block) => block[axis]));
      expect([box.x, box.y, box.x + box.width, box.y + box.height]).toEqual([
        16 * Math.min(...xs),
        16 * Math.min(...ys),
        Math.min(image.width, 16 * Math.max(...xs) + 16),
        Math.min(image.height, 16 * Math.max(...ys) + 16),
      ]);
      const spreads = range(0, 720).map((step) => {
        const along = blocks.map(([x, y]) => x * Math.cos(step / 229.18) + y * Math.sin(step / 229.18));
        return mean(along.map((t) => t * t)) - mean(along) ** 2 + 1 / 12;
      });
      expect(eccentricity).toBeCloseTo(Math.sqrt(1 - Math.min(...spreads) / Math.max(...spreads)), 3);
    }),
  );
});

/** Equations 1 to 3, as printed. */
function gaborAt(image, x0, y0, degrees, sigma) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  let sum = 0;
  for (let y = -12; y <= 12; y++) {
    for (let x = -12; x <= 12; x++) {
      const [u, v] = [x * sin + y * cos, x * cos - y * sin];
      sum +=
        pixel(image, x0 + x, y0 + y) * Math.exp(-(u * u + v * v) / (2 * sigma ** 2)) * Math.cos((2 * Math.PI * u) / 9);
    }
  }
  return sum / (2 * Math.PI * sigma ** 2);
}

it("gives each cell the mean absolute deviation of the paper's Gabor filter", async () => {
  await fc.assert(
    fc.property(anyImage(37), anyGrid, fc.nat(5), fc.constantFrom(2, 2.5, 4), (image, grid, margin, sigma) => {
      const [x, y] = [Math.min(margin, image.width), Math.min(margin, image.height)];
      const box = { x, y, width: image.width - x, height: image.height - y };
      const actual = inFrame(image, (frame) => gaborDeviations(frame, box, grid, sigma));
      for (const [i, cell] of cells(Math.ceil(box.width / 2), Math.ceil(box.height / 2), grid).entries()) {
        for (const [lane, angle] of GABOR_ANGLES.entries()) {
          const responses = cell.map(([u, v]) => gaborAt(image, x + 2 * u, y + 2 * v, angle, sigma));
          const middle = mean(responses);
          expect(actual[i][lane]).toBeCloseTo(mean(responses.map((r) => Math.abs(r - middle))), 1);
        }
      }
    }),
    { numRuns: 20 },
  );
});

it("sums the region's gradients by direction", async () => {
  await fc.assert(
    fc.property(patchyImage, anyGrid, fc.integer({ min: 3, max: 12 }), (image, grid, bins) => {
      const inside = new Set(regionBlocks(image, 10).map(String));
      const { box, actual } = inFrame(image, (frame) => {
        const region = findRegion(frame, 10);
        return { box: region.box, actual: gradientHistograms(region, grid, bins) };
      });
      for (const [i, cell] of cells(box.width, box.height, grid).entries()) {
        const expected = new Array(bins).fill(0);
        // The kernel's edges have 15 bits, so it may put a gradient that all but lies on one in either bin.
        let doubtful = 0.01;
        for (const [x, y] of cell.map(([u, v]) => [box.x + u, box.y + v])) {
          if (!inside.has(String([x >> 4, y >> 4]))) continue;
          const gx = pixel(image, x + 1, y) - pixel(image, x - 1, y);
          const gy = pixel(image, x, y + 1) - pixel(image, x, y - 1);
          const bin = (Math.atan2(gy, gx) / Math.PI + 1) * bins + 1e-9;
          const offEdge = Math.abs(bin - Math.round(bin));
          if (offEdge > 1e-8 && offEdge < 1e-4) doubtful += Math.hypot(gx, gy);
          expected[Math.floor(bin) % bins] += Math.hypot(gx, gy);
        }
        for (const [bin, sum] of expected.entries()) expect(Math.abs(actual[i][bin] - sum)).toBeLessThan(doubtful);
      }
    }),
  );
});
