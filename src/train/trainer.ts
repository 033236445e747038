import type { Grade, StoredClassifier } from '../classifiers/classifier.ts';
import type { Pair } from '../datasets/data-set.ts';
import type { Extractor, FeatureParameters } from '../features/feature-set.ts';
import type { ModelFile } from '../models/model-file.ts';

/** One set's mated pairs. `a` and `b` are places in the training rows. */
export interface MatedSet {
  readonly name: string;
  readonly matchers: readonly string[];
  readonly pairs: readonly Pair[];
}

export interface TrainingData {
  readonly featureNames: readonly string[];
  readonly rows: readonly Float64Array[];
  /** One for each row, of at least two classes. The second paper's "sufficient" is `good` and its "poor" is `bad`. */
  readonly labels: readonly Grade[];
  /** One for each row, where the labels were cut from a column of scores. */
  readonly scores?: readonly number[];
  /** Each row's finger, distinct across sets, for a trainer's own inner folds. */
  readonly groups: readonly string[];
  /** The sets that have mated pairs among the rows. */
  readonly sets: readonly MatedSet[];
  /** The rows again for each change to their extractor, where the images are at hand. */
  remeasure?(changes: ((extractor: Extractor) => Extractor)[]): Promise<Float64Array[][]>;
}

/** A fitted classifier. What it leaves out of scale, grades and minScore is derived from the training rows. */
export interface Trained extends Partial<Pick<ModelFile, 'scale' | 'grades' | 'minScore'>> {
  classifier: StoredClassifier;
  /** What the trainer chose by itself, such as a penalty, for the model's provenance. */
  chosen?: Record<string, unknown>;
}

export type TrainerOptions = Record<string, number | string | boolean | number[]>;

/** Checks its options and fits a classifier. The same data, seed and options give the same result. */
export type Trainer = (data: TrainingData, seed: number, options: TrainerOptions) => Trained | Promise<Trained>;

/** Picks a feature set's parameters. It sees the training images only, so a held-out figure stays honest. */
export type ParameterSearch = (training: {
  /** The recipe's feature set, with the parameters to start from. */
  readonly extractor: Extractor;
  readonly labels: readonly Grade[];
  /** One row for each label, from any extractor. Rows are kept by its `set` and `parameters`, across folds. */
  measure(extractor: Extractor): Promise<Float64Array[]>;
}) => Promise<FeatureParameters>;
