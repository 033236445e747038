import { Matrix, solve } from 'ml-matrix';
import type { Pair } from '../../src/datasets/data-set.ts';
import type { Tally } from '../../src/kernels/match.ts';

export type Aligned = Omit<Pair, 'scores'> & { tally: Tally };

const PARTS = ['weight', 'closeness', 'unpaired', 'overlap'] as const;
/** Newton's method settles in about ten. */
const STEPS = 20;

/** A logistic regression from the square roots of the tallies to whether the pairs are mated, without its constant. */
export function fitEvidence(all: readonly Aligned[]): Tally {
  // A pair with an empty template scores 0 whatever the fit, and as an outlier it would shrink the whole scale.
  const pairs = all.filter(({ tally }) => tally.weight > 0);
  const inputs = new Matrix(pairs.map(({ tally }) => [...PARTS.map((part) => Math.sqrt(tally[part])), 1]));
  const weights = Matrix.zeros(inputs.columns, 1);
  for (let step = 0; step < STEPS; step++) {
    const odds = inputs.mmul(weights).to1DArray();
    const chances = odds.map((logOdds) => 1 / (1 + Math.exp(-logOdds)));
    const errors = Matrix.columnVector(chances.map((chance, i) => +pairs[i].mated - chance));
    const weighted = inputs.clone().mulColumnVector(chances.map((chance) => chance * (1 - chance)));
    weights.add(solve(inputs.transpose().mmul(weighted), inputs.transpose().mmul(errors)));
  }
  const [weight, closeness, unpaired, overlap] = weights.to1DArray().map((value) => Number(value.toFixed(2)));
  return { weight, closeness, unpaired, overlap };
}
