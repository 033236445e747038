import { describe, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { encodeWsq } from '../../src/encode/index.ts';
import { createLiveCapture, createScorer } from '../../src/index.ts';
import { synthesizeBackground } from '../../synth/backgrounds.ts';
import { createDice } from '../../synth/dice.ts';
import { broken, rolledOver, stitched } from '../../synth/faults/driver.ts';
import { coarse, lowContrast, rescaled, shifted, synthesizePrint } from '../../synth/index.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import { imageOf } from '../../synth/plane.ts';
import { pixel } from '../support/images.ts';

const scorer = await createScorer();
const print = synthesizePrint({ seed: 51, pattern: 'loop' });
const alone = scorer.assess(print, { maps: true });
const ghost = lowContrast(print, 1.2, 1);

describe.each(['paragraphs', 'form', 'handwriting', 'stamps', 'screenshot', 'wood', 'twill', 'contours', 'worms'])(
  '%s',
  (kind) => {
    const background = synthesizeBackground({ kind, seed: 7, width: 640, height: 640 });

    it('is no finger', () => {
      expect(scorer.assess(background)).toMatchObject({ score: 0, hints: ['no-finger'] });
    });

    it("leaves a print's score, core and minutiae where they were", () => {
      const [left, top] = [200, 120];
      const covers = (x, y) => x >= left && y >= top && x < left + print.width && y < top + print.height;
      const scene = imageOf(background, (x, y, i) =>
        covers(x, y) ? pixel(print, x - left, y - top) : background.data[i],
      );
      const { score, maps } = scorer.assess(scene, { maps: true });
      expect(Math.abs(score - alone.score)).toBeLessThanOrEqual(5);
      expect(Math.hypot(maps.core.x - left - alone.maps.core.x, maps.core.y - top - alone.maps.core.y)).toBeLessThan(8);
      expect(scorer.minutiae(scene).filter(({ x, y }) => !covers(x, y))).toEqual([]);
      expect(scorer.split(scene)).toHaveLength(1);
    });
  },
);

it.each([
  ['move-right', -170, 0],
  ['move-left', 170, 0],
  ['move-up', 0, 250],
  ['move-down', 0, -260],
])('rejects a placement that loses the centre, with %s', (hint, dx, dy) => {
  const { accept, grade, hints } = scorer.assess(shifted(print, dx, dy));
  expect([accept, grade, hints[0]]).toEqual([false, 'bad', hint]);
});

it.each([1, 2, 3])('rejects lower joint %d, and names it', (seed) => {
  const { accept, hints } = scorer.assess(synthesizeJoint(seed));
  expect([accept, hints[0]]).toEqual([false, 'lower-joint']);
});

it.each([1, 2, 3, 4])('accepts arch %d, which has no core', (seed) => {
  expect(scorer.assess(synthesizePrint({ seed, pattern: 'arch' })).accept).toBe(true);
});

it('gives no advice on placing to a finger that spans a narrow sensor', () => {
  expect(scorer.assess(synthesizePrint({ seed: 54, width: 128, height: 400 })).hints.join()).not.toMatch(
    /move|centre|joint/,
  );
});

it("accepts a child's whole print, small as it is", () => {
  expect(scorer.assess({ ...synthesizePrint({ seed: 52, period: 6.5 }), ppi: 500 }).accept).toBe(true);
});

it('gives no advice on placing to a finger that covers a small sensor', () => {
  const { score, hints } = scorer.assess(synthesizePrint({ seed: 53, width: 72, height: 88 }));
  expect([score > 0, hints.filter((hint) => /small|move|centre|finger/.test(hint))]).toEqual([true, []]);
});

it('rejects a band of rows that comes again and again', () => {
  const scores = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => scorer.assess(broken(print, 'repeated', seed)).score);
  expect(scores).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
});

it('calls shuffled, torn and rolled-over rows a broken frame, and rejects one with a stuck row, at 500 and 1000 ppi', () => {
  for (const image of [print, rescaled(print, 2)]) {
    for (const frame of [broken(image, 'shuffled', 1), broken(image, 'torn', 1), rolledOver(image, 1)])
      expect(scorer.assess(frame)).toMatchObject({ score: 0, hints: ['broken-frame'] });
    expect(scorer.assess(broken(image, 'stuck', 1)).accept).toBe(false);
  }
});

it.each([8, 12, 16])('calls slices of %i rows in the reverse order a broken frame', (slice) => {
  const whorl = synthesizePrint({ seed: 51, pattern: 'whorl' });
  const height = whorl.height - (whorl.height % slice);
  const reversed = imageOf({ width: whorl.width, height }, (x, y) =>
    pixel(whorl, x, height - slice - y + 2 * (y % slice)),
  );
  expect(scorer.assess(reversed)).toMatchObject({ score: 0, hints: ['broken-frame'] });
});

it("takes neither a sweep's seams nor an enlargement's doubled rows for a broken frame", () => {
  const enlarged = imageOf({ width: 384, height: 480 }, (x, y) =>
    pixel(print, Math.floor(x / 1.2), Math.floor(y / 1.2)),
  );
  for (const image of [coarse(print, 0.5, 1), stitched(print, 1), enlarged])
    expect(scorer.assess(image).hints).not.toContain('broken-frame');
});

it('takes the ripples that WSQ leaves on a platen for no ghost', async () => {
  for (const seed of [1, 2, 3]) {
    const clean = synthesizePrint({ seed, width: 400, height: 480 });
    const [compressed] = await decode(await encodeWsq(clean));
    expect(Math.abs(scorer.assess(compressed).score - scorer.assess(clean).score)).toBeLessThanOrEqual(3);
  }
});

it('rejects a ghost alone', () => {
  expect(scorer.assess(ghost)).toMatchObject({ score: 0, hints: ['residue', 'low-contrast'] });
});

describe('a colour picture', () => {
  const coloured = (paint) => {
    const data = new Uint8Array(4 * print.data.length);
    for (const [i, grey] of print.data.entries()) data.set([...paint(grey / 255, i % print.width), 255], 4 * i);
    return { ...print, data };
  };

  it('of skin is a photograph', () => {
    const photo = coloured((light, x) =>
      Math.abs(x - 160) > 140 ? [60, 90, 70] : [210, 150, 125].map((level) => level * (0.7 + 0.3 * light)),
    );
    expect(scorer.assess(photo)).toMatchObject({ score: 0, hints: ['photograph'] });
  });

  it.each([
    ['red ink', (light) => [200 + 55 * light, 255 * light, 255 * light]],
    ['manila paper', (light) => [241, 213, 146].map((level) => level * light)],
  ])('of a print in or on %s is accepted', (_, paint) => {
    expect(scorer.assess(coloured(paint)).accept).toBe(true);
  });
});

it('shows a flooded part of the print as poor, not as background', () => {
  const dice = createDice(1, 'smudge');
  const smudged = imageOf(print, (x, y, i) =>
    Math.hypot(x - 160, y - 260) < 45 ? 40 + dice.within(3) : print.data[i],
  );
  const { foreground, quality, columns } = scorer.assess(smudged, { maps: true }).maps;
  const middle = 32 * columns + 20;
  expect([foreground[middle], quality[middle] < 0.1]).toEqual([1, true]);
});

describe('live capture', () => {
  const blank = imageOf(print, () => 240);
  const play = (frames) => {
    const live = createLiveCapture(scorer);
    return frames.map((frame, i) => live.push(frame, 250 * i));
  };

  it('never picks a broken frame', () => {
    const { state, best } = play([broken(print, 'repeated', 1), print, broken(print, 'shuffled', 1), print]).at(-1);
    expect([state, best.image.data]).toEqual(['captured', print.data]);
  });

  it.each([1.2, 0.95])(
    'takes a ghost for an empty platen after the finger that left it, at %d of the fault',
    (strength) => {
      const left = lowContrast(print, strength, 1);
      const states = play([blank, print, print, print, left, left, left, print, print, print]).map(
        ({ state }) => state,
      );
      expect(states.join(' ')).toBe(
        'waiting capturing capturing captured lift waiting waiting capturing capturing captured',
      );
    },
  );

  it('waits over a ghost that was there before', () => {
    expect(play([ghost, ghost]).map(({ state }) => state)).toEqual(['waiting', 'waiting']);
  });
});
