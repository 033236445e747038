import { resolve } from 'node:path';
import { matedPairs, withMatcher } from '../../datasets/data-set.ts';
import { NON_MATED_FOR_AN_IMAGE, planMatching } from '../../datasets/matching.ts';
import type { StoredSet } from '../../datasets/stored-sets.ts';
import { counted } from '../../display/figures.ts';
import { printable } from '../../display/printable.ts';
import { textTable } from '../../display/table.ts';
import { MAX_DISCARD } from '../../evaluate/edc.ts';
import {
  checkMatedPairs,
  type Evaluation,
  type EvaluationOptions,
  evaluate,
  USUAL_FMR,
} from '../../evaluate/evaluation.ts';
import { FEW_ERRORS, type ThresholdRow } from '../../evaluate/thresholds.ts';
import { sum } from '../../math/statistics.ts';
import { defineCommand, type Options, type Values } from '../command.ts';
import { EXIT, UsageError } from '../exit.ts';
import { formatByName } from '../io/file-formats.ts';
import { openOutput } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { choiceOption, shareOption } from '../options/arguments.ts';
import {
  DATA_OPTIONS,
  matchedText,
  matchOptions,
  seedOption,
  setsOption,
  warnOfDoubts,
} from '../options/data-options.ts';
import { MODEL_OPTION } from '../options/model-option.ts';
import { evaluationPage } from '../render/evaluate/page.ts';
import { evaluationSections } from '../render/evaluate/sections.ts';
import { verdict } from '../render/verdict.ts';
import type { Judged } from './evaluate/model-quality.ts';
import { measure, sourcesFor } from './evaluate/qualities.ts';

const OPTIONS = {
  model: MODEL_OPTION,
  column: { type: 'string', value: 'COLUMN', help: 'Judge this column of labels.csv instead of a model' },
  against: { type: 'string', multiple: true, value: 'NAME', help: 'Compare with a column or a model; may be repeated' },
  'lower-is-better': { type: 'string', multiple: true, value: 'COLUMN', help: 'A column that runs as nfiq1 does' },
  'held-out': { type: 'boolean', help: 'Where a model was fitted to these sets, refit it with each fold left out' },
  matcher: {
    type: 'string',
    value: 'NAME',
    help: 'A column of pairs.csv, or ridgescore (the default without one) or bozorth3',
  },
  reject: {
    type: 'string',
    value: 'SHARE',
    help: 'Find the threshold that rejects this share of the captures, such as 5%',
  },
  fnmr: { type: 'string', value: 'RATE', help: 'Find the threshold that leaves this false non-match rate, such as 1%' },
  fmr: {
    type: 'string',
    value: 'RATE',
    help: `Set the matchers to this false match rate (default with --fnmr: ${USUAL_FMR})`,
  },
  discard: { type: 'string', value: 'SHARE', default: `${MAX_DISCARD}`, help: 'The images to discard for the EER' },
  format: { type: 'string', value: 'FORMAT', help: "table, json or html (default: by -o's extension, or table)" },
  output: { type: 'string', short: 'o', value: 'FILE', help: 'Write to FILE instead of standard output' },
  html: { type: 'string', value: 'FILE', help: 'Also write a page with the EDC and ROC curves' },
  ...DATA_OPTIONS,
} as const satisfies Options;

const ABOUT = `Tells how well a score predicts a matcher's errors: EDC gain, equal error rates, and what each threshold does.
The data is a folder of images named like <finger>_<impression>.png or in a folder for each finger, which it matches.
Or it has a pairs.csv of your own matcher's scores, or is a folder of sets with sets.csv; see train --help.`;

/** A false match rate below 1 in 100,000 is set on fewer pairs than it should be, so that it takes minutes at most. */
const MAX_NON_MATED = 1_000_000;

function evaluationOptions(values: Values<typeof OPTIONS>): EvaluationOptions {
  const fnmr = shareOption('fnmr', values.fnmr);
  return {
    discard: shareOption('discard', values.discard, 0.9),
    reject: shareOption('reject', values.reject),
    fnmr,
    fmr: shareOption('fmr', values.fmr) ?? (fnmr === undefined ? undefined : USUAL_FMR),
    seed: seedOption(values.seed),
  };
}

/** Enough non-mated pairs that more than a few of them set the false match rate. */
function nonMatedFor(images: number, fmr = 1): number {
  return Math.max(NON_MATED_FOR_AN_IMAGE * images, Math.min(MAX_NON_MATED, Math.ceil((2 * FEW_ERRORS) / fmr)));
}

function jsonText(evaluation: Evaluation, judged: Judged[], sets: StoredSet[]): string {
  const qualities = evaluation.qualities.map((figures, i) => {
    const { fittedTo, note, lowerIsBetter } = judged[i];
    const asGiven = (row: ThresholdRow): ThresholdRow => (lowerIsBetter ? { ...row, threshold: -row.threshold } : row);
    const answers = figures.answers.map(({ row, ...goal }) => ({ ...goal, row: row && asGiven(row) }));
    return { fittedTo, note, lowerIsBetter, ...figures, thresholds: figures.thresholds.map(asGiven), answers };
  });
  const leads = evaluation.leads.map((lead) => ({ ...lead, verdict: verdict(judged[0].name, lead) }));
  const doubts = sets.flatMap(({ name, doubts = [] }) => doubts.map((doubt) => ({ set: name, doubt })));
  return `${JSON.stringify({ ...evaluation, qualities, leads, doubts }, undefined, 2)}\n`;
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
      'ridgescore evaluate scans/ --fnmr 1% --fmr 0.1% --reject 5%',
      'ridgescore evaluate data/ --column nfiq2 --against nfiq1',
      'ridgescore evaluate data/ --model own.json --held-out --against default',
    ],
  },
  async (values, paths) => {
    const { model, column, matcher, output: path, html, against = [] } = values;
    if (model !== undefined && column !== undefined) throw new UsageError('expected either --model or --column');
    const usual = formatByName(path, ['json', 'html']) ?? 'table';
    const format = choiceOption('format', values.format ?? usual, ['table', 'json', 'html']);
    if (html !== undefined && resolve(html) === resolve(path ?? '-')) {
      throw new UsageError('expected different files for --html and the output');
    }
    const options = evaluationOptions(values);
    const given = await setsOption(paths, values);
    const matching = {
      ...matchOptions(values),
      matcher,
      nonMated: (images: number) => nonMatedFor(images, options.fmr),
    };
    const plans = given.map((set) => planMatching(set, matching));
    checkMatedPairs(given.filter((_, i) => !plans[i].matcher));
    const inputs = [...given.flatMap(({ folder, sources }) => [folder, ...sources]), ...against, model];
    const outputs = [{ format, output: openOutput(path, { format, asked: values.format !== undefined, inputs }) }];
    if (html !== undefined) outputs.push({ format: 'html', output: openOutput(html, { format: 'html', inputs }) });

    const heldOut = values['held-out'] === true;
    const { sets, qualities } = await measure(plans, await sourcesFor(values, given), { ...matching, heldOut });
    warnOfDoubts(sets);
    const judgedOn = sets.map((set) => withMatcher(set, matcher));
    const evaluation = evaluate(judgedOn, qualities, options);
    const notes = [
      sizeText(sets),
      ...matchedText(sets),
      ...qualities.flatMap(({ note }) => note ?? []),
      ...evaluation.leads.map((lead) => verdict(qualities[0].name, lead)),
    ];
    const sections = evaluationSections(evaluation, qualities);
    const render = {
      table: () => [`${notes.map(printable).join('\n')}\n`, ...sections.map(textTable)].join('\n'),
      json: () => jsonText(evaluation, qualities, sets),
      html: () => evaluationPage(judgedOn, qualities, { notes, sections, discard: evaluation.discard }),
    };
    const texts = outputs.map(({ format }) => render[format]());
    // Until here no draft exists, so a signal is left to end the process at once.
    exitOnSignals();
    for (const [i, { output }] of outputs.entries()) {
      await output.write(texts[i]);
      output.commit();
    }
    return EXIT.ok;
  },
);
