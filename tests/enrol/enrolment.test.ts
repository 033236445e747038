import { inspect } from 'node:util';
import { describe, expect, it } from 'vitest';
import { bestOf } from '../../src/enrol/choice.ts';
import { createEnrolment, createMatcher, fingerName, positionName } from '../../src/enrol/index.ts';
import { createScorer } from '../../src/index.ts';
import { cutCopy } from '../../synth/faults/placing.ts';
import { rescaled } from '../../synth/index.ts';
import { flooded, imageAt, smeared } from '../support/person.ts';

const scorer = await createScorer();
const enrol = (options) => createEnrolment({ scorer, ...options });
const field = (name, { fingers }) => fingers.map((finger) => finger[name]);

describe('an enrolment', () => {
  it('asks for each slap in turn, and ends with ten fingers that match their owners', async () => {
    const enrolment = await createEnrolment();
    expect(enrolment.result()).toMatchObject({ complete: false, next: 13 });
    const steps = [13, 14, 15].map((position) => enrolment.add({ ...imageAt(position), position: undefined }));
    expect(steps.map(({ accept, position, next }) => [accept, position, next])).toEqual([
      [true, 13, 14],
      [true, 14, 15],
      [true, 15, undefined],
    ]);
    const result = enrolment.result();
    expect([result.complete, field('finger', result)]).toEqual([true, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]);
    expect(field('confirmed', result)).not.toContain(true);
    const matcher = await createMatcher();
    for (const { finger, image } of result.fingers) {
      expect(matcher.compare(matcher.template(image), matcher.template(imageAt(finger))).match, finger).toBe(true);
    }
  });

  it("keeps each finger's best from different attempts, and says which a second capture confirmed", async () => {
    const enrolment = await enrol({ positions: [13] });
    expect(enrolment.add(imageAt(13, { faults: { 3: smeared } }))).toMatchObject({
      accept: false,
      attempt: 0,
      next: 13,
    });
    expect(enrolment.add(imageAt(13, { attempt: 1, faults: { 5: smeared } }))).toMatchObject({
      attempt: 1,
      next: undefined,
    });
    const result = enrolment.result();
    expect(result.fingers).toMatchObject([
      { finger: 2, accept: true, confirmed: true },
      { finger: 3, accept: true, confirmed: false, attempt: 1 },
      { finger: 4, accept: true, confirmed: true },
      { finger: 5, accept: true, confirmed: false, attempt: 0 },
    ]);
  });

  it('stands the fingers of a turned hand upright', async () => {
    const enrolment = await enrol({ positions: [13] });
    enrolment.add(imageAt(13, { degrees: 30, gap: 20 }));
    for (const { image } of enrolment.result().fingers) {
      const { foreground, columns } = scorer.assess(image, { maps: true }).maps;
      const cells = [...foreground.keys()]
        .filter((i) => foreground[i])
        .map((i) => [i % columns, Math.floor(i / columns)]);
      const mean = (term) => cells.reduce((sum, cell) => sum + term(cell), 0) / cells.length;
      const moment = (i, k) => mean((cell) => cell[i] * cell[k]) - mean((cell) => cell[i]) * mean((cell) => cell[k]);
      expect(Math.abs(Math.atan2(2 * moment(0, 1), moment(1, 1) - moment(0, 0)) / 2)).toBeLessThan(0.25);
    }
  });

  it('lets a person with a poor finger finish, and marks it', async () => {
    const enrolment = await enrol({ positions: [2], attempts: 2, scorer: await createScorer({ minScore: 99 }) });
    const add = (attempt) => enrolment.add(imageAt(2, { attempt }));
    expect([add(0).next, enrolment.result().complete, add(1).next]).toEqual([2, false, undefined]);
    expect(enrolment.result()).toMatchObject({
      complete: true,
      fingers: [{ accept: false, exhausted: true, image: { width: 360 } }],
    });
  });

  it('is not complete with a finger missing, until that is said to be absent', async () => {
    const enrolment = await enrol({ positions: [13, 15], attempts: 1 });
    const image = imageAt(13, { lifted: [4] });
    expect(enrolment.add(image)).toMatchObject({ hints: ['missing-finger'], next: 15 });
    expect(enrolment.add(imageAt(15)).next).toBe(13);
    expect(enrolment.result().fingers.find(({ finger }) => finger === 4)).toMatchObject({ hints: ['missing-finger'] });
    expect(enrolment.add(image, { absent: [4] }).accept).toBe(true);
    const result = enrolment.result();
    expect([result.complete, result.absent, field('finger', result)]).toEqual([true, [4], [1, 2, 3, 5, 6]]);
  });

  it('holds its best print however many worse attempts follow', async () => {
    const enrolment = await enrol({ positions: [2], attempts: 1 });
    enrolment.add(imageAt(2));
    const poor = imageAt(2, { attempt: 1, faults: { 2: flooded } });
    const numbers = Array.from({ length: 6 }, () => enrolment.add(poor).attempt);
    expect([numbers, enrolment.result().fingers[0].attempt]).toEqual([[1, 2, 3, 4, 5, 6], 0]);
  });

  it("keeps a copy of the caller's pixels, and shows none when it is logged", async () => {
    const enrolment = await enrol({ positions: [2] });
    const data = imageAt(2).data.slice();
    enrolment.add({ ...imageAt(2), data });
    data.fill(0);
    expect(Buffer.compare(enrolment.result().fingers[0].image.data, imageAt(2).data)).toBe(0);
    expect(inspect(enrolment, { depth: 9 }) + JSON.stringify(enrolment)).toBe(
      'Enrolment { positions: [ 2 ] }{"positions":[2]}',
    );
  });

  it.each([{ positions: [] }, { positions: [21] }, { positions: 13 }, { attempts: 0 }, { absent: [0] }])(
    'refuses %o',
    (options) => expect(enrol(options)).rejects.toMatchObject({ code: 'invalid-option' }),
  );

  it('refuses a position that was not asked for', async () => {
    const enrolment = await enrol({ positions: [2] });
    expect(() => enrolment.add(imageAt(7))).toThrow('expected a position out of 2, but got 7');
  });
});

describe('a resolution that is estimated for one capture and not for the next', () => {
  // Ridges this fine are near the point from which an image with no tag is taken for a reduced one.
  const small = (finger, attempt) => ({ ...rescaled(imageAt(finger, { attempt }), 0.66), ppi: undefined });
  const [estimated, assumed] = [small(2, 0), { ...small(2, 1), ppi: 500 }];

  it.each([
    ['first', [estimated, assumed]],
    ['second', [assumed, estimated]],
  ])('does not make another finger of it when it comes %s', async (_, images) => {
    expect(scorer.assess(estimated)).toMatchObject({ grade: 'good', ppi: 300, ppiSource: 'estimated' });
    const enrolment = await enrol({ positions: [2] });
    expect(images.map((image) => enrolment.add(image, { position: 2 }).grade)).toEqual(['good', 'good']);
    expect(enrolment.result().fingers).toMatchObject([{ confirmed: true }]);
  });

  it.each([
    ['duplicate-finger', estimated, 7],
    ['different-finger', small(8, 0), 2],
  ])('does not hide a %s', async (hint, image, position) => {
    const enrolment = await enrol({ positions: [2, 7] });
    enrolment.add(assumed, { position: 2 });
    expect(enrolment.add(image, { position }).hints).toEqual([hint]);
  });
});

describe('a mistake', () => {
  it('of one finger for two positions is caught, and mended by the right finger', async () => {
    const enrolment = await enrol({ positions: [2, 7] });
    enrolment.add(imageAt(2));
    expect(enrolment.add(imageAt(2, { attempt: 1 }), { position: 7 })).toMatchObject({
      accept: false,
      hints: ['duplicate-finger'],
      fingers: [{ finger: 7, sameAs: 2 }],
      next: 7,
    });
    expect(enrolment.result().fingers[1].image).toBeUndefined();
    expect(enrolment.add(imageAt(7))).toMatchObject({ accept: true, next: undefined });
    expect(field('attempt', enrolment.result())).toEqual([0, 1]);
  });

  it('of one hand for both is caught, however often it is made', async () => {
    const enrolment = await enrol({ positions: [13, 14], attempts: 2 });
    enrolment.add(imageAt(13));
    for (const attempt of [1, 2]) {
      const { accept, hints } = enrolment.add(imageAt(13, { attempt }), { position: 14 });
      expect([accept, hints]).toEqual([false, expect.arrayContaining(['duplicate-finger'])]);
    }
    expect(enrolment.result()).toMatchObject({ complete: false, next: 14 });
  });

  it('of another finger is caught, but a poor capture is not accused', async () => {
    const enrolment = await enrol({ positions: [2] });
    enrolment.add(imageAt(2));
    expect(enrolment.add(imageAt(8), { position: 2 })).toMatchObject({ accept: false, hints: ['different-finger'] });
    expect(enrolment.add(imageAt(2, { attempt: 1, faults: { 2: flooded } })).hints).not.toContain('different-finger');
    expect(enrolment.result().fingers).toMatchObject([{ attempt: 0, accept: true }]);
  });

  it('is not seen in good prints of the tip and the base of one finger, which share too little to match', async () => {
    const images = [200, -200].map((dy, attempt) =>
      cutCopy({ image: imageAt(4, { attempt }), light: 240 }, { dx: 0, dy }),
    );
    const enrolment = await enrol({ positions: [4] });
    expect(images.map((image) => enrolment.add(image, { position: 4 }).grade)).toEqual(['good', 'good']);
    expect(enrolment.result().fingers).toMatchObject([{ accept: true, confirmed: false }]);
  });

  it('in the first attempt is outvoted by two that agree', async () => {
    const enrolment = await enrol({ positions: [2] });
    for (const image of [imageAt(8), imageAt(2), imageAt(2, { attempt: 1 })]) enrolment.add(image, { position: 2 });
    const [{ attempt, confirmed }] = enrolment.result().fingers;
    expect([attempt > 0, confirmed]).toEqual([true, true]);
  });

  it.each([
    ['before', [2, 3, 4, 5, 13]],
    ['after', [13, 2, 3, 4, 5]],
  ])('of two single prints swapped %s their slap names both', async (_, positions) => {
    const enrolment = await enrol({ positions });
    for (const position of positions) enrolment.add(imageAt({ 3: 4, 4: 3 }[position] ?? position), { position });
    expect(enrolment.result()).toMatchObject({
      complete: false,
      fingers: [
        { finger: 2, accept: true, confirmed: true },
        { finger: 3, accept: false, sameAs: 4, hints: expect.arrayContaining(['swapped-fingers']) },
        { finger: 4, accept: false, sameAs: 3, hints: expect.arrayContaining(['swapped-fingers']) },
        { finger: 5, accept: true, confirmed: true },
      ],
    });
  });
});

it('prefers a print that agrees with the others to a slightly higher score, but never a rejected one', () => {
  const prints = [70, 66, 60].map((score) => ({ verdict: { score, accept: true }, likeness: new Map() }));
  for (const [a, b, paired] of [
    [0, 1, 14],
    [0, 2, 13],
    [1, 2, 40],
  ]) {
    prints[a].likeness.set(prints[b], { paired });
    prints[b].likeness.set(prints[a], { paired });
  }
  expect([bestOf(prints), bestOf(prints, 0)].map((print) => prints.indexOf(print))).toEqual([1, 0]);
  prints[1].verdict.accept = prints[2].verdict.accept = false;
  expect(bestOf(prints)).toBe(prints[0]);
});

it('names fingers and positions in words', () => {
  expect([1, 9].map(fingerName)).toEqual(['right thumb', 'left ring']);
  expect([12, 14, 15, 40, 46].map(positionName)).toEqual([
    'left thumb',
    'left four fingers',
    'both thumbs',
    'right index and middle',
    'both index fingers',
  ]);
});
