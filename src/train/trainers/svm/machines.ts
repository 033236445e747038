import { classPairs, type StoredSvm } from '../../../classifiers/svm.ts';
import type { SvmKernel } from '../../../classifiers/svm-kernels.ts';
import { sum } from '../../../math/statistics.ts';
import { rounded } from '../../trained-model.ts';
import type { LibsvmModel, Problem } from './libsvm.ts';

/** What prediction needs of a fitted model. LIBSVM shows its coefficients only in its model file's text. */
export function storedMachines(
  model: LibsvmModel,
  { points, labels, classWeights }: Problem,
  kernel: SvmKernel,
): Pick<StoredSvm, 'vectors' | 'machines'> {
  const [header, body] = model.serializeModel().split('\nSV\n');
  const rhos = header.split('\nrho ')[1].split(/\s/);
  // A vector's line starts with its coefficient against each class but its own.
  const lines = body.split('\n').map((line) => line.split(' '));
  const places = model.getSVIndices();
  const vectors = places.map((place) => points[place]);
  const machines = classPairs(classWeights.length).map(([first, second], machine) => {
    const coefficients = places.map((place, i) => {
      if (labels[place] === first) return Number(lines[i][second - 1]);
      return labels[place] === second ? Number(lines[i][first]) : 0;
    });
    const weights =
      kernel.name === 'linear'
        ? points[0].map((_, j) => sum(vectors.map((vector, i) => coefficients[i] * vector[j])))
        : coefficients;
    return { weights: weights.map(rounded), bias: -Number(rhos[machine]) };
  });
  return { vectors: kernel.name === 'linear' ? [] : vectors, machines };
}
