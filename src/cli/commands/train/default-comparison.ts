/** How a new model stands against the default one, on the user's own images. */
import type { Corpus } from '../../../datasets/corpus.ts';
import { bySet, matedPairs } from '../../../datasets/data-set.ts';
import { markedSets } from '../../../datasets/image-marks.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { counted, decimal, percent, whole } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { textTable } from '../../../display/table.ts';
import { confusion } from '../../../evaluate/confusion.ts';
import { evaluate } from '../../../evaluate/evaluation.ts';
import { sum } from '../../../math/statistics.ts';
import { loadModel } from '../../../models/catalogue.ts';
import { type Model, rate } from '../../../models/model.ts';
import type { ModelFile } from '../../../models/model-file.ts';
import { labelledExamples, withLabelledMatcher } from '../../../train/examples.ts';
import type { Validation } from '../../../train/fit.ts';
import { type Recipe, recipeOf } from '../../../train/recipe.ts';
import { verdict } from '../../render/verdict.ts';

type Rating = ReturnType<typeof rate>;

function defaultSaw(sets: readonly StoredSet[]): boolean {
  return markedSets(loadModel('default').file, sets).length > 0;
}

/** A tuned model has seen whatever the default has, however it is held out. */
export function inheritedNote({ name, provenance }: ModelFile, sets: readonly StoredSet[]): string | undefined {
  if (Object(provenance.recipe).classifier !== 'tuned' || !defaultSaw(sets)) return undefined;
  return `${name} starts from default, which was fitted to some of these images, so the figures flatter both.`;
}

async function ratings(model: Model, corpus: Corpus): Promise<Rating[]> {
  const [rows] = await corpus.measure([model.extractor]);
  return rows.map((row) => rate(model, row));
}

/** How many of the images a model's score rejects, beside the default's. */
export async function rejectedText(file: ModelFile, corpus: Corpus): Promise<string> {
  const rejected = async (model: Model): Promise<string> =>
    whole((await ratings(model, corpus)).filter(({ score }) => score < model.file.minScore).length);
  const images = counted(sum(corpus.sets.map((set) => set.images.length)), 'image');
  return `rejects ${await rejected(loadModel(file))} of these ${images}, where default rejects ${await rejected(loadModel('default'))}`;
}

interface Comparison {
  figure: string;
  /** The new model's, and the default's. */
  values: string[];
  sentences: string[];
}

function byAccuracy(
  { labels }: Recipe,
  validation: Validation,
  sets: readonly StoredSet[],
  usual: Rating[],
): Comparison {
  const examples = labelledExamples(sets, labels);
  const { accuracy } = confusion(
    examples.map(({ label }) => label),
    examples.map(({ place }) => usual[place].grade),
  );
  return { figure: 'accuracy', values: [percent(validation.confusion.accuracy), percent(accuracy)], sentences: [] };
}

function byGain(
  { name, labels, seed }: Recipe,
  validation: Validation,
  sets: readonly StoredSet[],
  usual: Rating[],
): Comparison {
  const scores = [
    { name, values: bySet(sets, validation.scores) },
    {
      name: 'default',
      values: bySet(
        sets,
        usual.map(({ score }) => score),
      ),
    },
  ];
  const { qualities, leads } = evaluate(withLabelledMatcher(sets, labels), scores, { seed });
  return {
    figure: 'EDC gain',
    values: qualities.map(({ gain }) => decimal(gain)),
    sentences: [verdict(name, leads[0])],
  };
}

/** The held-out figure beside the default's: the EDC gain where every set has mated pairs, or else the accuracy. */
export async function comparisonText(
  file: ModelFile,
  validation: Validation,
  sets: readonly StoredSet[],
  corpus: Corpus,
): Promise<string> {
  const compare = sets.every(({ pairs }) => matedPairs(pairs).length > 0) ? byGain : byAccuracy;
  const { figure, values, sentences } = compare(
    recipeOf(file),
    validation,
    sets,
    await ratings(loadModel('default'), corpus),
  );
  if (defaultSaw(sets)) {
    sentences.push(
      inheritedNote(file, sets) ?? 'default was fitted to some of these images, so its figure flatters it.',
    );
  }
  const rows = [file.name, 'default'].map((name, i) => [name, values[i]]);
  const table = textTable({ title: 'Held out, against the default', header: ['model', figure], rows });
  return `\n${table}${sentences.map((sentence) => `${printable(sentence)}\n`).join('')}`;
}
