import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../src/unwrap/index.ts';
import { createDice } from '../../synth/dice.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { planeOf } from '../../synth/plane.ts';
import { FAULTS } from '../../synth/scans/faults.ts';
import { plyFile } from '../../synth/scans/files.ts';
import { simulateScan } from '../../synth/scans/scan.ts';
import { differences } from '../support/differences.ts';

/** Discs of three sizes, which no turn or reflection maps onto each other: [x, y, radius], the largest first. */
const DISCS = [
  [90, 80, 24],
  [220, 150, 18],
  [130, 320, 12],
];
const onDisc = (x, y) => DISCS.some(([u, v, radius]) => Math.hypot(x - u, y - v) < radius);
const CHART = planeOf({ width: 320, height: 400 }, (x, y) => (onDisc(x, y) ? 0 : 255));
const chartScan = (options) => simulateScan(CHART, { finger: 1, seed: 1, spacing: 0.1, ...options });

/** The middles of the three largest dark spots, the largest first. */
function spots({ data, width }) {
  const dark = new Set([...data.keys()].filter((at) => data[at] < 80));
  const found = [];
  for (const start of dark) {
    const spot = [start];
    dark.delete(start);
    for (const at of spot) spot.push(...[at - 1, at + 1, at - width, at + width].filter((next) => dark.delete(next)));
    found.push(spot);
  }
  const mean = (spot, value) => spot.reduce((sum, at) => sum + value(at), 0) / spot.length;
  return found
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map((spot) => [mean(spot, (at) => at % width), mean(spot, (at) => Math.floor(at / width))]);
}

/** The chart must be upright within 6 degrees, and its distances true to 3%. */
async function expectChart(cloud, options = {}) {
  const found = spots(await unwrap(cloud, { enhance: false, ...options }));
  for (const [i, from] of DISCS.entries()) {
    const j = (i + 1) % 3;
    const [x, y] = [(options.mirror ? -1 : 1) * (DISCS[j][0] - from[0]), DISCS[j][1] - from[1]];
    const [u, v] = [found[j][0] - found[i][0], found[j][1] - found[i][1]];
    expect(Math.abs(Math.hypot(u, v) / Math.hypot(x, y) - 1)).toBeLessThan(0.03);
    expect(Math.abs(Math.atan2(x * v - y * u, x * u + y * v))).toBeLessThan(0.1);
  }
}

function cloudOf(count, point) {
  const dice = createDice(1, 'cloud');
  const rows = Array.from({ length: count }, () => point(dice));
  return { points: Float32Array.from(rows.flat()), intensities: Float32Array.from(rows, () => dice.between(0, 255)) };
}

const joined = (a, b) => ({
  points: Float32Array.from([...a.points, ...b.points]),
  intensities: Float32Array.from([...a.intensities, ...b.intensities]),
});
const scaled = (cloud, factor) => ({ ...cloud, points: cloud.points.map((value) => value * factor) });

describe('a finger', () => {
  it('comes out tip up, unmirrored and at 500 ppi, whatever its shape and pose', () =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (finger, seed) => expectChart(chartScan({ finger, seed }))),
      { numRuns: 20, endOnFailure: true },
    ));

  it('is mirrored on request', () => expectChart(chartScan(), { mirror: true }));

  it('may be in metres', () => expectChart(scaled(chartScan(), 0.001), { scale: 1000 }));

  it('is found among strays and missed points', () => {
    const cloud = chartScan();
    const near = (dice) => [0, 1, 2].map((axis) => cloud.points[axis] + dice.within(40));
    const missed = (dice) => Array(3).fill(dice.pick([0, Number.NaN]));
    return expectChart(joined(joined(cloud, cloudOf(3000, near)), cloudOf(20_000, missed)));
  });

  it('is cut at the nail when it was scanned all the way round', async () => {
    const print = synthesizePrint({ seed: 3, width: 1400, height: 400 });
    for (const seed of [1, 2, 3]) {
      const { data, width } = await unwrap(simulateScan(print, { finger: seed, seed, spacing: 0.1, coverage: 1 }));
      const columns = [...data.keys()].filter((at) => data[at] < 64).map((at) => at % width);
      expect(columns.filter((x) => Math.abs(x - width / 2) < 200).length / columns.length).toBeGreaterThan(0.95);
    }
  });
});

describe('a print', () => {
  const print = synthesizePrint({ seed: 5, width: 300, height: 380 });
  const scan = (fault) => simulateScan(print, { finger: 2, seed: 2, spacing: 0.08, fault });

  it('gives the same image from a file as from its points, and leaves them as they were', async () => {
    const cloud = scan();
    const image = await unwrap(cloud);
    expect(image.ppi).toBe(500);
    expect(differences(await unwrap(plyFile(cloud, 'binary_little_endian')), image).greatest).toBe(0);
    expect(Buffer.from(cloud.points.buffer).equals(Buffer.from(scan().points.buffer))).toBe(true);
  });

  it('has its ridges restored by the enhancement', async () => {
    const clean = scan();
    const dice = createDice(1, 'noise');
    const noisy = { ...clean, intensities: clean.intensities.map((value) => value + 60 * dice.normal()) };
    const wrongShare = async (enhance) => {
      const [{ data, width, height }, other] = [await unwrap(clean, { enhance }), await unwrap(noisy, { enhance })];
      const middle = [...data.keys()].filter(
        (at) => Math.hypot((at % width) - width / 2, at / width - height / 2) < 100,
      );
      return middle.filter((at) => data[at] < 128 !== other.data[at] < 128).length / middle.length;
    };
    expect(await wrongShare(true)).toBeLessThan((await wrongShare(false)) / 2);
  });

  it.each(Object.keys(FAULTS))('keeps its size with the fault %s', async (kind) => {
    const { width, height } = await unwrap(scan({ kind, strength: 0.5 }));
    expect((width * height) / (print.width * print.height)).toSatisfy((ratio) => ratio > 0.9 && ratio < 2);
  });
});

const tube = (radius, length) => (dice) => {
  const angle = dice.within(1.2);
  return [radius * Math.sin(angle), radius * Math.cos(angle), dice.between(0, length)];
};

it.each([
  ['no points', () => cloudOf(0, () => []), /it is empty/],
  ['only missed points', () => cloudOf(5000, () => [0, 0, 0]), /it is empty/],
  ['a few points', () => cloudOf(50, tube(8, 20)), /at least \d+ points, but the cloud has 50/],
  ['no intensities', () => ({ points: chartScan().points }), /no texture/],
  [
    'one brightness',
    () => ({ ...chartScan(), intensities: chartScan().intensities.fill(7) }),
    /no texture.*brightness 7/,
  ],
  ['too few intensities', () => ({ ...chartScan(), intensities: new Float32Array(9) }), /each of 9 intensities/],
  ['metres', () => scaled(chartScan(), 0.001), /no finger's size.*1000 for metres/],
  ['micrometres', () => scaled(chartScan(), 1000), /no finger's size.*radius of 3 to 25 mm/],
  ['a ring', () => cloudOf(5000, tube(8, 2)), /no finger's size/],
  ['a rod', () => cloudOf(40_000, tube(8, 250)), /no finger's size.*length of 4 to 150 mm/],
  ['a plane', () => cloudOf(5000, (dice) => [dice.within(9), dice.within(9), 1]), /no finger's size|round surface/],
  ['a line', () => cloudOf(5000, (dice) => [dice.within(9), 1, 1]), /no finger's size|round surface/],
  ['a fog', () => cloudOf(5000, (dice) => [0, 1, 2].map(() => 5 * dice.normal())), /round surface/],
  ['sparse points', () => chartScan({ spacing: 0.3 }), /at most 0.23 mm apart.*they are 0\.(29|3\d) apart/],
  ["a file's name", () => 'finger.ply', /expected a file's bytes.*got String/],
  ['nothing', () => undefined, /expected a file's bytes.*got undefined/],
])('refuses %s', async (_, cloud, message) => {
  await expect(unwrap(cloud())).rejects.toMatchObject({
    name: 'RidgescoreError',
    message: expect.stringMatching(message),
  });
});

it('refuses a scale that is no length', async () => {
  await expect(unwrap(chartScan(), { scale: 0 })).rejects.toMatchObject({ code: 'invalid-option' });
});
