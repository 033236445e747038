import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { median, medianOfCounts, quantileOfCounts, quantiles } from '../../src/math/statistics.ts';

it('gives quantiles and medians of values in any order', () => {
  expect(quantiles([40, 10, 9, 30], 0, 0.25, 0.5, 1)).toEqual([9, 10, 30, 40]);
  expect([median([10, 9, 2]), median([40, 10, 9, 30])]).toEqual([9, 20]);
});

it('gives the same quantile and median from counts as from the values', async () => {
  const share = fc.nat(20).map((step) => step / 20);
  await fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1 }), share, (values, at) => {
      const counts = Array.from({ length: 10 }, (_, value) => values.filter((other) => other === value).length);
      expect([quantileOfCounts(counts, at)]).toEqual(quantiles(values, at));
      expect(medianOfCounts(counts)).toBe(median(values));
    }),
  );
});
