import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SHIPPED } from '../../src/assess/fitted.ts';
import { loadFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { Plane, Survey } from '../../src/kernels/survey.ts';
import { inverted, residue, synthesizePrint } from '../../synth/index.ts';
import { imageOf } from '../../synth/plane.ts';
import { anyImage, noiseImage, poison } from '../support/images.ts';
import { clarity, shading } from '../support/survey/look-oracles.ts';
import { cues, maskPlanes } from '../support/survey/mask-oracles.ts';
import { gaborResponses, grain, moments } from '../support/survey/pixel-oracles.ts';
import { OPEN_MASK, PLANE_NAMES, surveyed } from '../support/survey/surveyed.ts';
import { core, dislocations, flow, foreground } from '../support/survey/wave-oracles.ts';

const kernels = await loadKernels();
const small = synthesizePrint({ seed: 1, pattern: 'whorl', width: 203, height: 229, period: 6.5 });
const haunted = residue(synthesizePrint({ seed: 2, width: 331, height: 197, period: 7 }), small, 0.8, 1);
const images = [
  ...[1, 3, 7, 8, 11, 12].flatMap((side) => [noiseImage(side, side, side), noiseImage(side, 45, side)]),
  ...(await fc.sample(anyImage(90), 16)),
  imageOf({ width: 40, height: 30 }, () => 200),
  // Black on white, as near as any image comes to overflowing a 16-bit lane.
  imageOf({ width: 61, height: 53 }, (x, y) => (x % 12 < 4 && y % 12 < 4 ? 0 : 255)),
  imageOf({ width: 53, height: 61 }, (x, y) => ((x + 2 * y) % 17 < 8 ? 0 : 255)),
  synthesizePrint({ seed: 3, pattern: 'arch', width: 97, height: 131 }),
  small,
  haunted,
  inverted(haunted),
];
const surveys = [SHIPPED.mask, OPEN_MASK].flatMap((mask) => images.map((image) => surveyed(kernels, image, mask)));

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
  ['mask', maskPlanes, 1e-3],
  ['foreground', foreground, 1e-3],
  // The kernel has a series for the arc cosine, which is 3% low for the finest ridges.
  ['flow', flow, 0.035],
  ['dislocations', dislocations, 1e-3],
  ['shading', shading, 1e-3],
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

it("gives the mask's network the cues that the oracle does", () => {
  for (const found of surveys.slice(0, images.length)) {
    const errors = cues(found).flatMap((cell, i) =>
      cell.map((cue, k) => Math.abs(cue - found.cues.cells[i][k]) / (k === 7 ? 16 : 1)),
    );
    // In 256ths. The kernel rounds before it takes differences, and cue 7 is a small difference of large f32.
    expect(Math.max(...errors), `${found.image.width}x${found.image.height}`).toBeLessThan(6);
  }
});

it('traces the outline as sums along the edges and from the core', () => {
  for (const { outline, grid, planes, readings } of surveys) {
    const [right, bottom] = [grid.columns - 1, grid.rows - 1];
    const [column, row] = [Math.round(readings.coreX), Math.round(readings.coreY)];
    const over = (plane, tests) =>
      tests.map((test) =>
        expect.closeTo(
          grid.sum((x, y) => plane(x, y) * test(x, y)),
          2,
        ),
      );
    const onEdges = [(x) => x === 0, (x) => x === right, (_, y) => y === 0, (_, y) => y === bottom];
    expect([...outline.edges]).toEqual(over(planes.Foreground, onEdges));
    // Halfway between two cells, either will do.
    if (readings.coreX % 1 === 0.5 || readings.coreY % 1 === 0.5) continue;
    const across = [-1, 1].map((way) => (x, y) => y === row && way * (x - column) >= 0);
    const along = [-1, 1].map((way) => (x, y) => x === column && way * (y - row) >= 0);
    expect([...outline.reaches]).toEqual(over(planes.Pad, [...across, ...along]));
  }
});

it('refuses to be read after the next survey, or after its scope', () => {
  const next = () => new Survey(loadFrame(kernels, small), OPEN_MASK);
  const last = kernels.scoped(() => {
    const first = next();
    kernels.scoped(() => kernels.alloc(100));
    expect(first.sum(Plane.Inside)).toBe(first.columns * first.rows);
    const second = next();
    expect(() => first.sum(Plane.Inside)).toThrow('after the next one');
    return second;
  });
  expect(() => last.cells(Plane.Grey)).toThrow('after its scope');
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
  for (const { image, mask, grid, planes } of surveys) {
    kernels.scoped(() => {
      const survey = new Survey(loadFrame(kernels, image), mask);
      for (const name of PLANE_NAMES) {
        for (const weights of ['Inside', 'Foreground']) {
          const term = (x, y) => planes[name](x, y) * planes[weights](x, y);
          const slack = 1e-6 + 1e-5 * grid.sum((x, y) => Math.abs(term(x, y)));
          const sums = [survey.sum(Plane.Inside, Plane[name], Plane[weights]), survey.sum(Plane[name], Plane[weights])];
          expect(Math.max(...sums.map((sum) => Math.abs(sum - grid.sum(term)))), name).toBeLessThan(slack);
        }
      }
    });
  }
});

it('copies every second cell on request', () => {
  const { grid, planes } = surveyed(kernels, small);
  const cells = kernels.scoped(() => new Survey(loadFrame(kernels, small), OPEN_MASK).cells(Plane.Grey, 2));
  const wanted = grid.cellsOf((x, y) => (x % 2 || y % 2 ? [] : [planes.Grey(x, y)]));
  expect([...cells]).toEqual(wanted.flat());
});

it('is changed by neither stale memory nor the image before', async () => {
  const other = await loadKernels();
  const bits = ({ cells, sums, readings }) => JSON.stringify([Object.values(cells).map(String), sums, readings]);
  for (const found of [...surveys].reverse()) {
    const wanted = bits(found);
    expect(bits(surveyed(other, found.image, found.mask))).toBe(wanted);
    // As floats, these are NaN and nearly the largest.
    for (const byte of [0xff, 0x7f]) {
      poison(other, byte);
      expect(bits(surveyed(other, found.image, found.mask))).toBe(wanted);
    }
  }
});
