import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { withImageMarks } from '../../datasets/image-marks.ts';
import { type MatchOptions, matchSets } from '../../datasets/matching.ts';
import { imageFiles } from '../../datasets/set-images.ts';
import { storedCorpus } from '../../datasets/stored-corpus.ts';
import type { StoredSet } from '../../datasets/stored-sets.ts';
import { counted, decimal, percent } from '../../display/figures.ts';
import { printable } from '../../display/printable.ts';
import { textTable } from '../../display/table.ts';
import { RidgescoreError } from '../../error.ts';
import { loadModel, MODEL_NAMES } from '../../models/catalogue.ts';
import type { ModelFile } from '../../models/model-file.ts';
import { DEFAULT_FOLD_COUNT, fit, type Split, type Validation } from '../../train/fit.ts';
import type { LabelSource, Recipe } from '../../train/recipe.ts';
import { SEARCHES, TRAINERS } from '../../train/trainers/all.ts';
import { defineCommand, type Options, type Values } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { print } from '../io/standard-output.ts';
import { warn } from '../io/terminal.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';
import {
  DATA_OPTIONS,
  fingerSplit,
  guardedOutput,
  matchedText,
  matchOptions,
  SPLIT_TEXT,
  seedOption,
  setsOption,
  usualSplit,
  validate,
  warnOfDoubts,
} from '../options/data-options.ts';
import { describeLabels, LABEL_OPTIONS, labelSource } from '../options/label-source.ts';
import { extractorOption, PARAM_OPTION, settings } from '../options/settings.ts';
import { comparisonText, rejectedText } from './train/default-comparison.ts';
import { type GateFigures, gateFigures, gateText } from './train/gate-figures.ts';

const DEFAULT_OUTPUT = 'model.json';

const OPTIONS = {
  output: { type: 'string', short: 'o', value: 'FILE', help: `The model file (default: a new ${DEFAULT_OUTPUT})` },
  name: { type: 'string', value: 'NAME', help: "The model's name in results (default: the file's)" },
  ...LABEL_OPTIONS,
  set: { type: 'string', value: 'NAME', help: "The feature set (default: the default model's); see features --list" },
  param: PARAM_OPTION,
  search: { type: 'string', value: 'NAME', help: `Pick parameters by a search: ${Object.keys(SEARCHES).join(', ')}` },
  classifier: { type: 'string', value: 'NAME', help: Object.keys(TRAINERS).join(', ') },
  option: { type: 'string', multiple: true, value: 'NAME=VALUE', help: "A classifier's option; may be repeated" },
  split: { type: 'string', value: 'set|finger|random', help: 'What to hold out (default: set if three, else finger)' },
  folds: { type: 'string', value: 'N', help: `Folds to validate on, or 0 for none (default: ${DEFAULT_FOLD_COUNT})` },
  ...DATA_OPTIONS,
} as const satisfies Options;

const ABOUT = `Fits a model to your own images, compares it with the default on held-out images, and writes a file for --model.
The data is a folder of images named like <finger>_<impression>.png or in a folder for each finger, which it matches.
Or it is a CSV file, or a folder that holds one of these, with the images beside it or in images/:
  labels.csv  image, and a label (good, medium, bad, sufficient, poor), an nfiq1 level or a score; finger if known
  pairs.csv   a, b, mated (1 or 0), and a column of scores for each matcher; the pairs command makes one
  sets.csv    set, the name of a folder like that; fold, the same for the sets of one sensor
With pairs it tunes the default model. Otherwise the classifier is that of the feature set's paper, or svm.`;

function usualClassifier(set: string, labels: LabelSource): string {
  if (set === loadModel('default').extractor.set && labels.from === 'matcher') return 'tuned';
  if (set === 'ridge') return labels.from === 'matcher' ? 'linear' : 'svm';
  return set.startsWith('xie2010') ? 'svm' : 'network';
}

function recipeFor(values: Values<typeof OPTIONS>, labels: LabelSource, path: string): Recipe {
  const usual = loadModel('default').extractor;
  const { set, parameters } =
    (values.set ?? values.param) ? extractorOption(values.set ?? usual.set, values.param) : usual;
  const classifier = choiceOption(
    'classifier',
    values.classifier ?? usualClassifier(set, labels),
    Object.keys(TRAINERS),
  );
  const reject = classifier === 'tuned' && labels.from === 'matcher' ? labels.poorShare : undefined;
  const method =
    classifier === 'tuned'
      ? `linear on the ${set} features, tuned from the default model`
      : `${classifier} on the ${set} features, fitted`;
  const stem = path === '-' ? 'model' : parse(path).name;
  return {
    // Results name their model, and must not pass a user's own for a shipped one.
    name: values.name ?? (MODEL_NAMES.includes(stem) ? `own-${stem}` : stem),
    version: '1',
    description: `${method} to ${describeLabels(labels)}`,
    features: { set, parameters },
    search: values.search && choiceOption('search', values.search, Object.keys(SEARCHES)),
    labels,
    classifier,
    options: { ...(reject && { reject }), ...settings('option', values.option) },
    seed: seedOption(values.seed),
  };
}

function validationText({ confusion, folds, gain }: Validation, split: Split, gated?: GateFigures): string {
  const title = `Cross-validated on ${folds.length} ${SPLIT_TEXT[split]}`;
  if (gated) return `\n${title}\n  ${gateText(gated)}\n`;
  const { classes, counts, recall, accuracy, baseline } = confusion;
  const lines = [
    title,
    `  accuracy ${percent(accuracy)} (the commonest class alone gives ${percent(baseline)})`,
    ...(gain === undefined ? [] : [`  EDC gain ${decimal(gain)} (0 is chance and 1 is perfect)`]),
  ];
  const rows = classes.map((grade, i) => [grade, ...counts[i].map(String), percent(recall[i])]);
  const matrix = { title: 'Confusion matrix', header: ['true \\ predicted', ...classes, 'recall'], rows };
  return `\n${lines.join('\n')}\n\n${textTable(matrix)}`;
}

function withValidation(
  model: ModelFile,
  { confusion, folds, gain }: Validation,
  split: Split,
  gated?: GateFigures,
): ModelFile {
  const validation = { split, folds: folds.length, ...(gated ?? confusion), gain };
  return { ...model, provenance: { ...model.provenance, validation } };
}

/** The sets, with pairs where the labels come from a matcher. The limit of the second paper's measure is Bozorth3's. */
function withPairs(sets: StoredSet[], labels: LabelSource, options: MatchOptions): Promise<StoredSet[]> | StoredSet[] {
  if (labels.from !== 'matcher') return sets;
  const self = labels.measure === 'labati';
  const matcher = labels.matcher ?? (self && sets[0].pairs.length === 0 ? 'bozorth3' : undefined);
  return matchSets(sets, { ...options, matcher, self });
}

/** Data that is too little to split still gives a model. */
function unvalidated(error: unknown): undefined {
  if (!(error instanceof RidgescoreError && error.code === 'invalid-labels')) throw error;
  warn(`the model is not validated: ${error.message}`);
}

export const run = defineCommand(
  {
    usage: 'train <folder|csv>... [options]',
    about: ABOUT,
    options: OPTIONS,
    examples: [
      'ridgescore train scans/ -o own.json',
      'ridgescore train labels.csv -o own.json',
      'ridgescore train scans/pairs.csv -o own.json',
      'ridgescore train data/ --labels nfiq1 --set xie2010 --param crop=256 --option kernel=rbf -o own.json',
    ],
  },
  async (values, paths) => {
    const path = values.output ?? DEFAULT_OUTPUT;
    if (values.output === undefined && existsSync(path)) {
      throw new UsageError(`${path} exists. Name the model file with -o, which may replace it`);
    }
    const given = await setsOption(paths, values);
    const recipe = recipeFor(values, labelSource(values, given[0], paths), path);
    const options = matchOptions(values);
    const folds = numberOption('folds', values.folds, { min: 0, integer: true });
    if (folds === 1) throw new UsageError('expected 0 or at least 2 for --folds, but got 1');
    const asked =
      values.split === undefined ? undefined : choiceOption('split', values.split, ['set', 'finger', 'random']);
    const inputs = [...given.flatMap(({ sources }) => sources), ...imageFiles(given).map((file) => file.path)];
    const output = guardedOutput(path, { format: 'model', inputs });

    const sets = await withPairs(given, recipe.labels, options);
    warnOfDoubts(sets);
    const corpus = storedCorpus(sets, options);
    const split = asked ?? (folds === undefined ? usualSplit(corpus) : fingerSplit(corpus));
    const model = withImageMarks(await fit(recipe, corpus), sets);
    const validation = folds === 0 ? undefined : await validate(recipe, corpus, split, folds).catch(unvalidated);
    const gated = validation && gateFigures(recipe, sets, validation);
    await output.write(`${JSON.stringify(validation ? withValidation(model, validation, split, gated) : model)}\n`);
    output.commit();

    const { images, chosen } = model.provenance;
    const lines = [
      ...matchedText(sets),
      `Wrote ${path}: ${model.description}`,
      `  ${counted(Number(images), 'labelled image')} in ${counted(sets.length, 'set')}; accepts a score of ${model.minScore} or more`,
      `  ${await rejectedText(model, corpus)}`,
      ...(recipe.search ? [`  found ${JSON.stringify(model.features.parameters)}`] : []),
      ...(chosen ? [`  chose ${JSON.stringify(chosen)}`] : []),
    ];
    // A model with a gate forecasts another score, which the default does not set out to do.
    const comparison = validation && !gated ? await comparisonText(model, validation, sets, corpus) : '';
    const figures = validation && validationText(validation, split, gated) + comparison;
    const summary = `${lines.map(printable).join('\n')}\n${figures ?? ''}`;
    if (path === '-') process.stderr.write(summary);
    else await print(summary);
    return EXIT.ok;
  },
);
