import { IMAGE_COLUMNS } from '../../datasets/data-set.ts';
import type { StoredSet } from '../../datasets/stored-sets.ts';
import { columnName, findColumn } from '../../datasets/table.ts';
import type { LabelSource } from '../../train/recipe.ts';
import type { Options, Values } from '../command.ts';
import { UsageError } from '../exit.ts';
import { choiceOption, numberOption } from './arguments.ts';

export const LABEL_OPTIONS = {
  labels: { type: 'string', value: 'COLUMN', help: 'Learn this column of NFIQ 1 levels or class names' },
  scores: { type: 'string', value: 'COLUMN', help: 'Learn this column of one score an image, higher for better' },
  matcher: {
    type: 'string',
    value: 'NAME',
    help: "Learn this matcher's scores: a column of pairs.csv, or ridgescore (the default without one) or bozorth3",
  },
  measure: { type: 'string', value: 'nist|labati', help: 'The normalised match score to cut (default: nist)' },
  'poor-share': {
    type: 'string',
    value: 'SHARE',
    help: 'The share to call poor and reject (default: what default rejects, if tuned, or 0.187)',
  },
} as const satisfies Options;

const CLASS_COLUMNS = ['label', 'class', 'grade', 'quality', 'level'];
const NAMING_COLUMNS = [...IMAGE_COLUMNS, 'finger', 'person'];
const NFIQ_COLUMNS = ['nfiq1', 'nfiq', 'nfiq_1', 'nfiq_level', 'nfiq1_level'];
const SCORE_COLUMNS = ['score', 'match_score', 'matcher_score'];

/** The user's own classes come first, then pairs, then NFIQ 1; but a file that the user named comes before the other. */
function usualSource({ labels, pairs, name }: StoredSet, paths: readonly string[]): LabelSource {
  const named = paths.some((path) => path.toLowerCase().endsWith('.csv') && !path.toLowerCase().endsWith('sets.csv'));
  const labelsNamed = labels !== undefined && paths.includes(labels.source);
  if (!labels || (named && !labelsNamed)) return { from: 'matcher' };
  const classes = findColumn(labels, CLASS_COLUMNS);
  if (classes) return { from: 'column', column: classes };
  if (pairs.length > 0 && !labelsNamed) return { from: 'matcher' };
  const [levels, scores] = [findColumn(labels, NFIQ_COLUMNS), findColumn(labels, SCORE_COLUMNS)];
  if (levels) return { from: 'column', column: levels };
  if (scores) return { from: 'scores', column: scores };
  const others = labels.columns.filter((column) => column && !NAMING_COLUMNS.includes(column)).join(', ');
  if (pairs.length > 0 || !others) return { from: 'matcher' };
  throw new UsageError(
    `${name}: expected a column label, nfiq1 or score, or else --labels or --scores with one of these columns: ${others}`,
  );
}

/** What `LABEL_OPTIONS` ask to learn, or else what the data suggests. */
export function labelSource(
  values: Values<typeof LABEL_OPTIONS>,
  set: StoredSet,
  paths: readonly string[],
): LabelSource {
  const { labels, scores, matcher } = values;
  const measure =
    values.measure === undefined ? undefined : choiceOption('measure', values.measure, ['nist', 'labati']);
  const poorShare = numberOption('poor-share', values['poor-share'], { min: 0.001, max: 0.999 });
  const asked: LabelSource[] = [];
  if (labels !== undefined) asked.push({ from: 'column', column: columnName(labels) });
  if (scores !== undefined) asked.push({ from: 'scores', column: columnName(scores) });
  if (matcher !== undefined || measure) asked.push({ from: 'matcher', matcher, measure });
  if (asked.length > 1) throw new UsageError('expected only one of --labels, --scores, and --matcher or --measure');
  const source = asked[0] ?? usualSource(set, paths);
  if (poorShare === undefined) return source;
  if (source.from !== 'column' && measure !== 'labati') return { ...source, poorShare };
  throw new UsageError('--poor-share applies only to --scores and to the nist measure of a matcher');
}

export function describeLabels(source: LabelSource): string {
  if (source.from === 'matcher') return `the scores of ${source.matcher ?? 'the matched pairs'}`;
  return `the ${source.from === 'scores' ? 'scores' : 'classes or NFIQ 1 levels'} in column ${source.column}`;
}
