import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { byQuality, edc, MAX_DISCARD, weightedEdc } from '../../src/evaluate/edc.ts';
import { operatingPoint } from '../../src/evaluate/false-matches.ts';
import { Thresholds } from '../../src/evaluate/thresholds.ts';

const qualities = Array.from({ length: 100 }, (_, i) => i);
/** One pair for each capture. Those of the 20 lowest fail, and so does the 51st. */
const table = new Thresholds(qualities, {
  m: qualities.map((quality) => ({ quality, error: quality < 20 || quality === 50 })),
});

it('counts what a threshold rejects and leaves, and flags a rate that rests on a few pairs', () => {
  expect(table.row(7)).toEqual({
    threshold: 7,
    rejected: 0.07,
    rejectedImages: 7,
    falseNonMatch: { m: 14 / 93 },
    left: { m: { pairs: 93, errors: 14, removed: expect.closeTo(1 / 3), few: false } },
  });
  expect(table.row(12).left.m).toMatchObject({ errors: 9, few: true });
});

it('lists every level of a coarse quality, and round shares of a fine one', () => {
  expect(new Thresholds([3, 1, 3, -Infinity], {}).usual()).toEqual([1, 3]);
  expect(table.usual()).toEqual([0, 1, 2, 5, 10, 15, 20, 30, 40, 50, 75]);
});

it('finds the highest threshold within a rejected share, and the lowest within an error rate', () => {
  const thresholds = (goals) => table.solve(goals).map(({ row }) => row?.threshold);
  expect([thresholds({ reject: 0.055, fnmr: 0.05 }), thresholds({ reject: 0, fnmr: 0 }), thresholds({})]).toEqual([
    [5, 17],
    [0, 51],
    [],
  ]);
  expect(new Thresholds([1, 2], { m: [{ quality: 2, error: true }] }).solve({ fnmr: 0.5 })).toEqual([
    { fnmr: 0.5, matcher: 'm' },
  ]);
});

it('lets no more than the false match rate pass, however scores tie, and no lower threshold would do', async () => {
  const scores = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 60 });
  const property = fc.property(scores, fc.double({ min: 0, max: 0.99, noNaN: true }), (nonMated, rate) => {
    const { above, falseMatches } = operatingPoint('m', nonMated, rate);
    expect(nonMated.filter((score) => score > above)).toHaveLength(falseMatches);
    expect(falseMatches).toBeLessThanOrEqual(rate * nonMated.length);
    expect(nonMated.filter((score) => score >= above).length).toBeGreaterThan(rate * nonMated.length);
  });
  await fc.assert(property);
});

it('gives weighted pairs the gain of their copies', async () => {
  const pair = fc.record({ quality: fc.nat(9), error: fc.boolean(), copies: fc.nat(3) });
  const property = fc.property(fc.array(pair, { maxLength: 40 }), (pairs) => {
    const sorted = [...pairs, { quality: 4, error: true, copies: 1 }].sort(byQuality);
    const { gain } = weightedEdc(
      sorted,
      sorted.map(({ copies }) => copies),
      MAX_DISCARD,
    );
    expect(gain).toBeCloseTo(edc(sorted.flatMap((one) => Array(one.copies).fill(one))).gain, 9);
  });
  await fc.assert(property);
});
