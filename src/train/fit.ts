import type { Grade } from '../classifiers/classifier.ts';
import type { Corpus } from '../datasets/corpus.ts';
import { bySet, type DataSet, matedPairs } from '../datasets/data-set.ts';
import { setDigests } from '../datasets/fitted-sets.ts';
import { type Folds, foldsByGroup, foldsByKey, randomFolds } from '../datasets/folds.ts';
import { RidgescoreError } from '../error.ts';
import { type Confusion, classesOf, confusion } from '../evaluate/confusion.ts';
import { setGain } from '../evaluate/edc.ts';
import type { Extractor } from '../features/feature-set.ts';
import { mean } from '../math/statistics.ts';
import { featureSet, loadModel } from '../models/catalogue.ts';
import { type Model, named, rate } from '../models/model.ts';
import type { ModelFile } from '../models/model-file.ts';
import {
  type Example,
  exampleScores,
  fingerGroups,
  labelledExamples,
  matedSets,
  withLabelledMatcher,
} from './examples.ts';
import type { Recipe } from './recipe.ts';
import { trainedModel } from './trained-model.ts';
import type { TrainingData } from './trainer.ts';
import { SEARCHES, TRAINERS } from './trainers/all.ts';

/** What is held out together: the sets of one fold of sets.csv, whole fingers, or single images. */
export type Split = 'set' | 'finger' | 'random';

/** Both papers validate on tenths. */
export const DEFAULT_FOLD_COUNT = 10;

export interface Validation {
  readonly folds: Folds;
  /** For each fold, the model that was fitted without it. */
  readonly models: Model[];
  /** For each image of all the sets, the answer of the model that did not see it. */
  readonly scores: number[];
  readonly grades: Grade[];
  readonly confusion: Confusion;
  /** The mean EDC gain over the sets that have mated pairs, if any has. */
  readonly gain?: number;
}

/** Folds of the images of all `sets`. */
export function imageFolds(sets: readonly DataSet[], split: Split, seed: number, count = DEFAULT_FOLD_COUNT): Folds {
  const groups = fingerGroups(sets);
  if (split === 'set') return foldsByKey(sets.flatMap(({ fold, images }) => images.map(() => fold)));
  return split === 'finger' ? foldsByGroup(groups, count, seed) : randomFolds(groups.length, count, seed);
}

async function chooseExtractor(recipe: Recipe, corpus: Corpus, examples: Example[]): Promise<Extractor> {
  const extractor = featureSet(recipe.features.set, recipe.features.parameters);
  if (recipe.search === undefined) return extractor;
  const search = named(SEARCHES, recipe.search, 'search');
  const found = await search({
    extractor,
    labels: examples.map(({ label }) => label),
    async measure(wanted) {
      const [rows] = await corpus.measure([wanted]);
      return examples.map(({ place }) => rows[place]);
    },
  });
  return featureSet(extractor.set, { ...extractor.parameters, ...found });
}

async function fitExamples(
  recipe: Recipe,
  corpus: Corpus,
  examples: Example[],
  extractor: Extractor,
): Promise<ModelFile> {
  const trainer = named(TRAINERS, recipe.classifier, 'classifier');
  const [rows] = await corpus.measure([extractor]);
  const data: TrainingData = {
    featureNames: extractor.names,
    rows: examples.map(({ place }) => rows[place]),
    labels: examples.map(({ label }) => label),
    scores: exampleScores(corpus.sets, recipe.labels, examples),
    groups: examples.map(({ group }) => group),
    sets: matedSets(withLabelledMatcher(corpus.sets, recipe.labels), examples),
    async remeasure(changes) {
      const measured = await corpus.measure(changes.map((change) => change(extractor)));
      return measured.map((copies) => examples.map(({ place }) => copies[place]));
    },
  };
  const trained = await trainer(data, recipe.seed, recipe.options ?? {});
  return trainedModel(trained, { recipe, extractor, data, provenance: { sets: setDigests(corpus.sets) } });
}

/** Fits a model to every labelled image. */
export async function fit(recipe: Recipe, corpus: Corpus): Promise<ModelFile> {
  const examples = labelledExamples(corpus.sets, recipe.labels);
  return fitExamples(recipe, corpus, examples, await chooseExtractor(recipe, corpus, examples));
}

function examplesWithout(fold: number[], examples: Example[]): Example[] {
  const heldOut = new Set(fold);
  const rest = examples.filter(({ place }) => !heldOut.has(place));
  const classes = classesOf(rest.map(({ label }) => label));
  if (classes.length >= 2) return rest;
  const got = classes[0] ? `only ${classes[0]} images` : 'no images';
  throw new RidgescoreError('invalid-labels', `expected two classes outside each fold, but one fold leaves ${got}`);
}

/** Fits the recipe with each fold left out in turn, and rates that fold. */
export async function crossValidate(
  recipe: Recipe,
  corpus: Corpus,
  folds: Folds,
  afterFold?: () => unknown,
): Promise<Validation> {
  const examples = labelledExamples(corpus.sets, recipe.labels);
  const trainings = folds.map((fold) => examplesWithout(fold, examples));
  const extractors = await Promise.all(trainings.map((training) => chooseExtractor(recipe, corpus, training)));
  const rows = await corpus.measure(extractors);
  const models: Model[] = [];
  const scores: number[] = [];
  const grades: Grade[] = [];
  for (const [i, fold] of folds.entries()) {
    models[i] = loadModel(await fitExamples(recipe, corpus, trainings[i], extractors[i]));
    for (const place of fold) ({ score: scores[place], grade: grades[place] } = rate(models[i], rows[i][place]));
    await afterFold?.();
  }
  const gains = bySet(corpus.sets, scores).flatMap((qualities, i) =>
    matedPairs(corpus.sets[i].pairs).length > 0 ? [setGain(corpus.sets[i], qualities)] : [],
  );
  const matrix = confusion(
    examples.map(({ label }) => label),
    examples.map(({ place }) => grades[place]),
  );
  return { folds, models, scores, grades, confusion: matrix, gain: gains.length > 0 ? mean(gains) : undefined };
}
