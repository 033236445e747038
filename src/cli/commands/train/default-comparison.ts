/** How a new model stands against the default one, on the user's own images. */
import type { Corpus } from '../../../datasets/corpus.ts';
import { bySet, matedPairs } from '../../../datasets/data-set.ts';
import { markedSets } from '../../../datasets/image-marks.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { decimal, percent } from '../../../display/figures.ts';
import { printable } from '../../../display/printable.ts';
import { type ResultTable, textTable } from '../../../display/table.ts';
import { confusion } from '../../../evaluate/confusion.ts';
import { evaluate } from '../../../evaluate/evaluation.ts';
import { mean } from '../../../math/statistics.ts';
import { loadModel } from '../../../models/catalogue.ts';
import { type Model, rate } from '../../../models/model.ts';
import type { ModelFile } from '../../../models/model-file.ts';
import { labelledExamples, withLabelledMatcher } from '../../../train/examples.ts';
import type { Validation } from '../../../train/fit.ts';
import { recipeOf } from '../../../train/recipe.ts';
import { verdict } from '../../render/verdict.ts';

function defaultSaw(sets: readonly StoredSet[]): boolean {
  return markedSets(loadModel('default').file, sets).length > 0;
}

/** A tuned model has seen whatever the default has, however it is held out. */
export function inheritedNote({ name, provenance }: ModelFile, sets: readonly StoredSet[]): string | undefined {
  if (Object(provenance.recipe).classifier !== 'tuned' || !defaultSaw(sets)) return undefined;
  return `${name} starts from default, which was fitted to some of these images, so its figures flatter it too.`;
}

async function ratings(model: Model, corpus: Corpus): Promise<ReturnType<typeof rate>[]> {
  const [rows] = await corpus.measure([model.extractor]);
  return rows.map((row) => rate(model, row));
}

/** The share of the images that a model's score rejects, beside the default's. */
export async function rejectedText(file: ModelFile, corpus: Corpus): Promise<string> {
  const shares = [];
  for (const model of [loadModel(file), loadModel('default')]) {
    shares.push(percent(mean((await ratings(model, corpus)).map(({ score }) => +(score < model.file.minScore)))));
  }
  return `rejects ${shares[0]} of these images, where default rejects ${shares[1]}`;
}

/** The held-out figures beside the default's: the EDC gain where every set has mated pairs, or else the accuracy. */
export async function comparisonText(
  file: ModelFile,
  validation: Validation,
  sets: readonly StoredSet[],
  corpus: Corpus,
): Promise<string> {
  const { labels, seed } = recipeOf(file);
  const usual = await ratings(loadModel('default'), corpus);
  const seen = defaultSaw(sets) ? ['default was fitted to some of these images, so its figures flatter it.'] : [];
  const table = (figure: string, own: string, other: string): ResultTable => ({
    title: 'Held out, against the default',
    header: ['model', figure],
    rows: [
      [file.name, own],
      ['default', other],
    ],
  });
  const text = (figures: ResultTable, ...sentences: string[]): string =>
    `\n${textTable(figures)}${[...sentences, ...seen, inheritedNote(file, sets) ?? []]
      .flat()
      .map((line) => `${printable(line)}\n`)
      .join('')}`;
  if (sets.some(({ pairs }) => matedPairs(pairs).length === 0)) {
    const examples = labelledExamples(sets, labels);
    const { accuracy } = confusion(
      examples.map(({ label }) => label),
      examples.map(({ place }) => usual[place].grade),
    );
    return text(table('accuracy', percent(validation.confusion.accuracy), percent(accuracy)));
  }
  const scores = [
    { name: file.name, values: bySet(sets, validation.scores) },
    {
      name: 'default',
      values: bySet(
        sets,
        usual.map(({ score }) => score),
      ),
    },
  ];
  const { qualities, leads } = evaluate(withLabelledMatcher(sets, labels), scores, { seed });
  return text(table('EDC gain', decimal(qualities[0].gain), decimal(qualities[1].gain)), verdict(file.name, leads[0]));
}
