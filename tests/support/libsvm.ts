import { standardised } from '../../src/classifiers/stored.ts';
import { loadLibsvm, withFitted } from '../../src/train/trainers/svm/libsvm.ts';
import { prepare } from '../../src/train/trainers/svm/trainer.ts';

/** LIBSVM's own grades for `rows`, after a fit to `data` with the setting that a trainer chose. */
export async function libsvmGrades(data, { cost, ...kernel }, rows) {
  const { problem, scaling, classes } = prepare(data, 0.5);
  return withFitted(await loadLibsvm(), problem, { cost, kernel }, (model) =>
    rows.map((row) => classes[model.predictOne([...standardised(row, scaling)])]),
  );
}
