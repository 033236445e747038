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

/** For each feature, how many of its cuts it is above. */
export function levelsOf(features: Float64Array, cuts: readonly number[][]): Uint8Array {
  const levels = new Uint8Array(features.length);
  for (let i = 0; i < levels.length; i++) {
    for (const cut of cuts[i]) if (features[i] > cut) levels[i]++;
  }
  return levels;
}

/**
 * The kernel between one image's levels and each of `examples`: e to the minus distance, to which a level between two
 * values of a feature adds that feature's step. The next call overwrites the result.
 */
export function likenesses(
  examples: readonly Uint8Array[],
  steps: readonly number[],
): (levels: Uint8Array) => Float64Array {
  const count = examples.length;
  const byFeature = steps.map((_, feature) => Uint8Array.from(examples, (example) => example[feature]));
  const [row, distances] = [new Float64Array(count), new Float64Array(LEVELS)];
  return (levels) => {
    row.fill(0);
    for (let feature = 0; feature < steps.length; feature++) {
      const column = byFeature[feature];
      for (let level = 0; level < LEVELS; level++)
        distances[level] = steps[feature] * Math.abs(level - levels[feature]);
      for (let i = 0; i < count; i++) row[i] += distances[column[i]];
    }
    for (let i = 0; i < count; i++) row[i] = exp(-row[i]);
    return row;
  };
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
  const unpacked = examples.map((example) => Uint8Array.from(example, (digit) => Number.parseInt(digit, LEVELS)));
  const likenessesTo = likenesses(unpacked, steps);
  return (features) => ({ output: bias + dot(weights, likenessesTo(levelsOf(features, cuts))) });
};
