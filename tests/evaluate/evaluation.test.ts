import { expect, it } from 'vitest';
import { interval } from '../../src/evaluate/bootstrap.ts';
import { columnQualities, evaluate, setGain } from '../../src/train/index.ts';
import { matchedSet, setOf } from '../support/training.ts';

const judge = (sets, columns, options) =>
  evaluate(
    sets,
    columns.map((name) => ({ name, values: sets.map((set) => columnQualities(set, name)) })),
    options,
  );

it.each([
  ['fingers', [1]],
  ['sets', [1, 2, 3, 4, 5]],
])('tells a real lead from none by resampling the %s', (unit, seeds) => {
  const sets = seeds.map((seed) => matchedSet(seed));
  const { resampled, qualities, leads } = judge(sets, ['score', 'chance', 'score']);
  const gains = sets.map((set) => setGain(set, columnQualities(set, 'score')));
  const [{ gain, interval, matchers }] = qualities;
  expect(resampled).toBe(unit);
  expect(gain).toBeCloseTo(gains.reduce((a, b) => a + b) / gains.length);
  expect(interval[0]).toBeLessThan(gain);
  expect(interval[1]).toBeGreaterThan(gain);
  expect(matchers.m.eerAfter).toBeLessThan(matchers.m.eer);
  expect(leads[0]).toMatchObject({ over: 'chance', setsAhead: sets.length });
  expect(leads[0].interval[0]).toBeGreaterThan(0);
  expect(leads[1]).toEqual({ over: 'score', gain: 0, interval: [0, 0], setsAhead: 0 });
});

it('gives a narrower interval for more fingers, and the same one for the same seed', () => {
  const width = (fingers, seed) =>
    judge([matchedSet(1, fingers)], ['chance'], { seed }).qualities[0].interval.reduce((low, high) => high - low);
  expect(width(160, 1)).toBeLessThan(0.6 * width(15, 1));
  expect(width(15, 1)).toBe(width(15, 1));
  expect(width(15, 1)).not.toBe(width(15, 2));
});

it('takes the middle 95% of the resamples that have a gain', () => {
  expect(interval([Number.NaN, ...Array(1000).keys()].reverse())).toEqual([25, 975]);
});

it('refuses a set with no mated pairs', () => {
  expect(() => judge([setOf({ labels: 'image,score\na,1' })], ['score'])).toThrow('own: expected a pairs.csv');
});
