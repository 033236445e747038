/** Ridge regression from the features of a mated pair to how well it matched, against the other pairs of its set. */
import { Matrix, solve } from 'ml-matrix';
import * as v from 'valibot';
import { dot } from '../../classifiers/stored.ts';
import { RidgescoreError } from '../../error.ts';
import { mean, standardDeviation } from '../../math/statistics.ts';
import { parse } from '../../parse.ts';
import { rounded } from '../trained-model.ts';
import type { Trainer } from '../trainer.ts';
import { disturbed, ghosted, shifted } from './disturbances.ts';
import { centred, imagesBySet, meanOf, moments, pairEquations, pairTargets } from './pair-regression.ts';

/** Which capture is the worse, and which ghosts raise the output, depend on the weights. Both settle in a few rounds. */
const ROUNDS = 7;
/** In standard deviations of the training images' outputs. Steepest where captures are rejected, so that few tie there. */
const SCALE = [
  [-5, 1],
  [-2.5, 10],
  [0, 60],
  [2.8, 100],
];

const penalty = (fallback: number): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.minValue(0)), fallback);
/** Each weighs a sum of squares against the pairs' errors. */
const schema = v.strictObject({
  /** The weights, in standard deviations of their features. */
  decay: v.optional(v.pipe(v.number(), v.gtValue(0)), 0.15),
  /** The differences between the sets' mean outputs, which ranks within a set say nothing of. */
  sensors: penalty(0.1),
  /** The change under a shift, and the rise under a ghost print. */
  shift: penalty(2),
  ghost: penalty(2),
});

export const trainLinear: Trainer = async ({ rows, sets, remeasure }, seed, options) => {
  const { decay, sensors, shift, ghost } = parse(schema, options, 'invalid-option', 'the options of linear');
  if (sets.length === 0 || !remeasure) {
    throw new RidgescoreError('invalid-labels', 'expected a pairs.csv with mated pairs, which linear is fitted to');
  }
  const bySet = (all: readonly Float64Array[]): Matrix[] => imagesBySet(sets, all);
  const [shifts, ghosts] = (await remeasure([disturbed(shifted, seed), disturbed(ghosted, seed)])).map((copies) =>
    copies.map((copy, i) => copy.map((value, j) => value - rows[i][j])),
  );
  const within = meanOf(bySet(rows).map((images) => moments(centred(images))));
  const between = moments(centred(new Matrix(bySet(rows).map((images) => images.mean('column')))));
  // A constant feature gets a weight of 0.
  const fixed = Matrix.diag(within.diag().map((variance) => decay * variance + 1e-12))
    .add(between.mul(sensors))
    .add(meanOf(bySet(shifts).map(moments)).mul(shift));
  const targets = sets.map(pairTargets);

  let weights = Array.from(rows[0], () => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const { left, right } = pairEquations(sets, rows, targets, weights);
    const rises = ghosts.map((change) => (dot(weights, change) > 0 ? change : change.map(() => 0)));
    left.add(fixed).add(meanOf(bySet(rises).map(moments)).mul(ghost));
    weights = solve(left, right).to1DArray();
  }

  const outputs = rows.map((row) => dot(weights, row));
  const spread = standardDeviation(outputs) || 1;
  return {
    classifier: {
      type: 'linear',
      weights: weights.map((weight) => rounded(weight / spread)),
      bias: rounded(-mean(outputs) / spread),
    },
    scale: SCALE,
  };
};
