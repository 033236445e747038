import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, sin } from '../../src/math/angles.ts';
import { exp, raised, tanh } from '../../src/math/exponential.ts';

/** Spread evenly, since `fc.double` gives mostly tiny numbers. */
const within = (limit) => fc.integer({ min: -1e9, max: 1e9 }).map((step) => (limit * step) / 1e9);
const holds = (...args) => fc.assert(fc.property(...args), { numRuns: 2000 });

it('follows Math.exp and Math.tanh to 15 digits', async () => {
  await holds(within(700), (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-15);
  await holds(within(20), (x) => Math.abs(tanh(x) - Math.tanh(x)) < 1e-15);
  expect([0, -1e9, 1e9, Number.NaN].map(exp)).toEqual([1, 0, Number.POSITIVE_INFINITY, Number.NaN]);
  expect([0, -1e9, 1e9].map(tanh)).toEqual([0, -1, 1]);
  expect(raised(-1.5, 3)).toBe(-3.375);
});

it('follows Math.sin, Math.cos and Math.atan2', async () => {
  await holds(within(20), (x) => Math.abs(sin(x) - Math.sin(x)) + Math.abs(cos(x) - Math.cos(x)) < 1e-14);
  await holds(within(5), within(5), (y, x) => Math.abs(atan2(y, x) - Math.atan2(y, x)) < 1e-14);
  expect([atan2(0, 0), atan2(0, -1), atan2(-1, 0)]).toEqual([0, Math.PI, -Math.PI / 2]);
});
