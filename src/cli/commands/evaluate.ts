import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { matedPairs } from '../../datasets/data-set.ts';
import { columnQualities, isNfiq1 } from '../../datasets/labels.ts';
import type { StoredSet } from '../../datasets/stored-sets.ts';
import { columnName } from '../../datasets/table.ts';
import { counted } from '../../display/figures.ts';
import { printable } from '../../display/printable.ts';
import { textTable } from '../../display/table.ts';
import { MAX_DISCARD } from '../../evaluate/edc.ts';
import { checkMatedPairs, type Evaluation, evaluate } from '../../evaluate/evaluation.ts';
import { sum } from '../../math/statistics.ts';
import { MODEL_NAMES } from '../../models/catalogue.ts';
import { defineCommand, type Options, type Values } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { formatByName } from '../io/file-formats.ts';
import { choiceOption, numberOption } from '../options/arguments.ts';
import { DATA_OPTIONS, guardedOutput, readOptions, seedOption, setsOption } from '../options/data-options.ts';
import { MODEL_OPTION, readModel } from '../options/model-option.ts';
import { evaluationPage } from '../render/evaluate/page.ts';
import { evaluationSections } from '../render/evaluate/sections.ts';
import { type Judged, modelQuality } from './evaluate/model-quality.ts';

const OPTIONS = {
  model: MODEL_OPTION,
  column: { type: 'string', value: 'COLUMN', help: 'Judge this column of labels.csv instead of a model' },
  against: { type: 'string', multiple: true, value: 'NAME', help: 'Compare with a column or a model; may be repeated' },
  'lower-is-better': { type: 'string', multiple: true, value: 'COLUMN', help: 'A column that runs as nfiq1 does' },
  'held-out': { type: 'boolean', help: 'Where a model was fitted to these sets, refit it with each fold left out' },
  discard: { type: 'string', value: 'SHARE', default: `${MAX_DISCARD}`, help: 'The images to discard for the EER' },
  format: { type: 'string', value: 'FORMAT', help: "table, json or html (default: by -o's extension, or table)" },
  output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
  html: { type: 'string', value: 'FILE', help: 'Also write a page with the EDC and ROC curves' },
  ...DATA_OPTIONS,
} as const satisfies Options;

const ABOUT = `Tells how well a score predicts a matcher's errors: EDC gain, equal error rates, and what each threshold does.
The data is a folder with pairs.csv and the images or labels.csv, or a folder of those with sets.csv; see train --help.`;

/** The model or column to judge, and then those to compare it with. */
async function qualitiesFor(values: Values<typeof OPTIONS>, sets: StoredSet[]): Promise<Judged[]> {
  const reversed = (values['lower-is-better'] ?? []).map(columnName);
  const ofColumn = (name: string): Judged => {
    const lowerIsBetter = isNfiq1(name) || reversed.includes(columnName(name));
    return { name, lowerIsBetter, values: sets.map((set) => columnQualities(set, name, lowerIsBetter)) };
  };
  const isColumn = (name: string): boolean =>
    sets[0].labels?.columns.includes(columnName(name)) || !(MODEL_NAMES.includes(name) || existsSync(name));
  const { model = 'default', column, against = [] } = values;
  const named = [column ?? '', ...against].map(columnName);
  const stray = reversed.find((name) => !named.includes(name));
  if (stray)
    throw new UsageError(`expected a column of --column or --against for --lower-is-better, but got "${stray}"`);
  // Every name is checked before the first image is scored.
  const sources = await Promise.all([
    column === undefined ? readModel(model) : ofColumn(column),
    ...against.map((name) => (isColumn(name) ? ofColumn(name) : readModel(name))),
  ]);
  const settings = { heldOut: values['held-out'] === true, options: readOptions(values) };
  const qualities: Judged[] = [];
  for (const source of sources) qualities.push('file' in source ? await modelQuality(source, sets, settings) : source);
  return qualities;
}

function jsonText(evaluation: Evaluation, judged: Judged[]): string {
  const qualities = evaluation.qualities.map((figures, i) => {
    const { fittedTo, note, lowerIsBetter } = judged[i];
    const thresholds = figures.thresholds.map((row) => (lowerIsBetter ? { ...row, threshold: -row.threshold } : row));
    return { fittedTo, note, lowerIsBetter, ...figures, thresholds };
  });
  return `${JSON.stringify({ ...evaluation, qualities }, undefined, 2)}\n`;
}

function sizeText(sets: StoredSet[]): string {
  const images = sum(sets.map((set) => set.images.length));
  const mated = sum(sets.map(({ pairs }) => matedPairs(pairs).length));
  return `${counted(images, 'image')} and ${counted(mated, 'mated pair')} in ${counted(sets.length, 'set')}.`;
}

export const run = defineCommand(
  {
    usage: 'evaluate <folder|csv>... [options]',
    about: ABOUT,
    options: OPTIONS,
    examples: [
      'ridgescore evaluate scans/ --html curves.html',
      'ridgescore evaluate data/ --column nfiq2 --against nfiq1',
      'ridgescore evaluate data/ --model own.json --held-out --against default',
    ],
  },
  async (values, paths) => {
    const { model, column, output: path, html, against = [] } = values;
    if (model !== undefined && column !== undefined) throw new UsageError('expected either --model or --column');
    const usual = formatByName(path, ['json', 'html']) ?? 'table';
    const format = choiceOption('format', values.format ?? usual, ['table', 'json', 'html']);
    if (html !== undefined && resolve(html) === resolve(path ?? '-')) {
      throw new UsageError('expected different files for --html and the output');
    }
    const discard = numberOption('discard', values.discard, { min: 0, max: 0.9 });
    const seed = seedOption(values.seed);
    const sets = setsOption(paths, values.images);
    checkMatedPairs(sets);
    const inputs = [...sets.flatMap(({ folder, sources }) => [folder, ...sources]), ...against, model];
    const outputs = [{ format, output: guardedOutput(path, { format, asked: values.format !== undefined, inputs }) }];
    if (html !== undefined) outputs.push({ format: 'html', output: guardedOutput(html, { format: 'html', inputs }) });

    const qualities = await qualitiesFor(values, sets);
    const evaluation = evaluate(sets, qualities, { discard, seed });
    const notes = [sizeText(sets), ...qualities.flatMap(({ note }) => note ?? [])];
    const sections = evaluationSections(evaluation, qualities[0]);
    const render = {
      table: () => [`${notes.map(printable).join('\n')}\n`, ...sections.map(textTable)].join('\n'),
      json: () => jsonText(evaluation, qualities),
      html: () => evaluationPage(sets, qualities, { notes, sections, discard }),
    };
    for (const { format, output } of outputs) {
      await output.write(render[format]());
      output.commit();
    }
    return EXIT.ok;
  },
);
