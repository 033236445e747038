// Tables II, III and IV of Donida Labati, Genovese, Piuri and Scotti 2012, in ten folds that never split a finger.

import type { Corpus } from '../../../datasets/corpus.ts';
import { percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { mean, standardDeviation } from '../../../math/statistics.ts';
import { featureSet } from '../../../models/catalogue.ts';
import { type Example, labelledExamples } from '../../examples.ts';
import { crossValidate, imageFolds, type Validation } from '../../fit.ts';
import { discardingTable } from './discarding.ts';
import { TABLE_II, TABLE_III } from './published.ts';
import { BEST_SET, labatiRecipe } from './recipe.ts';

/** A row of Table II. A positive is a poor image. */
function featureSetRow(set: string, { confusion: { counts, recall, accuracy } }: Validation): string[] {
  const { parameters, names } = featureSet(set);
  const [hidden, published] = TABLE_II[set];
  const [[trueNegatives, falsePositives], [falseNegatives, truePositives]] = counts;
  const cells = [truePositives, falseNegatives, falsePositives, trueNegatives];
  const total = cells.reduce((sum, count) => sum + count);
  return [
    set,
    [parameters.rows, parameters.columns, parameters.bins].filter(Boolean).join('x'),
    String(names.length),
    String(hidden),
    ...cells.map((count) => percent(count / total)),
    ...recall.toReversed().map((share) => share.toFixed(2)),
    percent(1 - accuracy),
    percent(published / 100),
  ];
}

/** The share of each fold's labelled images that got the wrong class. */
function foldErrors({ folds, grades }: Validation, examples: Example[]): number[] {
  const wrong = new Map(
    examples.map(({ place, label }) => [place, +((label === 'bad') !== (grades[place] === 'bad'))]),
  );
  return folds
    .map((fold) => fold.flatMap((place) => wrong.get(place) ?? []))
    .filter(({ length }) => length > 0)
    .map(mean);
}

export async function* reproduceLabati2012(corpus: Corpus, seed: number): AsyncIterable<ResultTable> {
  const recipe = labatiRecipe(seed);
  // A slip in the CSV files should show before the long work.
  const examples = labelledExamples(corpus.sets, recipe.labels);
  const folds = imageFolds(corpus.sets, 'finger', seed);
  const sets = Object.keys(TABLE_II);
  // One pass over the images takes every feature set.
  await corpus.measure(sets.map((set) => featureSet(set)));
  const best = await crossValidate(recipe, corpus, folds);

  const bySet = [];
  for (const set of sets) {
    bySet.push(
      featureSetRow(set, set === BEST_SET ? best : await crossValidate(labatiRecipe(seed, set), corpus, folds)),
    );
  }
  const rates = ['TP', 'FN', 'FP', 'TN', 'Sensitivity', 'Specificity'];
  yield {
    title: 'Table II: the network on each feature set',
    note:
      `${examples.length} labelled images in ${folds.length} folds by finger. A positive is a poor image. ` +
      `Always answering the commoner class errs on ${percent(1 - best.confusion.baseline)}.`,
    header: ['Feature set', 'Grid', 'Features', 'Hidden', ...rates, 'Error', 'The paper'],
    rows: bySet,
  };

  const byClassifier = [];
  for (const { name, classifier, options, error } of TABLE_III) {
    const validation =
      classifier === recipe.classifier ? best : await crossValidate({ ...recipe, classifier, options }, corpus, folds);
    const spread = standardDeviation(foldErrors(validation, examples));
    byClassifier.push([name, percent(1 - validation.confusion.accuracy), percent(spread), percent(error / 100, 0)]);
  }
  yield {
    title: `Table III: each classifier on ${BEST_SET}`,
    header: ['Classifier', 'Error', 'Standard deviation over folds', 'The paper'],
    rows: byClassifier,
  };

  yield discardingTable(corpus.sets, best, seed);
}
