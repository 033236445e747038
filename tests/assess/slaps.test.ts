import { expect, it } from 'vitest';
import { createScorer } from '../../src/index.ts';
import { loadModel, MODEL_NAMES } from '../../src/models/index.ts';
import { rescaled, synthesizePrint, synthesizeSlap, turned } from '../../synth/index.ts';
import { imageOf, mix, smoothstep } from '../../synth/plane.ts';
import { pixel } from '../support/images.ts';
import { pasted, slanted } from '../support/scenes.ts';

const scorer = await createScorer({ minScore: 0 });
const slaps = [2, 3, 4].map((fingers) => synthesizeSlap({ seed: fingers, fingers }));
const prints = [51, 52, 53].map((seed) => synthesizePrint({ seed, pattern: 'loop' }));
const SEVERAL = { score: 0, grade: 'bad', accept: false, hints: ['multiple-fingers'] };

/** The area that two boxes share, against the area that they cover. */
function overlap(a, b) {
  const shared = (start, size) =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  const both = shared('x', 'width') * shared('y', 'height');
  return both / (a.width * a.height + b.width * b.height - both);
}

function expectSlap(image, count) {
  expect(scorer.assess(image)).toMatchObject(SEVERAL);
  const fingers = scorer.split(image);
  expect(fingers).toHaveLength(count);
  for (const finger of fingers) expect(scorer.assess(finger).score).toBeGreaterThan(40);
  return fingers;
}

it('cuts out two to four fingers from left to right', () => {
  for (const { image, boxes } of slaps) {
    for (const [i, { box, data, width, height }] of expectSlap(image, boxes.length).entries()) {
      expect(overlap(box, boxes[i])).toBeGreaterThan(2 / 3);
      expect([width, height]).toEqual([box.width, box.height]);
      const changed = data.filter(
        (grey, k) => grey !== pixel(image, box.x + (k % width), box.y + Math.floor(k / width)),
      );
      expect(changed.length / data.length).toBeLessThan(0.15);
      expect(new Set(changed).size).toBeLessThanOrEqual(1);
    }
  }
});

it('splits at 1000 ppi, stated or not, in the pixels of the image', () => {
  const doubled = rescaled(slaps[0].image, 2);
  for (const ppi of [1000, undefined]) {
    for (const [i, finger] of expectSlap({ ...doubled, ppi }, 2).entries()) {
      const halved = Object.fromEntries(Object.entries(finger.box).map(([side, pixels]) => [side, pixels / 2]));
      expect(overlap(halved, slaps[0].boxes[i])).toBeGreaterThan(0.7);
      expect(finger).toMatchObject({ ppi: 1000, ppiSource: ppi ? 'caller' : 'estimated' });
    }
  }
});

it.each([278, 245])('splits fingers that touch, with their middles %d pixels apart', (spacing) => {
  const pieces = prints.map((print, i) => [print, spacing * i, 30 * (i % 2)]);
  expectSlap(pasted({ width: 876, height: 430 }, pieces), 3);
});

it.each([4, 7, 9, 13])(
  'splits two thumbs that are pressed together and as large as a rolled print, from seed %d',
  (seed) => {
    const [left, right] = [seed, seed + 100].map((own) => rescaled(synthesizePrint({ seed: own }), 1.3));
    const pieces = [
      [left, 0, 0],
      [right, 319, 20],
    ];
    expectSlap(pasted({ width: left.width + 319, height: left.height + 20 }, pieces), 2);
  },
);

it.each([-30, 20, 90])('splits a hand slanted by %d degrees', (degrees) => {
  expectSlap(slanted(slaps[1].image, degrees), 3);
});

it.each(MODEL_NAMES)('never accepts a slap under %s', async (name) => {
  expect((await createScorer({ model: loadModel(name), minScore: 0 })).assess(slaps[0].image)).toMatchObject(SEVERAL);
});

it.each([0.55, 1])(
  'splits two fingers that touch, one with %d of the contrast, and clears each of the other',
  (share) => {
    const faint = imageOf(prints[1], (x, y) => mix(255, pixel(prints[1], x, y), share));
    const image = pasted({ width: 570, height: 400 }, [
      [prints[0], 0, 0],
      [faint, 250, 0],
    ]);
    for (const [i, finger] of expectSlap(image, 2).entries()) {
      expect(Math.abs(scorer.assess(finger).score - scorer.assess([prints[0], faint][i]).score)).toBeLessThanOrEqual(8);
    }
  },
);

it('takes a finger for one, alone or with its lower joint, upright or sideways', () => {
  // Below the crease the ridges run across the finger, in a shallow bow.
  const joint = imageOf({ width: 320, height: 320 }, (x, y) => {
    const touch = smoothstep(1, 0.85, Math.hypot((x - 160) / 140, (y - 160) / 160));
    return mix(255, 135 + 100 * Math.cos(0.68 * (y + (x - 160) ** 2 / 900 + 3 * Math.sin(x / 23 + y / 31))), touch);
  });
  const long = pasted({ width: 320, height: 700 }, [
    [prints[0], 0, 0],
    [joint, 0, 380],
  ]);
  for (const image of [prints[0], long, turned(long)]) {
    expect(scorer.assess(image).accept).toBe(true);
    expect(scorer.split(image).map(({ box }) => box)).toEqual([
      { x: 0, y: 0, width: image.width, height: image.height },
    ]);
  }
});
