import { expect, it } from 'vitest';
import { ln } from '../../src/math/logarithm.ts';

it('follows Math.log from 0.01 to a million, and always rises', () => {
  expect(ln(1)).toBe(0);
  for (let value = 0.01; value <= 1e6; value *= 1.07) {
    expect(ln(value)).toBeCloseTo(Math.log(value), value < 1e4 ? 5 : 3);
    expect(ln(1.001 * value)).toBeGreaterThan(ln(value));
  }
});
