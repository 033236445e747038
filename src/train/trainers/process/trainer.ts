import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import * as v from 'valibot';
import type { StoredClassifier } from '../../../classifiers/classifier.ts';
import { LEVELS, levelsOf, MAX_SPAN } from '../../../classifiers/gaussian-process.ts';
import { TARGETS } from '../../../classifiers/stored.ts';
import { RidgescoreError } from '../../../error.ts';
import { classesOf } from '../../../evaluate/confusion.ts';
import { createRandom, shuffled } from '../../../math/random.ts';
import { mean, median, quantiles } from '../../../math/statistics.ts';
import { parse } from '../../../parse.ts';
import { rounded, targetScale } from '../../trained-model.ts';
import type { Trained, TrainerOptions, TrainingData } from '../../trainer.ts';
import { covariance, relevantSteps, type Smoothing } from './relevance.ts';

/** The fit takes the cube of this many images in time, and its square in memory: minutes, and 400 MB. */
const MAX_IMAGES = 5000;
/** Below this, the kernel's own rounding could outweigh the noise that keeps it invertible. */
const MIN_NOISE = 1e-4;

const optionsSchema = v.strictObject({
  span: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_SPAN)), 5),
  noise: v.optional(v.pipe(v.number(), v.minValue(MIN_NOISE)), 0.01),
  /** The most images that the model learns from and holds. More are sampled. */
  images: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MAX_IMAGES)), 2000),
  /** Says that the scores run from 0 to 100, that the model keeps their scale, and from which it accepts. */
  gate: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
});

function fitProcess(
  features: readonly Float64Array[],
  allTargets: readonly number[],
  options: Smoothing & { images: number },
  seed: number,
): StoredClassifier {
  const random = createRandom(seed);
  // In random order, so that a model does not tell which of its examples are one finger's.
  const places = shuffled([...features.keys()], random).slice(0, options.images);
  const shares = Array.from({ length: LEVELS - 1 }, (_, i) => (i + 1) / LEVELS);
  const cuts = Array.from(features[0], (_, feature) => {
    const values = features.map((row) => row[feature]);
    return quantiles(values, ...shares).map(rounded);
  });
  const rows = places.map((place) => levelsOf(features[place], cuts));
  const bias = rounded(mean(allTargets));
  const targets = places.map((place) => allTargets[place] - bias);
  const steps = relevantSteps(rows, targets, options, random).map(rounded);
  const solver = new CholeskyDecomposition(covariance(rows, steps, options.noise));
  return {
    type: 'gaussian-process',
    cuts,
    steps,
    examples: rows.map((row) => Array.from(row, (level) => level.toString(LEVELS)).join('')),
    weights: solver.solve(Matrix.columnVector(targets)).to1DArray().map(rounded),
    bias,
  };
}

/** The scores' own scale. What fails the gate is bad, and the upper half of the rest is good. */
function gatedScale(scores: readonly number[] | undefined, gate: number): Omit<Trained, 'classifier'> {
  const stray = scores?.find((score) => !(score >= 0 && score <= 100));
  if (!scores || stray !== undefined) {
    const got = stray ?? 'only classes';
    throw new RidgescoreError('invalid-option', `expected scores from 0 to 100 for the option gate, but got ${got}`);
  }
  const good = median(scores.filter((score) => score >= gate)) || gate;
  const scale = [0, 100].map((score) => [score, score]);
  return { scale, grades: { medium: gate, good: Math.round(good) }, minScore: gate };
}

/** Regression on each row's score, or without scores on its class's target. */
export function trainProcess({ rows, labels, scores }: TrainingData, seed: number, given: TrainerOptions): Trained {
  const { gate, ...options } = parse(optionsSchema, given, 'invalid-option', 'the options of gp');
  const scale = gate === undefined ? !scores && targetScale(classesOf(labels)) : gatedScale(scores, gate);
  return { classifier: fitProcess(rows, scores ?? labels.map((label) => TARGETS[label]), options, seed), ...scale };
}
