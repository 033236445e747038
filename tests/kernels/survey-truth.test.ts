// The survey of waves whose direction, period and minutiae are known.
import { expect, it } from 'vitest';
import { loadKernels } from '../../src/kernels/load.ts';
import { imageOf } from '../../synth/plane.ts';
import { surveyed } from '../support/survey/surveyed.ts';

const kernels = await loadKernels();
const SIDE = 160;
const ANGLES = [0, 17, 45, 70, 90, 112, 135, 163];

/** Ridges whose normal is at `degrees`. Each spiral `[x, y, sense]` adds or ends one ridge. */
function wave(degrees, period, spirals = []) {
  const angle = (degrees * Math.PI) / 180;
  const image = imageOf({ width: SIDE, height: SIDE }, (x, y) => {
    const twist = spirals.reduce((sum, [u, v, sense]) => sum + sense * Math.atan2(y - v, x - u), 0);
    return 128 + 80 * Math.cos((2 * Math.PI * (x * Math.cos(angle) + y * Math.sin(angle))) / period + twist);
  });
  return surveyed(kernels, image);
}

/** A plane without the three cells along each edge, where the repeated border bends the wave. */
const inner = (plane) => (x, y) => (Math.min(x, y) >= 3 && Math.max(x, y) < SIDE / 8 - 3 ? plane(x, y) : 0);

it.each([6.5, 9, 12])('finds the direction and frequency of a wave of %d pixels, and no minutia', (period) => {
  for (const degrees of ANGLES) {
    const { grid, planes } = wave(degrees, period);
    const worst = (error) => Math.max(...grid.cellsOf(inner(error)).map(Math.abs));
    const turn = (x, y) => (Math.atan2(planes.FlowSin(x, y), planes.FlowCos(x, y)) * 90) / Math.PI - degrees;
    expect(worst((x, y) => turn(x, y) - 180 * Math.round(turn(x, y) / 180))).toBeLessThan(2);
    expect(worst((x, y) => (planes.Frequency(x, y) * period) / 8 - 1)).toBeLessThan(0.03);
    expect(worst((x, y) => 1 - planes.Pristine(x, y))).toBeLessThan(0.01);
    expect(worst((x, y) => planes.Minutiae(x, y) + planes.Breaks(x, y))).toBe(0);
  }
});

it.each([1, -1])('finds one minutia at a phase spiral of sense %d', (sense) => {
  for (const degrees of ANGLES) {
    const [x, y] = [70.3 + degrees / 9, 90.6 - degrees / 7];
    const { grid, planes } = wave(degrees, 9, [[x, y, sense]]);
    const density = inner(planes.Minutiae);
    expect(grid.sum(density)).toBeCloseTo(1, 1);
    // A spiral is counted in the cell above and left of the corner that it is nearest to.
    const place = [0, 1].map((axis) => 8 * grid.sum((...cell) => (cell[axis] + 1) * density(...cell)));
    expect(Math.hypot(place[0] - x, place[1] - y)).toBeLessThan(8);
  }
});

it('counts opposite spirals as two minutiae when far apart, and partly as a break when near', () => {
  const counts = (gap) => {
    const { grid, planes } = wave(0, 9, [
      [80, 56, 1],
      [80, 56 + gap, -1],
    ]);
    return [planes.Minutiae, planes.Breaks].map((plane) => grid.sum(inner(plane)));
  };
  expect(counts(48)).toEqual([expect.closeTo(2, 1), expect.closeTo(0, 1)]);
  const [minutiae, breaks] = counts(16);
  expect(breaks).toBeGreaterThan(0.4);
  expect(minutiae + breaks).toBeCloseTo(2, 1);
});

it('puts the core at the middle of rings, away from the middle of the print', () => {
  const rings = imageOf({ width: 240, height: 200 }, (x, y) => 128 + 80 * Math.cos(0.7 * Math.hypot(x - 150, y - 70)));
  const { coreX, coreY, centreX, centreY } = surveyed(kernels, rings).readings;
  const distance = (column, row, x, y) => Math.hypot(8 * column + 4 - x, 8 * row + 4 - y);
  expect(distance(coreX, coreY, 150, 70)).toBeLessThan(4);
  expect(distance(centreX, centreY, 120, 100)).toBeLessThan(4);
});
