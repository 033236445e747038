import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { largestFilledPart } from '../../src/features/iso/region.ts';
import { loadFrame } from '../../src/kernels/frame.ts';
import { darkRuns, ERODED_WEIGHTS, LIGHT_WEIGHTS } from '../../src/kernels/iso/dark-runs.ts';
import { SlantedBlock } from '../../src/kernels/iso/slanted-block.ts';
import { blockSummer, columnSummer, runSum } from '../../src/kernels/iso/sums.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { arctangent } from '../../src/math/arctangent.ts';
import { sum } from '../../src/math/statistics.ts';
import { anyImage, noiseImage, pixel, poison } from '../support/images.ts';
import { drawn, edgesOf, oracleDarkRuns, oracleLargestPart, oracleSums } from './oracles.ts';

const kernels = await loadKernels();
const run = (image, job) => {
  poison(kernels);
  return kernels.scoped(() => job(loadFrame(kernels, image)));
};
const upTo = (count) => [...Array(count).keys()];

it('sums a block, however the edge cuts it, and at full contrast', async () => {
  const expectSums = (image, x, y) => {
    expect(run(image, (frame) => blockSummer(frame)(x, y))).toEqual(oracleSums(image, x, y));
  };
  await fc.assert(
    fc.property(anyImage(), fc.nat(), fc.nat(), (image, x, y) => expectSums(image, x % image.width, y % image.height)),
  );
  for (const grey of [() => 255, (x, y) => ((x + y) & 2 ? 255 : 0)]) expectSums(drawn(32, 32, grey), 0, 0);
});

it('sums rows and columns', async () => {
  await fc.assert(
    fc.property(anyImage(), (image) => {
      const [xs, ys] = [upTo(image.width), upTo(image.height)];
      expect(run(image, (frame) => xs.map(columnSummer(frame)))).toEqual(
        xs.map((x) => sum(ys.map((y) => pixel(image, x, y)))),
      );
      expect(run(image, (frame) => ys.map((y) => runSum(frame, y, 0, image.width)))).toEqual(
        ys.map((y) => sum(xs.map((x) => pixel(image, x, y)))),
      );
    }),
  );
});

it.each([
  [ERODED_WEIGHTS, 6.5],
  [LIGHT_WEIGHTS, 14],
])('blurs with a Gaussian in 256ths whose rounding errors are carried on', (half, sigma) => {
  const bell = half.map((_, i) => Math.exp(-((half.length - 1 - i) ** 2) / (2 * sigma ** 2)));
  const before = (count) => Math.round((256 * sum(bell.slice(0, count))) / (2 * sum(bell) - 1));
  expect(half.slice(0, -1)).toEqual(upTo(half.length - 1).map((i) => before(i + 1) - before(i)));
  expect(2 * sum(half) - half.at(-1)).toBe(256);
});

it('finds the dark runs that plain blurs do', async () => {
  const side = fc.integer({ min: 2, max: 100 });
  const blotches = fc
    .tuple(side, side, fc.integer({ min: 3, max: 70 }), fc.integer())
    .map(([width, height, size, seed]) => {
      const coarse = noiseImage(50, 50, seed);
      return drawn(width, height, (x, y) => pixel(coarse, Math.floor(x / size), Math.floor(y / size)));
    });
  const expectRuns = (image) => {
    expect(run(image, darkRuns)).toEqual(oracleDarkRuns(image, ERODED_WEIGHTS, LIGHT_WEIGHTS));
  };
  await fc.assert(fc.property(blotches, expectRuns), { numRuns: 12 });
  // Far from the dark corner, the second blur's sums fill 16 bits.
  expectRuns(drawn(120, 90, (x, y) => (x + y < 40 ? 0 : 255)));
});

it('takes the largest part with its holes, as flooding does', async () => {
  await fc.assert(
    fc.property(anyImage(12), fc.nat(255), (noise, level) => {
      const mask = { ...noise, data: noise.data.map((grey) => (grey > level ? 255 : 0)) };
      const runs = largestFilledPart(edgesOf(mask), mask.width);
      const places = runs.flatMap(({ y, start, end }) => upTo(end - start).map((x) => y * mask.width + start + x));
      expect(places).toEqual(oracleLargestPart(mask));
    }),
  );
});

it('cuts a slanted block from the nearest pixels, with black past its window and the image', async () => {
  const turn = fc.tuple(fc.integer({ min: -90, max: 90 }), fc.boolean(), fc.boolean(), fc.constantFrom(2, 34));
  await fc.assert(
    fc.property(turn, fc.integer(), ([degrees, padded, sideways, corner], seed) => {
      const image = noiseImage(68, 68, seed);
      const [angle, margin] = [((degrees + (sideways ? 90 : 0)) * Math.PI) / 180, padded ? 4 : 2];
      const [cos, sin, centre] = [Math.cos(angle), Math.sin(angle), 16 + margin];
      const greyAt = (column, row) => {
        const fixed = (a, b) =>
          (Math.round(1024 * a * column) + Math.round(1024 * (b * (row - centre) + centre - a * centre)) + 512) >> 10;
        const place = [fixed(cos, -sin), fixed(sin, cos)];
        const [x, y] = place.map((at) => at + corner - margin);
        const inside = Math.min(...place, x, y) >= 0 && Math.max(...place) < 2 * centre && Math.max(x, y) < 68;
        return inside ? pixel(image, x, y) : 0;
      };
      const columns = upTo(32).map((i) =>
        upTo(16).map((j) => (sideways ? greyAt(10 + j, 2 + i) : greyAt(2 + i, 10 + j))),
      );
      run(image, (frame) => {
        const [slanted, radians] = [new SlantedBlock(frame), (degrees * Math.PI) / 180];
        slanted.cut({ x: corner, y: corner, cos: Math.cos(radians), sin: Math.sin(radians) }, { padded, sideways });
        expect([...slanted.signature]).toEqual(columns.map(sum));
        expect([...slanted.countDarker((i) => 9.5 * i - 20)]).toEqual(
          columns.map((greys, i) => greys.filter((grey) => grey < 9.5 * i - 20).length),
        );
      });
    }),
  );
});

it('takes an arctangent', async () => {
  const tangents = fc.double({ min: -100, max: 100, noNaN: true });
  await fc.assert(fc.property(tangents, (tangent) => Math.abs(arctangent(tangent) - Math.atan(tangent)) < 1e-14));
});
