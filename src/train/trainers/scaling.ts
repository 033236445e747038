import { type Scaling, standardised } from '../../classifiers/stored.ts';
import { mean, standardDeviation } from '../../math/statistics.ts';
import { rounded } from '../trained-model.ts';

/** A spread this small against the mean is rounding noise in a constant column. */
const CONSTANT_SPREAD = 1e-9;

/** The rows at a mean of 0 and a standard deviation of 1, by the very numbers that a model stores. */
export function standardise(rows: readonly Float64Array[]): { scaling: Scaling; inputs: Float64Array[] } {
  const columns = Array.from(rows[0], (_, i) => rows.map((row) => row[i]));
  const centres = columns.map((column) => rounded(mean(column)));
  const factors = columns
    .map(standardDeviation)
    .map((spread, i) => (spread > CONSTANT_SPREAD * Math.abs(centres[i]) ? rounded(1 / spread) : 0));
  const scaling = { centres, factors };
  return { scaling, inputs: rows.map((row) => standardised(row, scaling)) };
}
