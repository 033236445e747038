import { decimal, exactPercent, percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { MAX_DISCARD } from '../../../evaluate/edc.ts';
import type { Evaluation, Figures, QualityFigures } from '../../../evaluate/evaluation.ts';
import type { Judged } from '../../commands/evaluate/model-quality.ts';
import { answerTables, thresholdTables } from './threshold-tables.ts';

const range = ([low, high]: [number, number]): string => `${decimal(low)} to ${decimal(high)}`;

/** One row for each set, and one for their mean if there are several. */
function setRows(first: QualityFigures, cells: (pick: (quality: QualityFigures) => Figures) => string[]): string[][] {
  const rows = first.sets.map(({ name }, i) => [name, ...cells(({ sets }) => sets[i])]);
  return rows.length > 1 ? [...rows, ['mean', ...cells((quality) => quality)]] : rows;
}

function gainSections({ qualities, leads, resampled }: Evaluation, matchers: string[]): ResultTable[] {
  const [first, ...others] = qualities;
  const overall = {
    title: 'EDC gain',
    note: `How well discarding up to ${percent(MAX_DISCARD, 0)} removes match errors: 0 is chance and 1 is perfect. Intervals resample the ${resampled}.`,
    header: ['score', 'gain', '95% interval', ...matchers],
    rows: [
      ...qualities.map((quality) => [
        quality.name,
        decimal(quality.gain),
        range(quality.interval),
        ...matchers.map((matcher) => decimal(quality.matchers[matcher].gain)),
      ]),
    ],
  };
  const lead = {
    title: `Lead of ${first.name}`,
    header: ['over', 'lead', '95% interval', 'sets ahead'],
    rows: [
      ...leads.map(({ over, gain, interval, setsAhead }) => [
        over,
        decimal(gain),
        range(interval),
        `${setsAhead} of ${first.sets.length}`,
      ]),
    ],
  };
  const bySet = {
    title: `EDC gain of ${first.name} by set`,
    header: ['set', 'gain', ...matchers, ...others.map(({ name }) => name)],
    rows: [
      ...setRows(first, (pick) =>
        [pick(first), ...matchers.map((matcher) => pick(first).matchers[matcher]), ...others.map(pick)].map((figures) =>
          decimal(figures?.gain),
        ),
      ),
    ],
  };
  return [overall, ...(leads.length > 0 ? [lead] : []), ...(first.sets.length > 1 ? [bySet] : [])];
}

function eerSection({ qualities, discard }: Evaluation, matchers: string[]): ResultTable {
  const [first, ...others] = qualities;
  const cells = (figures: Figures): string[] => [
    percent(figures.discarded),
    ...matchers.flatMap((name) =>
      [figures.matchers[name]?.eer, figures.matchers[name]?.eerAfter].map((eer) => percent(eer, 2)),
    ),
  ];
  return {
    title: 'Equal error rate',
    note: `Before and after discarding the ${exactPercent(discard)} of each set's images that ${first.name} ranks lowest. Ties stay.`,
    header: ['set', 'discarded', ...matchers.flatMap((name) => [name, 'after'])],
    rows: [
      ...setRows(first, (pick) => cells(pick(first))),
      ...others.map((other) => [`${other.sets.length > 1 ? 'mean, ' : ''}by ${other.name}`, ...cells(other)]),
    ],
  };
}

/** The tables of an evaluation of `judged`, with the answers to the user's goals first. */
export function evaluationSections(evaluation: Evaluation, judged: Judged[]): ResultTable[] {
  const matchers = Object.keys(evaluation.qualities[0].matchers);
  return [
    ...answerTables(evaluation, judged, matchers),
    ...gainSections(evaluation, matchers),
    eerSection(evaluation, matchers),
    ...thresholdTables(evaluation, judged, matchers),
  ];
}
