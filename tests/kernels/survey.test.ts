import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { Plane, Survey } from '../../src/kernels/survey.ts';
import { inverted, residue, synthesizePrint } from '../../synth/index.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, poison } from '../support/images.ts';
import { clarity, ghost, shading } from '../support/survey/look-oracles.ts';
import { gaborResponses, grain, moments } from '../support/survey/pixel-oracles.ts';
import { PLANE_NAMES, surveyed } from '../support/survey/surveyed.ts';
import { core, dislocations, flow, foreground } from '../support/survey/wave-oracles.ts';

const kernels = await loadKernels();
const small = synthesizePrint({ seed: 1, pattern: 'whorl', width: 203, height: 229, period: 6.5 });
const haunted = residue(synthesizePrint({ seed: 2, width: 331, height: 197, period: 7 }), small, 0.8, 1);
const images = [
  ...[1, 3, 7, 8, 11, 12].flatMap((side) => [noiseImage(side, side, side), noiseImage(side, 45, side)]),
  ...fc.sample(anyImage(90), 16),
  imageOf({ width: 40, height: 30 }, () => 200),
  // Black on white, as near as any image comes to overflowing a 16-bit lane.
  imageOf({ width: 61, height: 53 }, (x, y) => (x % 12 < 4 && y % 12 < 4 ? 0 : 255)),
  imageOf({ width: 53, height: 61 }, (x, y) => ((x + 2 * y) % 17 < 8 ? 0 : 255)),
  synthesizePrint({ seed: 3, pattern: 'arch', width: 97, height: 131 }),
  small,
  haunted,
  inverted(haunted),
];
const surveys = images.map((image) => surveyed(kernels, image));

/** Compares to a share of the value, or of 1 for a smaller one. An oracle gives undefined where any value will do. */
function expectNear(found, name, wanted, tolerance) {
  const isPlane = name in found.cells;
  const [actual, expected] = isPlane
    ? [found.cells[name], found.grid.cellsOf(wanted)]
    : [[found.readings[name]], [wanted]];
  const errors = expected.map((value, i) =>
    value === undefined ? 0 : Math.abs(actual[i] - value) / Math.max(1, Math.abs(value)),
  );
  expect(Math.max(...errors), `${name} of ${found.image.width}x${found.image.height}`).toBeLessThan(tolerance);
}

it.each([
  ['band and moments', moments, 2e-3],
  ['foreground', foreground, 1e-3],
  // The kernel has a series for the arc cosine, which is 3% low for the finest ridges.
  ['flow', flow, 0.035],
  ['dislocations', dislocations, 1e-3],
  ['shading', shading, 1e-3],
  ['ghost', ghost, 2e-3],
  ['core', core, 2e-3],
  ['clarity', clarity, 2e-3],
  ['grain', grain, 1e-3],
])('finds the %s as the oracle does', (_, oracle, tolerance) => {
  for (const found of surveys) {
    for (const [name, wanted] of Object.entries(oracle(found))) expectNear(found, name, wanted, tolerance);
  }
});

it('finds the phase, purity and strength of a Gabor response', () => {
  for (const found of surveys) {
    const response = gaborResponses(found);
    const size = (x, y) => Math.hypot(...response(x, y));
    const { Amplitude, Phase } = found.planes;
    const phase = (x, y) => {
      const cycles = Math.atan2(response(x, y)[1], response(x, y)[0]) / (2 * Math.PI);
      // Rounding decides the phase of a response below two greys.
      return size(x, y) < 2 ? undefined : cycles + Math.round(Phase(x, y) - cycles);
    };
    expectNear(found, 'Phase', phase, 0.01);
    expectNear(found, 'Strength', (x, y) => Math.min(1, size(x, y) / 30), 0.01);
    expectNear(found, 'Purity', (x, y) => size(x, y) ** 2 / (Amplitude(x, y) ** 2 + 0.5), 0.03);
  }
});

it('is compared on images that bring out every plane', () => {
  const silent = PLANE_NAMES.filter((name) => !surveys.some(({ cells }) => cells[name].some((value) => value > 0.1)));
  expect(silent).toEqual([]);
});

it('has one cell for each 8 pixels, and at least one', () => {
  for (const { image, grid } of surveys) {
    expect([grid.columns, grid.rows]).toEqual([image.width, image.height].map((side) => Math.round(side / 8) || 1));
  }
});

it('sums and multiplies planes over the image alone', () => {
  for (const { image, grid, planes } of surveys) {
    kernels.scoped(() => {
      const survey = new Survey(loadFrame(kernels, image));
      for (const name of PLANE_NAMES) {
        for (const weights of ['Inside', 'Foreground']) {
          const term = (x, y) => planes[name](x, y) * planes[weights](x, y);
          const slack = 1e-6 + 1e-5 * grid.sum((x, y) => Math.abs(term(x, y)));
          const product = survey.product(Plane[name], Plane[weights]);
          const sums = [survey.sum(product), survey.sum(Plane[name], Plane[weights])];
          expect(Math.max(...sums.map((sum) => Math.abs(sum - grid.sum(term)))), name).toBeLessThan(slack);
        }
      }
    });
  }
});

it('copies every second cell on request', () => {
  const { grid, planes } = surveyed(kernels, small);
  const cells = kernels.scoped(() => new Survey(loadFrame(kernels, small)).cells(Plane.Grey, 2));
  const wanted = grid.cellsOf((x, y) => (x % 2 || y % 2 ? [] : [planes.Grey(x, y)]));
  expect([...cells]).toEqual(wanted.flat());
});

it('is changed by neither stale memory nor the image before', async () => {
  const other = await loadKernels();
  const bits = ({ cells, sums, readings }) => JSON.stringify([Object.values(cells).map(String), sums, readings]);
  for (const found of [...surveys].reverse()) {
    const wanted = bits(found);
    expect(bits(surveyed(other, found.image))).toBe(wanted);
    // As floats, these are NaN and nearly the largest.
    for (const byte of [0xff, 0x7f]) {
      poison(other, byte);
      expect(bits(surveyed(other, found.image))).toBe(wanted);
    }
  }
});
