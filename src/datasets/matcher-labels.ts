import type { Grade } from '../classifiers/classifier.ts';
import { RidgescoreError } from '../error.ts';
import { ascending, mean, quantile, standardDeviation } from '../math/statistics.ts';
import type { DataSet } from './data-set.ts';
import { columnName, findColumn, numberColumn } from './table.ts';

export interface MatcherLabelling {
  /** A column of pairs.csv. The first is the default. */
  matcher?: string;
  /** The normalised match score: NISTIR 7151's, which is the default, or Donida Labati et al.'s equation 4. */
  measure?: 'nist' | 'labati';
  /** For `nist`, the share of each set to call poor. */
  poorShare?: number;
}

/** Donida Labati et al. call 56 of their 300 images poor. */
const POOR_SHARE = 56 / 300;
/** Their equation 5. */
const LABATI_THRESHOLD = 96;
/** With fewer non-mated scores than this, an image's own spread is noise, and the whole set's stands in. */
const MIN_OWN_NON_MATED = 10;

interface ImageScores {
  self?: number;
  mated: number[];
  nonMated: number[];
}

function scoresByImage(set: DataSet, matcher: string): ImageScores[] {
  const at = set.matchers.indexOf(matcher);
  if (at < 0) {
    const got = set.matchers.join(', ') || 'no pairs.csv';
    throw new RidgescoreError('invalid-labels', `${set.name}: expected the scores of ${matcher}, but got ${got}`);
  }
  const selfColumn = set.labels && findColumn(set.labels, [`${matcher}_self`]);
  const selves = set.labels && selfColumn ? numberColumn(set.labels, selfColumn) : [];
  const images = set.images.map((_, i): ImageScores => ({ self: selves[i], mated: [], nonMated: [] }));
  for (const { a, b, mated, scores } of set.pairs) {
    if (a === b) images[a].self = scores[at];
    else for (const image of [a, b]) images[image][mated ? 'mated' : 'nonMated'].push(scores[at]);
  }
  return images;
}

/** (mean mated - mean non-mated) / sd non-mated. */
function nistScores(images: ImageScores[]): number[] {
  const spreadOf = (scores: number[]): number[] | undefined =>
    scores.length >= MIN_OWN_NON_MATED && standardDeviation(scores) > 0
      ? [mean(scores), standardDeviation(scores)]
      : undefined;
  const ofSet = spreadOf(images.flatMap(({ nonMated }) => nonMated)) ?? [0, 1];
  return images.map(({ mated, nonMated }) => {
    const [centre, spread] = spreadOf(nonMated) ?? ofSet;
    return (mean(mated) - centre) / spread;
  });
}

/** Equation 4: self + (mean mated - self) / sd mated. */
function labatiScores(images: ImageScores[]): number[] {
  return images.map(({ self = Number.NaN, mated }) => {
    const spread = standardDeviation(mated);
    return spread > 0 ? self + (mean(mated) - self) / spread : Number.NaN;
  });
}

/** Each image's normalised match score, or NaN where it has too few mates. */
export function normalisedMatchScores(set: DataSet, { matcher, measure }: MatcherLabelling = {}): number[] {
  const name = columnName(matcher ?? set.matchers[0] ?? 'a matcher');
  const images = scoresByImage(set, name);
  if (measure !== 'labati') return nistScores(images);
  if (images.some(({ self }) => self !== undefined)) return labatiScores(images);
  throw new RidgescoreError(
    'invalid-labels',
    `${set.name}: expected each image's score against itself, as rows of pairs.csv (see pairs --self) or a column ${name}_self of labels.csv`,
  );
}

/** `bad` for the lowest share of the scores, equal ones together, and `good` for the rest. NaN gets no label. */
export function labelsByShare(scores: readonly number[], poorShare = POOR_SHARE): (Grade | undefined)[] {
  const sorted = ascending(scores.filter((score) => !Number.isNaN(score)));
  const cut = quantile(sorted, poorShare);
  return classify(scores, (score) => score >= cut && score > sorted[0]);
}

function classify(scores: readonly number[], isSufficient: (score: number) => boolean): (Grade | undefined)[] {
  return scores.map((score) => (Number.isNaN(score) ? undefined : isSufficient(score) ? 'good' : 'bad'));
}

/** `good` for sufficient and `bad` for poor. An image with too few mates has no label. */
export function matcherLabels(set: DataSet, labelling: MatcherLabelling = {}): (Grade | undefined)[] {
  const scores = normalisedMatchScores(set, labelling);
  if (labelling.measure !== 'labati') return labelsByShare(scores, labelling.poorShare);
  return classify(scores, (score) => score > LABATI_THRESHOLD);
}
