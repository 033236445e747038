/** The linear and quadratic classifiers of Donida Labati et al.'s Table III: Bayes' rule for normal classes. */
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import * as v from 'valibot';
import type { Grade } from '../../classifiers/classifier.ts';
import { dot } from '../../classifiers/stored.ts';
import { classesOf } from '../../evaluate/confusion.ts';
import { sum } from '../../math/statistics.ts';
import { parse } from '../../parse.ts';
import { rounded } from '../trained-model.ts';
import type { Trained, Trainer, TrainingData } from '../trainer.ts';
import { standardise } from './scaling.ts';

/** Added to each variance of the standardised features, so that constant or dependent ones leave an inverse. */
const ridge = v.optional(v.pipe(v.number(), v.minValue(1e-9), v.maxValue(1e6)), 0.001);
/** The share of the variance that an expansion keeps. */
const variance = v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), 0.9);

interface NormalClass {
  grade: Grade;
  prior: number;
  centre: number[];
  covariance: Matrix;
}

/** A class's covariance as the rows W with W'W for its inverse, and the logarithm of W's determinant. */
interface Whitening {
  rows: Matrix;
  logScale: number;
}

function normalClasses(inputs: Float64Array[], labels: readonly Grade[]): NormalClass[] {
  return classesOf(labels).map((grade) => {
    const members = new Matrix(inputs.filter((_, i) => labels[i] === grade));
    const centre = members.mean('column');
    members.subRowVector(centre);
    const covariance = members.transpose().mmul(members).div(members.rows);
    return { grade, prior: members.rows / inputs.length, centre, covariance };
  });
}

/** The covariance within the classes, and with `between` that of all rows, whose mean is 0. */
function pooled(classes: NormalClass[], between = false): Matrix {
  return classes
    .map(({ prior, centre, covariance }) => {
      const offset = between ? Matrix.columnVector(centre).mmul(Matrix.rowVector(centre)) : 0;
      return Matrix.add(covariance, offset).mul(prior);
    })
    .reduce((total, part) => total.add(part));
}

/** Eigenvectors as rows, the one of the largest variance first. */
function principalAxes(covariance: Matrix): { axes: Matrix; variances: number[] } {
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const variances = realEigenvalues.map((value) => Math.max(0, value)).reverse();
  return { axes: eigenvectorMatrix.transpose().flipColumns(), variances };
}

function leadingAxes(covariance: Matrix, share: number): Matrix {
  const { axes, variances } = principalAxes(covariance);
  let count = 1;
  while (count < variances.length && sum(variances.slice(0, count)) < share * sum(variances)) count++;
  return axes.subMatrix(0, count - 1, 0, axes.columns - 1);
}

function whitening(covariance: Matrix, addedVariance: number): Whitening {
  const { axes, variances } = principalAxes(covariance);
  const scales = variances.map((value) => 1 / Math.sqrt(value + addedVariance));
  return { rows: axes.mulColumnVector(scales), logScale: sum(scales.map(Math.log)) };
}

/** `whiten` gives one whitening that all classes share, which makes the classifier linear, or one for each. */
function fitDiscriminant({ rows, labels }: TrainingData, whiten: (classes: NormalClass[]) => Whitening[]): Trained {
  const { scaling, inputs } = standardise(rows);
  const fitted = normalClasses(inputs, labels);
  const whitenings = whiten(fitted);
  const isLinear = whitenings.length === 1;
  const classes = fitted.map(({ grade, prior, centre }, i) => {
    const { rows: axes, logScale } = whitenings[isLinear ? 0 : i];
    const weights = axes
      .transpose()
      .mmul(axes.mmul(Matrix.columnVector(centre)))
      .to1DArray();
    return {
      grade,
      bias: rounded(Math.log(prior) + logScale - dot(weights, centre) / 2),
      weights: weights.map(rounded),
      whitening: isLinear ? [] : axes.to2DArray().map((axis) => axis.map(rounded)),
    };
  });
  return { classifier: { type: 'discriminant', scaling, classes } };
}

export const trainLinearDiscriminant: Trainer = (data, _seed, given) => {
  const options = parse(v.strictObject({ ridge }), given, 'invalid-option', 'the options');
  return fitDiscriminant(data, (classes) => [whitening(pooled(classes), options.ridge)]);
};

export const trainQuadratic: Trainer = (data, _seed, given) => {
  const options = parse(v.strictObject({ ridge }), given, 'invalid-option', 'the options');
  return fitDiscriminant(data, (classes) => classes.map(({ covariance }) => whitening(covariance, options.ridge)));
};

/** The linear classifier on the leading axes of the covariance within classes (`kl`) or of all rows (`pc`). */
export function expansionTrainer(expansion: 'kl' | 'pc'): Trainer {
  return (data, _seed, given) => {
    const options = parse(v.strictObject({ ridge, variance }), given, 'invalid-option', 'the options');
    return fitDiscriminant(data, (classes) => {
      const axes = leadingAxes(pooled(classes, expansion === 'pc'), options.variance);
      const { rows, logScale } = whitening(axes.mmul(pooled(classes)).mmul(axes.transpose()), options.ridge);
      return [{ rows: rows.mmul(axes), logScale }];
    });
  };
}
