// The four kernels of LIBSVM, with its parameters.

import * as v from 'valibot';
import { exp, raised, tanh } from '../math/exponential.ts';
import { finiteNumber } from '../parse.ts';

export type SvmKernel =
  | { name: 'linear' }
  /** (gamma x·y + coef0)^degree */
  | { name: 'polynomial'; gamma: number; coef0: number; degree: number }
  /** exp(-gamma |x - y|²) */
  | { name: 'rbf'; gamma: number }
  /** tanh(gamma x·y + coef0) */
  | { name: 'sigmoid'; gamma: number; coef0: number };

/** Far above any useful degree, and low enough that a power stays finite. */
const MAX_DEGREE = 10;

export function kernelSchema(): v.GenericSchema<SvmKernel> {
  const gamma = v.pipe(finiteNumber, v.gtValue(0));
  const degree = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DEGREE));
  return v.variant('name', [
    v.object({ name: v.literal('linear') }),
    v.object({ name: v.literal('polynomial'), gamma, coef0: finiteNumber, degree }),
    v.object({ name: v.literal('rbf'), gamma }),
    v.object({ name: v.literal('sigmoid'), gamma, coef0: finiteNumber }),
  ]);
}

/**
 * What the machines weigh: the kernel between a point and each of `vectors`, or the point itself for a linear kernel.
 * The next call overwrites the result.
 */
export function kernelRow(kernel: SvmKernel, vectors: number[][]): (point: Float64Array) => Float64Array {
  if (kernel.name === 'linear') return (point) => point;
  const packed = Float64Array.from(vectors.flat());
  const row = new Float64Array(vectors.length);
  const { gamma } = kernel;
  if (kernel.name === 'rbf') {
    return (point) => {
      for (let i = 0, at = 0; i < row.length; i++) {
        let distance = 0;
        for (let j = 0; j < point.length; j++) {
          const difference = point[j] - packed[at++];
          distance += difference * difference;
        }
        row[i] = exp(-gamma * distance);
      }
      return row;
    };
  }
  const shape = kernel.name === 'sigmoid' ? tanh : (value: number): number => raised(value, kernel.degree);
  return (point) => {
    for (let i = 0, at = 0; i < row.length; i++) {
      let product = 0;
      for (let j = 0; j < point.length; j++) product += point[j] * packed[at++];
      row[i] = shape(gamma * product + kernel.coef0);
    }
    return row;
  };
}
