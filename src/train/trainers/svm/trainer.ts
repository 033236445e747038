import * as v from 'valibot';
import type { Grade } from '../../../classifiers/classifier.ts';
import { type StoredSvm, svm } from '../../../classifiers/svm.ts';
import { parse } from '../../../parse.ts';
import type { Trainer, TrainingData } from '../../trainer.ts';
import { standardise } from '../scaling.ts';
import { KERNEL_NAMES, loadLibsvm, type Problem, withFitted } from './libsvm.ts';
import { storedMachines } from './machines.ts';
import { classScale } from './scale.ts';
import { candidateSettings, chooseSetting } from './setting.ts';

const optionsSchema = v.strictObject({
  kernel: v.optional(v.picklist(KERNEL_NAMES), 'rbf'),
  /** A class weighs (its rarity)^balance: at 0 every image counts the same, and at 1 every class does. */
  balance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.5),
});

/** LIBSVM gives a tied vote to the earliest class, and the middle one is the least wrong. */
const CLASS_ORDER: readonly Grade[] = ['medium', 'good', 'bad'];
/** Training points are rounded to hundredths of a deviation, so that a model stores them short and exact. */
const POINT_DECIMALS = 2;

interface Prepared extends Pick<StoredSvm, 'scaling' | 'classes'> {
  problem: Problem;
  groups: string[];
}

/** The rows scaled, weighted and sorted by class. */
export function prepare({ rows, labels, groups }: TrainingData, balance: number): Prepared {
  const { scaling, inputs } = standardise(rows);
  const classes = CLASS_ORDER.filter((grade) => labels.includes(grade));
  const members = classes.map((grade) => labels.flatMap((label, i) => (label === grade ? i : [])));
  const order = members.flat();
  const rarities = members.map(({ length }) => rows.length / classes.length / length);
  const problem = {
    points: order.map((i) => Array.from(inputs[i], (value) => Number(value.toFixed(POINT_DECIMALS)))),
    labels: order.map((i) => classes.indexOf(labels[i])),
    // Most support vectors weigh the cost times their class's weight, so few digits here keep the model small.
    classWeights: rarities.map((rarity) => Number((rarity ** balance).toPrecision(2))),
  };
  return { scaling, classes, problem, groups: order.map((i) => groups[i]) };
}

/** A support vector classifier for two or three classes (Xie et al. 2010, section 3.4). */
export const trainSvm: Trainer = async (data, seed, options) => {
  const { kernel: name, balance } = parse(optionsSchema, options, 'invalid-option', "the SVM's options");
  const { scaling, classes, problem, groups } = prepare(data, balance);
  const libsvm = await loadLibsvm();
  const setting = chooseSetting(libsvm, problem, groups, candidateSettings(name, data.featureNames.length), seed);
  const { kernel, cost } = setting;
  const machines = withFitted(libsvm, problem, setting, (model) => storedMachines(model, problem, kernel));
  const classifier: StoredSvm = { type: 'svm', scaling, classes, kernel, ...machines };
  const predict = svm(classifier, data.featureNames.length);
  return { classifier, ...classScale(data.rows.map(predict)), chosen: { cost, ...kernel } };
};
