import { exactPercent, percent, whole } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { STARTING_ERROR_RATE } from '../../../evaluate/edc.ts';
import type { Evaluation } from '../../../evaluate/evaluation.ts';
import { type Answer, FEW_ERRORS, FEW_PAIRS, type ThresholdRow } from '../../../evaluate/thresholds.ts';
import type { Judged } from '../../commands/evaluate/model-quality.ts';

function headerOf(matchers: string[]): string[] {
  return [
    'accept',
    'rejected',
    'captures',
    ...matchers.flatMap((name) => [`FNMR ${name}`, 'missed', 'errors removed']),
  ];
}

function cellsOf(row: ThresholdRow, { lowerIsBetter, minScore }: Judged, matchers: string[]): string[] {
  const { threshold, rejected, rejectedImages, falseNonMatch, left } = row;
  return [
    lowerIsBetter ? `<= ${-threshold}` : `>= ${threshold}${threshold === minScore ? ' (default)' : ''}`,
    percent(rejected),
    whole(rejectedImages),
    ...matchers.flatMap((name) => {
      const { errors, pairs, removed, few } = left[name];
      return [
        percent(falseNonMatch[name], 2),
        `${whole(errors)} of ${whole(pairs)}${few ? ' *' : ''}`,
        percent(removed, 0),
      ];
    }),
  ];
}

function settingText({ fmr, operatingPoints = {} }: Evaluation): string {
  if (fmr === undefined) return `each matcher set to miss ${exactPercent(STARTING_ERROR_RATE)} of each set's`;
  const counts = Object.entries(operatingPoints).map(
    ([name, { falseMatches, nonMated }]) =>
      `${name}: ${whole(falseMatches)} of ${whole(nonMated)} non-mated pairs${falseMatches < FEW_ERRORS ? ' *' : ''}`,
  );
  return `each matcher set to a false match rate of ${exactPercent(fmr)} (${counts.join('; ')})`;
}

function noteOf(evaluation: Evaluation): string {
  return `The false non-match rate (FNMR) is among the mated pairs left, with ${settingText(evaluation)}.
A * marks a rate that rests on a few pairs: under ${FEW_ERRORS} errors, or under ${FEW_PAIRS} pairs in all.`;
}

function goalText({ reject, fnmr = 0, matcher }: Answer): string {
  if (reject !== undefined) return `To reject at most ${exactPercent(reject)} of the captures`;
  return `To leave ${matcher} a false non-match rate of at most ${exactPercent(fnmr)}`;
}

/** A table for each of the user's goals, with the threshold of each score that meets it. */
export function answerTables(evaluation: Evaluation, judged: Judged[], matchers: string[]): ResultTable[] {
  return evaluation.qualities[0].answers.map((answer, goal) => {
    const shown = answer.matcher === undefined ? matchers : [answer.matcher];
    const header = ['score', ...headerOf(shown)];
    const rows = evaluation.qualities.map(({ name, answers }, i) => {
      const { row } = answers[goal];
      const cells = [name, ...(row ? cellsOf(row, judged[i], shown) : ['out of reach'])];
      return header.map((_, column) => cells[column] ?? '-');
    });
    return { title: goalText(answer), note: goal === 0 ? noteOf(evaluation) : undefined, header, rows };
  });
}

export function thresholdTables(evaluation: Evaluation, judged: Judged[], matchers: string[]): ResultTable[] {
  return evaluation.qualities.map(({ name, thresholds }, i) => ({
    title: `Thresholds of ${name}`,
    note: i === 0 ? noteOf(evaluation) : undefined,
    header: headerOf(matchers),
    rows: thresholds.map((row) => cellsOf(row, judged[i], matchers)),
  }));
}
