// How much each feature counts in the distance between images: a few steps up the marginal likelihood of the targets
// (Rasmussen and Williams, "Gaussian Processes for Machine Learning", equation 5.9), each on a sample of the rows.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { LEVELS, likenesses } from '../../../classifiers/gaussian-process.ts';
import { dot } from '../../../classifiers/stored.ts';
import { type Random, shuffled } from '../../../math/random.ts';
import { sum } from '../../../math/statistics.ts';

/** More rounds fit the training sensors better and others no better. */
const ROUNDS = 12;
/** A round's time grows with the cube of its rows. */
const ROUND_ROWS = 300;
/** About how far a round moves the logarithm of a step. */
const RATE = 0.15;
/** Adam's memory of the gradient and of its square, short to suit so few rounds. */
const [MOMENTUM, SQUARES_MOMENTUM] = [0.7, 0.9];

export interface Smoothing {
  /** The distance between opposite ends of every feature. */
  readonly span: number;
  /** The variance of the targets' own noise, as a share of the process's. */
  readonly noise: number;
}

/** The kernel between all the rows, with their noise. */
export function covariance(rows: readonly Uint8Array[], steps: readonly number[], noise: number): Matrix {
  const likenessesTo = likenesses(rows, steps);
  const matrix = new Matrix(rows.length, rows.length);
  rows.forEach((row, i) => {
    matrix.setRow(i, likenessesTo(row)).set(i, i, 1 + noise);
  });
  return matrix;
}

/** The likelihood's slope along the logarithm of each step, with the process's variance at its best. */
function slopes(rows: readonly Uint8Array[], targets: number[], steps: readonly number[], noise: number): number[] {
  const kernel = covariance(rows, steps, noise);
  const inverse = new CholeskyDecomposition(kernel).solve(Matrix.eye(rows.length));
  const weights = inverse.mmul(Matrix.columnVector(targets)).to1DArray();
  const variance = dot(weights, targets) / rows.length || 1;
  const totals = steps.map(() => 0);
  rows.forEach((row, i) => {
    for (let j = 0; j < i; j++) {
      const pull = (inverse.get(i, j) - (weights[i] * weights[j]) / variance) * kernel.get(i, j);
      for (let feature = 0; feature < row.length; feature++) {
        totals[feature] += pull * Math.abs(row[feature] - rows[j][feature]);
      }
    }
  });
  return totals.map((total, feature) => total * steps[feature]);
}

/** Each feature's step, for targets with a mean of 0. */
export function relevantSteps(
  rows: readonly Uint8Array[],
  targets: readonly number[],
  { span, noise }: Smoothing,
  random: Random,
): number[] {
  const spanning = (sizes: number[]): number[] => sizes.map((size) => (size * span) / LEVELS / sum(sizes));
  let steps = spanning(Array.from(rows[0], () => 1));
  const [means, squares] = [steps.map(() => 0), steps.map(() => 0)];
  for (let round = 1; round <= ROUNDS; round++) {
    const places = shuffled([...rows.keys()], random).slice(0, ROUND_ROWS);
    const pick = <Item>(items: readonly Item[]): Item[] => places.map((place) => items[place]);
    steps = slopes(pick(rows), pick(targets), steps, noise).map((slope, i) => {
      means[i] += (1 - MOMENTUM) * (slope - means[i]);
      squares[i] += (1 - SQUARES_MOMENTUM) * (slope * slope - squares[i]);
      const size = Math.sqrt(squares[i] / (1 - SQUARES_MOMENTUM ** round)) || 1;
      return steps[i] * Math.exp((RATE * means[i]) / (1 - MOMENTUM ** round) / size);
    });
  }
  return spanning(steps);
}
