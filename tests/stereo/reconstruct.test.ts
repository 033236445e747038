import { describe, expect, it } from 'vitest';
import { distancesFrom } from '../../research/rig/distances.ts';
import { readSharedCapture, SHARED_CAPTURES } from '../../research/rig/shared-captures.ts';
import { createScorer } from '../../src/assess/scorer.ts';
import { median } from '../../src/math/statistics.ts';
import { labati2012 } from '../../src/models/index.ts';
import { readCloud, reconstruct, unwrap, writePly } from '../../src/unwrap/index.ts';
import { calibrationFile } from '../../synth/rig/rig.ts';
import { describeShared } from '../support/shared.ts';
import { captureOf, errorsOf, print, recoloured } from './captures.ts';

const capture = captureOf();
const { left, right, calibration, cameras } = capture;
const cloudOf = (each) => reconstruct(each.left, each.right, each.calibration);
const cloud = await cloudOf(capture);
const image = await unwrap(cloud);

/** The greatest correlation of the middle of `print` with any place in `other`. */
function bestCorrelation(other) {
  const offsets = Array.from({ length: 400 }, (_, i) => [3 * (i % 20), 3 * Math.floor(i / 20)]);
  const patchAt = ({ data, width }, x, y) => {
    const values = offsets.map(([dx, dy]) => data[(y + dy) * width + x + dx]);
    const mean = values.reduce((a, b) => a + b) / values.length;
    const length = Math.sqrt(values.reduce((total, value) => total + (value - mean) ** 2, 1));
    return values.map((value) => (value - mean) / length);
  };
  const own = patchAt(print, 130, 150);
  let best = 0;
  for (let y = 120; y < 360; y += 2) {
    for (let x = other.width >> 2; x < (other.width * 3) / 4 - 60; x += 2) {
      best = Math.max(
        best,
        patchAt(other, x, y).reduce((total, value, i) => total + value * own[i], 0),
      );
    }
  }
  return best;
}

describe('a sound capture', () => {
  it('lies on the true surface', () => {
    const [typical, worst] = errorsOf(cloud, capture);
    expect(typical).toBeLessThan(0.03);
    expect(worst).toBeLessThan(0.15);
  });

  it("unwraps with a contact print's dark ridges and handedness", async () => {
    const [plain, mirrored] = [
      await unwrap(cloud, { enhance: false }),
      await unwrap(cloud, { enhance: false, mirror: true }),
    ];
    expect(bestCorrelation(plain)).toBeGreaterThan(0.8);
    expect(bestCorrelation(mirrored)).toBeLessThan(0.75);
  });

  it('is a finger to the default scorer, and sufficient to labati2012', async () => {
    expect((await createScorer()).assess(image).hints).not.toContain('no-finger');
    expect((await createScorer({ model: labati2012 })).assess(image).accept).toBe(true);
  });

  it('is the same cloud in a PLY file', () => {
    const { points, intensities } = readCloud(writePly(cloud));
    expect(points.findIndex((value, i) => value !== cloud.points[i])).toBe(-1);
    expect(intensities.findIndex((value, i) => value !== cloud.intensities[i])).toBe(-1);
    expect(intensities).toHaveLength(cloud.intensities.length);
  });
});

// A pairing that slipped by a square would be 5 mm off or more.
it.each([
  { seed: 2, square: 0.5, gamma: 2.2 },
  { seed: 3, square: 2, turn: 90 },
  { seed: 4, turn: 180, glare: 2 },
  { seed: 6, backdrop: 18 },
])('reconstructs with %j', async (options) => {
  const other = captureOf(options);
  const found = await cloudOf(other);
  const [typical, worst] = errorsOf(found, other);
  expect(typical).toBeLessThan(0.05);
  expect(worst).toBeLessThan(0.3);
  expect(found.intensities.length).toBeGreaterThan(120_000);
});

it('gives the same cloud whatever came before', async () => {
  await cloudOf(captureOf({ seed: 8 }));
  expect(Buffer.compare(writePly(await cloudOf(capture)), writePly(cloud))).toBe(0);
});

it('takes cameras that stand one above the other', async () => {
  const transposed = ({ data, width, height }) => {
    const pixels = new Uint32Array(data.buffer);
    const turned = pixels.map((_, i) => pixels[(i % height) * width + Math.floor(i / height)]);
    return { data: new Uint8Array(turned.buffer), width: height, height: width };
  };
  const swap = ([x, y, z]) => [y, x, z];
  const rig = cameras.map(({ matrix: m, distortion: [k1, k2, p1, p2], rotation, translation }) => ({
    matrix: [m[4], 0, m[5], 0, m[0], m[2], 0, 0, 1],
    distortion: [k1, k2, p2, p1],
    rotation: swap(rotation.map(swap)),
    translation: swap(translation),
  }));
  const found = await reconstruct(transposed(left), transposed(right), calibrationFile(rig));
  expect(errorsOf(found, { distanceTo: (point) => capture.distanceTo(swap(point)) })[0]).toBeLessThan(0.03);
});

it.each([{ motion: 0.25 }, { blur: 4 }, { glare: 2 }])('scores %j below the sound capture', async (fault) => {
  const scorer = await createScorer({ model: labati2012 });
  const faulty = await unwrap(await cloudOf(captureOf(fault)));
  expect(scorer.assess(faulty).score).toBeLessThan(scorer.assess(image).score - 20);
});

describe('refuses', () => {
  const refusal = (...args) =>
    reconstruct(...args).then(
      () => 'a cloud',
      (error) => error,
    );
  const changed = (change) => calibrationFile([cameras[0], { ...cameras[1], ...change(cameras[1]) }]);
  const inMetres = changed(({ translation }) => ({ translation: translation.map((value) => value / 1000) }));
  const flat = (shift) =>
    recoloured(left, (_r, _g, _b, i) =>
      (Math.floor(((i % 1280) + shift) / 40) + Math.floor(i / 1280 / 40)) % 2 ? [20, 140, 30] : [15, 35, 110],
    );
  const small = ({ data }) => ({ data: data.subarray(0, 4 * 1280 * 500), width: 1280, height: 500 });

  it.each([
    ['swapped views', () => [right, left], /the views are swapped/],
    ['one view twice', () => [left, left], /the same one twice/],
    ['a grey picture', () => [left, recoloured(right, (_, g) => [g, g, g])], /right picture is grey/],
    ['one byte a pixel', () => [print, right], /left picture is grey/],
    [
      'no pattern',
      () => [recoloured(left, (_, g, b) => [g + b, 0.7 * (g + b), 0.6 * (g + b)]), right],
      /no pattern in the left/,
    ],
    ['an empty rig', () => [recoloured(left, (_r, _g, _b, i) => [6, 5 + (i % 3), 6]), right], /no finger in the left/],
    ['a pixel', () => [{ data: new Uint8Array(4), width: 1, height: 1 }, right], /no finger in the left/],
    ['the pattern on a board', () => [flat(0), flat(13)], /no finger.*flat/],
    ['views of two captures', () => [left, captureOf({ finger: 2, seed: 7, turn: 60 }).right], /no ridges in common/],
  ])('%s', async (_, pictures, message) => {
    expect(await refusal(...pictures(), calibration)).toMatchObject({
      code: 'invalid-capture',
      message: expect.stringMatching(message),
    });
  });

  it.each([
    // Each square then lies on the epipolar line of its diagonal neighbour.
    ['off by a row of squares', changed(({ matrix }) => ({ matrix: matrix.with(5, matrix[5] + 25) })), /epipolar line/],
    ['with T reversed', changed(({ translation }) => ({ translation: translation.map((value) => -value) })), /behind/],
    ['in metres', inMetres, /no finger's size.*scale/],
  ])('a calibration %s', async (_, wrong, message) => {
    expect(await refusal(left, right, wrong)).toMatchObject({
      code: 'invalid-calibration',
      message: expect.stringMatching(message),
    });
  });

  it('a calibration for larger pictures', async () => {
    await expect(reconstruct(small(left), small(right), calibration)).rejects.toThrow(/another size.*1280x500/);
  });

  it('no calibration in metres whose scale is given', async () => {
    expect(errorsOf(await reconstruct(left, right, inMetres, { scale: 1000 }), capture)[0]).toBeLessThan(0.03);
  });
});

describeShared('the captures rendered through OpenCV', () => {
  it.each(Object.keys(SHARED_CAPTURES))('capture %s lies within 0.1 mm of its true surface', async (name) => {
    const shared = await readSharedCapture(name);
    expect(median(distancesFrom(shared.truth, await cloudOf(shared)))).toBeLessThan(0.1);
  });
});
