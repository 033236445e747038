import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { describeShared, SHARED } from '../support/shared.ts';

const scorer = await createScorer();
const read = (...path) => readFileSync(join(SHARED, 'field', ...path));
const imageAt = async (...path) => (await decode(read(...path)))[0];
const rowsOf = (...path) =>
  String(read(...path))
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));

describeShared('what the field sends', () => {
  it('gets the right verdict in each scene', async () => {
    const wrong = [];
    for (const [file, kind, reference] of rowsOf('scenes', 'expected.csv')) {
      const image = await imageAt('scenes', file);
      const [{ score, accept, hints }, fingers] = [scorer.assess(image), scorer.split(image).length];
      const off = reference && Math.abs(score - scorer.assess(await imageAt('scenes', reference)).score);
      const right = {
        same: accept && fingers === 1 && off <= 5,
        near: accept && fingers === 1 && off <= 10,
        reject: !accept,
        two: !accept && fingers === 2,
        ridges: !hints.includes('no-finger'),
        none: score === 0 && hints.includes('no-finger'),
      };
      if (!right[kind]) wrong.push(`${file}: ${score} ${hints}`);
    }
    expect(wrong).toEqual([]);
  });

  it('has at most 15% of the placements that matchers miss accepted', async () => {
    const lost = rowsOf('partial', 'misses.csv').filter(([, missed]) => missed >= 0.5);
    const results = await Promise.all(lost.map(async ([file]) => scorer.assess(await imageAt('partial', file))));
    expect(results.filter(({ accept }) => accept).length).toBeLessThanOrEqual(0.15 * lost.length);
  });

  const without = (hint) => ({ hints: expect.not.arrayContaining([hint]) });
  it.each([
    ['blank-form-500ppi.png', { hints: ['no-finger'] }],
    ['straight-ridges-160.png', without('no-finger')],
    ['straight-ridges-strip.png', without('no-finger')],
    ['straight-ridges-swipe.png', without('no-finger')],
    ['small-sensor-64x80.png', without('too-small')],
    ['middle-joint-only.png', { accept: false }],
    ['eft-false-2400.eft', { ppi: 500, ppiSource: 'estimated' }],
    ['record-says-1000.iso', { accept: true, ppi: 500, ppiSource: 'estimated' }],
    ['preview-200ppi.png', { accept: true, ppi: 200 }],
    ['slap-preview-125ppi.png', { hints: ['low-resolution'] }],
    ['true-300-tag.png', { accept: true, ppi: 300, ppiSource: 'tag' }],
    ['binarised.png', { hints: [] }],
    ['fading-on-black.png', { hints: [] }],
    ['thick-ridges-called-dry.png', without('too-dry')],
    ['phone-photo.jpg', { hints: ['photograph'] }],
    ['phone-hand.jpg', { accept: false, hints: expect.arrayContaining(['photograph']) }],
  ])('gets the right verdict for %s', async (file, expected) => {
    expect(scorer.assess(await imageAt('reports', file))).toMatchObject(expected);
  });
});
