// The choice of C and the kernel's parameters, by cross-validation inside the training rows.
import type { SvmKernel } from '../../../classifiers/svm-kernels.ts';
import { foldsByGroup, outside, randomFolds } from '../../../datasets/folds.ts';
import { createRandom, shuffled } from '../../../math/random.ts';
import { mean, standardDeviation } from '../../../math/statistics.ts';
import { type Libsvm, type Problem, type Setting, withFitted } from './libsvm.ts';

const INNER_FOLDS = 3;
/** A fit's time grows with the square of its rows, so a trial takes at most this many. */
const MAX_TRIAL_ROWS = 500;

/** The settings to try, the smoothest first. Scaled points lie about sqrt(2 x features) apart, which sets gamma's unit. */
export function candidateSettings(name: SvmKernel['name'], featureCount: number): Setting[] {
  const gammas = (...units: number[]): number[] => units.map((unit) => unit / featureCount);
  const grid = (kernels: SvmKernel[], costs: number[]): Setting[] =>
    kernels.flatMap((kernel) => costs.map((cost) => ({ kernel, cost })));
  switch (name) {
    case 'linear':
      return grid([{ name }], [1 / 32, 1 / 4, 2]);
    case 'polynomial':
      return grid(
        gammas(1 / 16, 1 / 4).flatMap((gamma) => [2, 3].map((degree) => ({ name, gamma, coef0: 1, degree }))),
        [1, 8],
      );
    case 'rbf':
      return grid(
        gammas(1 / 16, 1 / 4, 1).map((gamma) => ({ name, gamma })),
        [1, 4, 16],
      );
    case 'sigmoid':
      return grid(
        gammas(1 / 16, 1 / 4).flatMap((gamma) => [0, -1].map((coef0) => ({ name, gamma, coef0 }))),
        [1, 8],
      );
  }
}

/** For each row, its class's weight if a model that did not see its finger gets it right, and else 0. */
function heldOutCredits(libsvm: Libsvm, problem: Problem, setting: Setting, folds: number[][], seed: number): number[] {
  const { points, labels, classWeights } = problem;
  return folds.flatMap((fold) => {
    const rest = outside(fold, points.length);
    const rows = shuffled(rest, createRandom(seed))
      .slice(0, MAX_TRIAL_ROWS)
      .sort((a, b) => a - b);
    const trial = { points: rows.map((i) => points[i]), labels: rows.map((i) => labels[i]), classWeights };
    // Each row that is kept stands in for those that were dropped.
    const cost = (setting.cost * rest.length) / rows.length;
    return withFitted(libsvm, trial, { ...setting, cost }, (model) =>
      fold.map((i) => (model.predictOne(points[i]) === labels[i] ? classWeights[labels[i]] : 0)),
    );
  });
}

/**
 * The smoothest candidate whose weighted accuracy is within a standard error of the best. A more winding boundary that
 * wins by less has fitted the training sensors, and carries over worse to others.
 */
export function chooseSetting(
  libsvm: Libsvm,
  problem: Problem,
  groups: readonly string[],
  candidates: Setting[],
  seed: number,
): Setting {
  const byFinger = foldsByGroup(groups, INNER_FOLDS, seed);
  const folds = byFinger.length > 1 ? byFinger : randomFolds(groups.length, INNER_FOLDS, seed);
  const credits = candidates.map((setting) => heldOutCredits(libsvm, problem, setting, folds, seed));
  const accuracies = credits.map(mean);
  const best = credits[accuracies.indexOf(Math.max(...accuracies))];
  const chosen = credits.findIndex((own) => {
    const shortfalls = own.map((credit, i) => best[i] - credit);
    return mean(shortfalls) <= standardDeviation(shortfalls) / Math.sqrt(own.length);
  });
  return candidates[chosen];
}
