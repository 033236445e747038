/** Ridge regression from the features of a mated pair to how well it matched, against the other pairs of its set. */
import { Matrix, solve } from 'ml-matrix';
import * as v from 'valibot';
import { dot } from '../../classifiers/stored.ts';
import { RidgescoreError } from '../../error.ts';
import { mean, standardDeviation } from '../../math/statistics.ts';
import { parse } from '../../parse.ts';
import { rounded } from '../trained-model.ts';
import type { MatedSet, Trainer } from '../trainer.ts';
import { disturbed, ghosted, shifted } from './disturbances.ts';

/** The worse capture of a pair decides this share of its match. */
const WORSE_SHARE = 0.65;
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
  ghost: penalty(20),
});

/** Each pair's rank in its set from 0 to 1, as the mean over the matchers. Ties share their middle rank. */
function pairRanks({ matchers, pairs }: MatedSet): number[] {
  const byMatcher = matchers.map((_, matcher) => {
    const sorted = pairs.map(({ scores }) => scores[matcher]).sort((a, b) => a - b);
    const [first, last] = [new Map<number, number>(), new Map<number, number>()];
    sorted.forEach((score, i) => {
      if (!first.has(score)) first.set(score, i);
      last.set(score, i);
    });
    return pairs.map(({ scores }) => mean([first, last].map((ends) => ends.get(scores[matcher]) ?? 0)) / pairs.length);
  });
  return pairs.map((_, i) => mean(byMatcher.map((ranks) => ranks[i])));
}

function centred(matrix: Matrix): Matrix {
  return matrix.subRowVector(matrix.mean('column'));
}

/** The mean of the rows' outer products. */
function moments(rows: Matrix): Matrix {
  return rows.transpose().mmul(rows).div(rows.rows);
}

function meanOf(matrices: Matrix[]): Matrix {
  return matrices.reduce((sum, next) => Matrix.add(sum, next)).div(matrices.length);
}

export const trainLinear: Trainer = async ({ rows, sets, remeasure }, seed, options) => {
  const { decay, sensors, shift, ghost } = parse(schema, options, 'invalid-option', 'the options of linear');
  if (sets.length === 0 || !remeasure) {
    throw new RidgescoreError('invalid-labels', 'expected a pairs.csv with mated pairs, which linear is fitted to');
  }
  const members = sets.map(({ pairs }) => [...new Set(pairs.flatMap(({ a, b }) => [a, b]))]);
  const bySet = (all: readonly Float64Array[]): Matrix[] => members.map((ids) => new Matrix(ids.map((i) => all[i])));
  const [shifts, ghosts] = (await remeasure([disturbed(shifted, seed), disturbed(ghosted, seed)])).map((copies) =>
    copies.map((copy, i) => copy.map((value, j) => value - rows[i][j])),
  );
  const within = meanOf(bySet(rows).map((images) => moments(centred(images))));
  const between = moments(centred(new Matrix(bySet(rows).map((images) => images.mean('column')))));
  // A constant feature gets a weight of 0.
  const fixed = Matrix.diag(within.diag().map((variance) => decay * variance + 1e-12))
    .add(between.mul(sensors))
    .add(meanOf(bySet(shifts).map(moments)).mul(shift));
  const targets = sets.map((set) => centred(Matrix.columnVector(pairRanks(set))));

  let weights = Array.from(rows[0], () => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const outputs = rows.map((row) => dot(weights, row));
    const inputs = sets.map(({ pairs }) => {
      const blends = pairs.map(({ a, b }) => {
        const share = 0.5 + (WORSE_SHARE - 0.5) * Math.sign(outputs[b] - outputs[a]);
        return rows[a].map((value, j) => share * value + (1 - share) * rows[b][j]);
      });
      return centred(new Matrix(blends));
    });
    const rises = ghosts.map((change) => (dot(weights, change) > 0 ? change : change.map(() => 0)));
    const left = meanOf(inputs.map(moments))
      .add(fixed)
      .add(meanOf(bySet(rises).map(moments)).mul(ghost));
    const right = meanOf(inputs.map((input, i) => input.transpose().mmul(targets[i]).div(input.rows)));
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
