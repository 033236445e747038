/** The least squares from the features of a mated pair to how well it matched. Every set counts the same. */
import { Matrix } from 'ml-matrix';
import { dot } from '../../classifiers/stored.ts';
import { mean } from '../../math/statistics.ts';
import type { MatedSet } from '../trainer.ts';

/** The worse capture of a pair decides this share of its match. */
const WORSE_SHARE = 0.65;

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

export function centred(matrix: Matrix): Matrix {
  return matrix.subRowVector(matrix.mean('column'));
}

/** The mean of the rows' outer products. */
export function moments(rows: Matrix): Matrix {
  return rows.transpose().mmul(rows).div(rows.rows);
}

export function meanOf(matrices: Matrix[]): Matrix {
  return matrices.reduce((sum, next) => Matrix.add(sum, next)).div(matrices.length);
}

/** For each set, the rows of the images in its pairs. */
export function imagesBySet(sets: readonly MatedSet[], rows: readonly Float64Array[]): Matrix[] {
  return sets.map(({ pairs }) => new Matrix([...new Set(pairs.flatMap(({ a, b }) => [a, b]))].map((i) => rows[i])));
}

export function pairTargets(set: MatedSet): Matrix {
  return centred(Matrix.columnVector(pairRanks(set)));
}

/** The normal equations, `left w = right`, where `weights` tell which capture of each pair is the worse. */
export function pairEquations(
  sets: readonly MatedSet[],
  rows: readonly Float64Array[],
  targets: readonly Matrix[],
  weights: number[],
): { left: Matrix; right: Matrix } {
  const outputs = rows.map((row) => dot(weights, row));
  const inputs = sets.map(({ pairs }) => {
    const blends = pairs.map(({ a, b }) => {
      const share = 0.5 + (WORSE_SHARE - 0.5) * Math.sign(outputs[b] - outputs[a]);
      return rows[a].map((value, j) => share * value + (1 - share) * rows[b][j]);
    });
    return centred(new Matrix(blends));
  });
  return {
    left: meanOf(inputs.map(moments)),
    right: meanOf(inputs.map((input, i) => input.transpose().mmul(targets[i]).div(input.rows))),
  };
}
