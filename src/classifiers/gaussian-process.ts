// The mean of a Gaussian process with a Laplacian kernel: a weighted sum of how like each training image a capture is.
// Images are compared by their features' ranks, so no feature's units or outliers matter.
import * as v from 'valibot';
import { exp } from '../math/exponential.ts';
import { finiteNumber, parse } from '../parse.ts';
import type { Classifier } from './classifier.ts';
import { dot, vector } from './stored.ts';

/** A feature's rank is one of this many levels, and is stored as one digit of this base. */
export const LEVELS = 32;
/** The distance between opposite ends of every feature, at most: `exp` holds no further. */
export const MAX_SPAN = 20;

/** For each feature, how many of its rising cuts it is above. */
export function levelsOf(features: Float64Array, cuts: readonly number[][]): Uint8Array {
  const levels = new Uint8Array(features.length);
  for (let i = 0; i < levels.length; i++) {
    while (levels[i] < cuts[i].length && features[i] > cuts[i][levels[i]]) levels[i]++;
  }
  return levels;
}

/** Four at a time, so that no addition waits for the last. */
function sumDistances(places: Uint32Array, distances: Float64Array, sums: Float64Array): void {
  const width = places.length / sums.length;
  for (let i = 0, at = 0; i < sums.length; i++) {
    let sum = 0;
    for (const end = at + width; at < end; at += 4) {
      sum +=
        distances[places[at]] + distances[places[at + 1]] + (distances[places[at + 2]] + distances[places[at + 3]]);
    }
    sums[i] = sum;
  }
}

/**
 * The kernel between one image's levels and each of `examples`: e to the minus distance, to which a level between two
 * values of a feature adds that feature's step. The next call overwrites the result.
 */
export function likenesses(
  examples: readonly Uint8Array[],
  steps: readonly number[],
): (levels: Uint8Array) => Float64Array {
  // Each example's places in the table of distances, padded with places that stay 0 to a whole number of fours.
  const width = 4 * Math.ceil(steps.length / 4);
  const places = new Uint32Array(examples.length * width);
  examples.forEach((example, i) => {
    for (let feature = 0; feature < width; feature++) {
      places[i * width + feature] = feature * LEVELS + (feature < example.length ? example[feature] : 0);
    }
  });
  const [row, distances] = [new Float64Array(examples.length), new Float64Array(width * LEVELS)];
  return (levels) => {
    steps.forEach((step, feature) => {
      for (let level = 0; level < LEVELS; level++) {
        distances[feature * LEVELS + level] = step * Math.abs(level - levels[feature]);
      }
    });
    sumDistances(places, distances, row);
    for (let i = 0; i < row.length; i++) row[i] = exp(-row[i]);
    return row;
  };
}

function unpacked(digits: string): Uint8Array {
  const levels = new Uint8Array(digits.length);
  for (let i = 0; i < levels.length; i++) levels[i] = Number.parseInt(digits[i], LEVELS);
  return levels;
}

export const gaussianProcess: Classifier = (stored, featureCount) => {
  const digits = v.pipe(v.string(), v.length(featureCount), v.regex(/^[0-9a-v]*$/));
  const schema = v.pipe(
    v.object({
      cuts: v.pipe(v.array(vector(LEVELS - 1)), v.length(featureCount)),
      steps: v.pipe(v.array(v.pipe(finiteNumber, v.minValue(0))), v.length(featureCount)),
      examples: v.array(digits),
      weights: v.array(finiteNumber),
      bias: finiteNumber,
    }),
    v.check(({ examples, weights }) => weights.length === examples.length, 'Expected a weight for each example'),
    v.check(
      ({ steps }) => steps.reduce((span, step) => span + (LEVELS - 1) * step, 0) <= MAX_SPAN,
      `Expected steps that span at most ${MAX_SPAN}`,
    ),
  );
  const { cuts, steps, examples, weights, bias } = parse(schema, stored, 'invalid-model', "the model's classifier");
  const likenessesTo = likenesses(examples.map(unpacked), steps);
  return (features) => ({ output: bias + dot(weights, likenessesTo(levelsOf(features, cuts))) });
};
