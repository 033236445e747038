import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_MINUTIAE } from '../../assembly/match/layout.ts';
import { SHIPPED } from '../../src/assess/fitted.ts';
import { createMatcher } from '../../src/enrol/index.ts';
import { Matcher } from '../../src/enrol/matcher.ts';
import { Template } from '../../src/enrol/template.ts';
import { loadFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { describeFrame } from '../../src/kernels/match.ts';
import { findMinutiae } from '../../src/kernels/minutiae.ts';
import { Survey } from '../../src/kernels/survey.ts';
import { createDice } from '../../synth/dice.ts';
import { rescaled, synthesizePrint, withMargins } from '../../synth/index.ts';
import { imageOf } from '../../synth/plane.ts';
import { pressFinger, scan } from '../../synth/print.ts';
import { anyImage, noiseImage, pixel, poison } from '../support/images.ts';

const matcher = await createMatcher();
const prints = [1, 2, 3].flatMap((seed) => [1, 2].map((impression) => synthesizePrint({ seed, impression })));
const templates = prints.map((print) => matcher.template(print));

describe('the matcher', () => {
  it('matches impressions of one finger and no others, the same in either order', () => {
    for (const [i, a] of templates.entries()) {
      for (const [j, b] of templates.entries()) {
        expect(matcher.compare(a, b).match, `${i} with ${j}`).toBe(i >> 1 === j >> 1);
        expect(matcher.compare(a, b)).toEqual(matcher.compare(b, a));
      }
    }
  });

  it.each([50, 135, 180, 290])('matches a finger that is turned by %i degrees', (degrees) => {
    const size = { width: 400, height: 400 };
    const pressed = pressFinger({ seed: 1, impression: 3, ...size }, (degrees * Math.PI) / 180);
    const template = matcher.template(scan(size, pressed, createDice(1, 'sensor')));
    expect(templates.map((other) => matcher.compare(template, other).match)).toEqual(prints.map((_, i) => i < 2));
  });

  it('settles the resolution and cuts margins as scoring does', () => {
    const fine = rescaled(prints[0], 2);
    for (const image of [fine, { ...fine, ppi: undefined }, withMargins(prints[0], 300)]) {
      expect(matcher.compare(matcher.template(image), templates[1]).match).toBe(true);
    }
  });

  it('scores 0 for an image with no print, even against itself', () => {
    const blank = { width: 300, height: 300, data: new Uint8Array(90_000).fill(255) };
    for (const image of [blank, noiseImage(300, 300, 1), noiseImage(1, 1, 1)]) {
      const empty = matcher.template(image);
      expect(empty.minutiae).toBe(0);
      for (const other of [empty, templates[0]])
        expect(matcher.compare(empty, other)).toEqual({ score: 0, match: false });
    }
  });

  it('keeps a bounded number of minutiae out of thousands', async () => {
    const kernels = await loadKernels();
    const tile = synthesizePrint({ seed: 4 });
    const tiled = imageOf({ width: 2000, height: 2000 }, (x, y) => pixel(tile, 40 + (x % 240), 50 + (y % 300)));
    const survey = new Survey(loadFrame(kernels, tiled), SHIPPED.mask);
    expect(findMinutiae(survey.frame, tiled, { survey, column: 0, row: 0 }).length).toBeGreaterThan(2000);
    const crowded = new Template(describeFrame(survey));
    expect(crowded.minutiae).toBe(MAX_MINUTIAE);
    expect(templates.some((other) => matcher.compare(crowded, other).match)).toBe(false);
  });

  it('gives any two frames a finite score that depends neither on their order nor on stale memory', async () => {
    const kernels = await loadKernels();
    const own = new Matcher(kernels);
    const describe = (image) =>
      kernels.scoped(() => new Template(describeFrame(new Survey(loadFrame(kernels, image), SHIPPED.mask))));
    const scoreAfter = (byte, images) => {
      poison(kernels, byte, 1 << 20);
      const [a, b] = images.map(describe);
      poison(kernels, byte, 1 << 20);
      return own.compare(a, b).score;
    };
    const smeared = anyImage(160).map((image) => ({ ...image, data: image.data.map((_, i) => image.data[i & ~3]) }));
    const image = fc.oneof(smeared, fc.constantFrom(...prints));
    const property = fc.property(image, image, (a, b) => {
      expect(scoreAfter(0xff, [a, b])).toBeGreaterThanOrEqual(0);
      expect(scoreAfter(0xff, [a, b])).toBe(scoreAfter(0x41, [b, a]));
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it('shows nothing of a template in a log or in JSON', () => {
    expect(JSON.stringify(templates[0])).toMatch(/^{"minutiae":\d+}$/);
    expect(inspect(templates[0], { showHidden: true })).toMatch(/^Template { minutiae: \d+ }$/);
  });

  it("takes the caller's threshold", async () => {
    const { score } = matcher.compare(templates[0], templates[1]);
    const verdicts = [score, score + 0.01].map(async (threshold) => {
      return (await createMatcher({ threshold })).compare(templates[0], templates[1]).match;
    });
    expect(await Promise.all(verdicts)).toEqual([true, false]);
    await expect(createMatcher({ threshold: 0 })).rejects.toThrow('expected a threshold above 0');
  });

  it('refuses what is not an image or a template', () => {
    expect(() => matcher.template(new Uint8Array(9))).toThrow(expect.objectContaining({ code: 'invalid-image' }));
    for (const wrong of [prints[0], structuredClone(templates[0]), null]) {
      expect(() => matcher.compare(templates[0], wrong)).toThrow('expected the result of matcher.template(image)');
    }
  });
});
