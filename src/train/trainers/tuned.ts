/** The default model, with its weights moved towards the user's mated pairs as far as their number supports. */
import { Matrix, solve } from 'ml-matrix';
import * as v from 'valibot';
import { dot } from '../../classifiers/stored.ts';
import { RidgescoreError } from '../../error.ts';
import { ascending, mean, standardDeviation } from '../../math/statistics.ts';
import { loadModel } from '../../models/catalogue.ts';
import { type Model, rate } from '../../models/model.ts';
import { parse } from '../../parse.ts';
import { rounded } from '../trained-model.ts';
import type { Trained, Trainer, TrainingData } from '../trainer.ts';
import { centred, imagesBySet, meanOf, moments, pairEquations, pairTargets } from './pair-regression.ts';

/** Which capture of a pair is the worse hardly changes, since the weights start close to where they end. */
const ROUNDS = 2;
/** The penalty that is left with any number of fingers, since the features are too alike to be fitted without one. */
const LEAST_DECAY = 0.15;
/** The part of the pairs' ranks that the default explains, as a standard deviation: 0.15 to 0.25 on the benchmark. */
const USUAL_SPREAD = 0.2;
/** In the default's outputs. A feature that hardly varies in the user's images is held as if it moved them this much. */
const LEAST_SPREAD = 0.05;

const schema = v.strictObject({
  /** How many of the user's fingers it takes to move a weight half of the way. Chosen by `npm run tuning`. */
  prior: v.optional(v.pipe(v.number(), v.minValue(0)), 2000),
  /** The share of the training images to reject, if not the share that the default rejects. */
  reject: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

/** Ridge regression that pulls towards `start` where it would pull towards 0. */
function movedWeights(start: number[], { rows, sets, groups }: TrainingData, prior: number): number[] {
  const targets = sets.map(pairTargets);
  const fingers = new Set(sets.flatMap(({ pairs }) => pairs.map(({ a }) => groups[a]))).size;
  const within = meanOf(imagesBySet(sets, rows).map((images) => moments(centred(images))));
  const leastVariance = (LEAST_SPREAD / Math.max(...start.map(Math.abs))) ** 2;
  const decay = LEAST_DECAY + prior / fingers;
  const penalty = Matrix.diag(within.diag().map((variance) => decay * (variance + leastVariance)));
  const origin = Matrix.columnVector(start);
  let weights = start;
  for (let round = 0; round < ROUNDS; round++) {
    const { left, right } = pairEquations(sets, rows, targets, weights);
    // The weights stay in the default's units, so the ranks are put on the scale of its outputs.
    const spread = Math.sqrt(origin.transpose().mmul(left).mmul(origin).get(0, 0));
    const missed = right.mul(spread / USUAL_SPREAD).sub(left.mmul(origin));
    weights = solve(left.add(penalty), missed).add(origin).to1DArray();
  }
  return weights;
}

/** The threshold that rejects the nearest to `count` of the scores, and of several such the nearest to `usual`. */
function thresholdRejecting(scores: number[], count: number, usual: number): number {
  const sorted = ascending(scores);
  const miss = (threshold: number): number => Math.abs(sorted.filter((score) => score < threshold).length - count);
  const thresholds = Array.from({ length: 100 }, (_, i) => ({ threshold: i + 1, miss: miss(i + 1) }));
  const distance = ({ threshold }: { threshold: number }): number => Math.abs(threshold - usual);
  return thresholds.sort((a, b) => a.miss - b.miss || distance(a) - distance(b))[0].threshold;
}

/** Tunes a linear model. Its outputs keep their mean and spread on the training images, so scores keep their meaning. */
function tune(start: Model, data: TrainingData, { prior, reject }: v.InferOutput<typeof schema>): Trained {
  const { rows } = data;
  const { classifier: before, scale, grades, minScore: usual } = start.file;
  const moved = movedWeights(before.weights as number[], data, prior);
  const [was, now] = [rows.map((row) => start.predict(row).output), rows.map((row) => dot(moved, row))];
  const factor = standardDeviation(was) / standardDeviation(now) || 1;
  const weights = moved.map((weight) => rounded(factor * weight));
  const bias = rounded(mean(was) - mean(rows.map((row) => dot(weights, row))));
  const tuned: Model = { ...start, predict: (row) => ({ output: dot(weights, row) + bias }) };
  const scoresOf = (model: Model): number[] => rows.map((row) => rate(model, row).score);
  const count = reject === undefined ? scoresOf(start).filter((score) => score < usual).length : reject * rows.length;
  const minScore = thresholdRejecting(scoresOf(tuned), count, usual);
  return {
    classifier: { type: 'linear', weights, bias },
    scale,
    grades: { medium: minScore, good: Math.max(minScore, grades.good) },
    minScore,
  };
}

/** The trainer that tunes the linear model that `load` gives. */
export function tuningOf(load: () => Model): Trainer {
  return (data, _seed, options) => {
    const settings = parse(schema, options, 'invalid-option', 'the options of tuned');
    const start = load();
    if (String(data.featureNames) !== String(start.extractor.names)) {
      throw new RidgescoreError(
        'invalid-option',
        `expected the features of ${start.file.name}, which tuned starts from`,
      );
    }
    if (data.sets.length === 0)
      throw new RidgescoreError('invalid-labels', 'expected mated pairs, which tuned is fitted to');
    return tune(start, data, settings);
  };
}

export const trainTuned: Trainer = tuningOf(() => loadModel('default'));
