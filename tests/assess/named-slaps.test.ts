import { describe, expect, it } from 'vitest';
import { createLiveCapture, createScorer } from '../../src/index.ts';
import { rescaled, synthesizeNotPrint, synthesizePrint } from '../../synth/index.ts';
import { captureOf, flooded, imageAt, parched, smeared } from '../support/person.ts';
import { pasted, slanted } from '../support/scenes.ts';

const scorer = await createScorer();
const blank = { data: new Uint8Array(1600 * 1500).fill(240), width: 1600, height: 1500, ppi: 500 };
const hintsOf = ({ fingers }) => Object.fromEntries(fingers.map(({ finger, hints }) => [finger, hints[0]]));
const rejectedOf = ({ fingers }) => fingers.filter(({ accept }) => !accept).map(({ finger }) => finger);
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Each finger that was laid has its name, and a box within 4 mm of where it lies. */
function expectNamed({ image, fingers }, options) {
  const slap = scorer.assess(image, options);
  const found = slap.fingers.filter(({ box }) => box);
  expect(found.map(({ finger }) => finger)).toEqual(fingers.map(({ finger }) => finger));
  for (const [i, { box }] of found.entries()) {
    const [[x, y], [u, v]] = [middle(box), middle(fingers[i].box)];
    expect(Math.hypot(x - u, y - v)).toBeLessThan(80);
  }
  return slap;
}

describe('a slap with a position', () => {
  it.each([
    [13, {}],
    [14, {}],
    [15, {}],
    [13, { degrees: 30, gap: 20, joints: true }],
    [14, { degrees: -30, gap: -15 }],
    [13, { degrees: -20, gap: -15, joints: true }],
    [40, {}],
    [49, {}],
  ])("is named at %d with %o, and has its worst finger's result", (position, options) => {
    const slap = expectNamed(captureOf(position, options));
    expect(rejectedOf(slap)).toEqual([]);
    expect(slap).toMatchObject({ accept: true, score: Math.min(...slap.fingers.map(({ score }) => score)) });
  });

  it('is split into the same named fingers', () => {
    const image = imageAt(14);
    expect(scorer.split(image).map((cut) => [cut.finger, cut.box, scorer.assess(cut).score])).toEqual(
      scorer.assess(image).fingers.map(({ finger, box, score }) => [finger, box, score]),
    );
  });

  it.each([
    [6, 45],
    [13, 45],
    [4, 60],
  ])('does not take the halves of one broad thumb for both, from seed %d at %d degrees', (seed, degrees) => {
    const thumb = slanted(rescaled(synthesizePrint({ seed }), 1.25), degrees);
    const { hints, fingers } = scorer.assess(pasted({ width: 1000, height: 800 }, [[thumb, 100, 50]]), {
      position: 15,
    });
    expect([hints, fingers.filter(({ box }) => box).length]).toEqual([['missing-finger'], 1]);
  });

  it('scores a finger alike whether its neighbours touch it or stay off', () => {
    const [among, alone] = [[], [2, 4, 5]].map((lifted) => {
      const { fingers } = scorer.assess(imageAt(13, { degrees: 0, gap: -10, lifted }), { absent: lifted });
      return fingers.find(({ finger }) => finger === 3).score;
    });
    expect(Math.abs(among - alone)).toBeLessThanOrEqual(5);
  });

  it.each([
    ['smeared', smeared],
    ['flooded', flooded],
    ['parched', parched],
  ])('reports a %s finger, and accepts the others', (_, fault) => {
    const slap = scorer.assess(imageAt(13, { faults: { 4: fault } }));
    expect([slap.accept, rejectedOf(slap), slap.hints.length > 0]).toEqual([false, [4], true]);
  });

  it.each([2, 3, 4, 5])('misses finger %d, unless it is said to be absent', (finger) => {
    const capture = captureOf(13, { lifted: [finger] });
    const slap = expectNamed(capture);
    expect([slap.score, slap.hints, rejectedOf(slap)]).toEqual([0, ['missing-finger'], [finger]]);
    for (const excused of [
      expectNamed(capture, { absent: [finger] }),
      scorer.assess({ ...capture.image, absent: [finger] }),
    ]) {
      expect([excused.accept, excused.fingers.length]).toEqual([true, 3]);
    }
  });

  it('tells the other hand by its shape', () => {
    for (const position of [13, 14]) {
      const slap = scorer.assess(imageAt(position), { position: 27 - position });
      expect(slap).toMatchObject({ score: 0, accept: false, hints: ['wrong-hand'] });
      expect(rejectedOf(slap)).toHaveLength(4);
    }
  });

  it('tells a finger that the edge cuts to move, and no other', () => {
    const slap = scorer.assess(imageAt(13, { degrees: 0, gap: 50, shift: { x: 340, y: 0 } }));
    expect(hintsOf(slap)).toEqual({ 2: undefined, 3: undefined, 4: undefined, 5: 'move-left' });
    const thumbs = scorer.assess(imageAt(15, { degrees: 0, shift: { x: 0, y: 750 } }));
    expect([rejectedOf(thumbs), hintsOf(thumbs)]).toEqual([[6, 1], { 6: 'move-up', 1: 'move-up' }]);
  });

  it('refuses more fingers than were asked for', () => {
    expect(scorer.assess(imageAt(13), { position: 40 })).toMatchObject({ accept: false, hints: ['extra-finger'] });
  });

  it('finds no finger on a bare platen or in a pattern', () => {
    for (const image of [blank, synthesizeNotPrint({ kind: 'white-noise', seed: 1 })]) {
      expect(scorer.assess(image, { position: 13 })).toMatchObject({ score: 0, hints: ['no-finger'] });
      expect(scorer.split(image, { position: 13 })).toEqual([]);
    }
  });

  it('is taken by live capture once every finger is down', () => {
    const capture = createLiveCapture(scorer, { position: 13, settleMs: 100 });
    const frames = [blank, imageAt(13, { lifted: [5] }), imageAt(13), imageAt(13)];
    const statuses = frames.map(({ position: _, ...frame }, i) => capture.push(frame, 1000 * i));
    expect(statuses.map(({ state, hint }) => [state, hint])).toEqual([
      ['waiting', 'no-finger'],
      ['capturing', 'missing-finger'],
      ['capturing', undefined],
      ['captured', undefined],
    ]);
    expect(statuses[3].best.assessment.fingers.map(({ finger }) => finger)).toEqual([2, 3, 4, 5]);
  });
});

describe("a position's code", () => {
  const assessed = (position) => scorer.assess(imageAt(2), { position });

  it.each([13, 14, 15, ...Array.from({ length: 15 }, (_, i) => 40 + i)])('%d wants several fingers', (position) => {
    expect(assessed(position)).toMatchObject({ score: 0, accept: false });
  });

  it('is a palm, one finger or no named finger', () => {
    for (const position of [20, 21, 38, 81]) expect(assessed(position)).toMatchObject({ score: 0, hints: ['palm'] });
    expect([0, 7, 11, 12, 19].map(assessed).map(({ accept, finger }) => accept && finger)).toEqual([
      undefined,
      7,
      1,
      6,
      undefined,
    ]);
  });

  it('of one finger, or none, never lets several pass', () => {
    for (const position of [0, 2]) expect(scorer.assess(imageAt(13), { position }).hints).toEqual(['multiple-fingers']);
  });

  it.each([
    { position: '13' },
    { position: -1 },
    { position: 1.5 },
    { absent: [11] },
    { absent: 4 },
    { absent: ['4'] },
  ])('is refused as %o', (options) => {
    expect(() => scorer.assess(imageAt(2), options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});
