import { type DataSet, matedPairs } from '../datasets/data-set.ts';
import { RidgescoreError } from '../error.ts';
import { mean } from '../math/statistics.ts';
import { bootstrapUnit, interval, resampledGains } from './bootstrap.ts';
import { MAX_DISCARD, matcherGains, outcomes } from './edc.ts';
import { eerAfterDiscarding, equalErrorRate } from './eer.ts';
import { type OperatingPoint, operatingPoint } from './false-matches.ts';
import { type Answer, type Goals, type ThresholdRow, Thresholds } from './thresholds.ts';

/** A score to judge. */
export interface Quality {
  readonly name: string;
  /** For each set, one value for each image. Higher is better. */
  readonly values: readonly number[][];
  /** The rows of its threshold table, if not the usual ones. */
  readonly thresholds?: readonly number[];
}

export interface MatcherFigures {
  readonly gain: number;
  /** The equal error rate with all images, and after discarding. NaN without non-mated pairs. */
  readonly eer: number;
  readonly eerAfter: number;
}

export interface Figures {
  readonly name: string;
  readonly gain: number;
  /** The share of the images that went for `eerAfter`. Ties can make it less than was asked. */
  readonly discarded: number;
  readonly matchers: Record<string, MatcherFigures>;
}

/** One quality's figures, as means over the sets. */
export interface QualityFigures extends Figures {
  readonly interval: [number, number];
  readonly sets: Figures[];
  /** Over the captures and pairs of all the sets together. */
  readonly thresholds: ThresholdRow[];
  readonly answers: Answer[];
}

/** How far the first quality's gain is above another's. */
export interface Lead {
  readonly over: string;
  readonly gain: number;
  readonly interval: [number, number];
  readonly setsAhead: number;
}

export interface Evaluation {
  /** What the 95% bootstrap intervals resample. */
  readonly resampled: 'sets' | 'fingers';
  readonly discard: number;
  /** The false match rate that set the matchers for the thresholds, if one did, and how. */
  readonly fmr?: number;
  readonly operatingPoints?: Record<string, OperatingPoint>;
  readonly qualities: QualityFigures[];
  readonly leads: Lead[];
}

export interface EvaluationOptions extends Goals {
  /** The share of the images to discard for `eerAfter`. */
  readonly discard?: number;
  /** The false match rate, over all the sets, to set each matcher to for the thresholds. */
  readonly fmr?: number;
  readonly seed?: number;
}

/** What `fnmr` is taken at, unless `fmr` says: the lowest that a usual set's few thousand non-mated pairs can show. */
export const USUAL_FMR = 0.001;

export function matcherNames(sets: readonly DataSet[]): string[] {
  return [...new Set(sets.flatMap(({ matchers }) => matchers))];
}

/** `job`'s result for each set that has this matcher's scores. */
export function mapMatcherSets<Result>(
  sets: readonly DataSet[],
  name: string,
  job: (set: DataSet, matcher: number, place: number) => Result,
): Result[] {
  return sets.flatMap((set, i) => (set.matchers.includes(name) ? [job(set, set.matchers.indexOf(name), i)] : []));
}

export function checkMatedPairs(sets: readonly DataSet[]): void {
  const empty = sets.find(({ pairs }) => matedPairs(pairs).length === 0);
  if (empty) throw new RidgescoreError('invalid-labels', `${empty.name}: expected a pairs.csv with mated pairs`);
}

function setFigures(set: DataSet, values: number[], discard: number): Figures {
  const gains = matcherGains(set, values);
  const after = set.matchers.map((_, matcher) => eerAfterDiscarding(set.pairs, matcher, values, discard));
  const matchers = set.matchers.map((name, i) => [
    name,
    { gain: gains[i], eer: equalErrorRate(set.pairs, i), eerAfter: after[i].eer },
  ]);
  return { name: set.name, gain: mean(gains), discarded: after[0].discarded, matchers: Object.fromEntries(matchers) };
}

function qualityFigures(
  sets: readonly DataSet[],
  quality: Quality,
  discard: number,
  resamples: number[],
): Omit<QualityFigures, 'thresholds' | 'answers'> {
  const { name, values } = quality;
  const figures = sets.map((set, i) => setFigures(set, values[i], discard));
  const matchers = matcherNames(sets).map((matcher) => {
    const own = mapMatcherSets(sets, matcher, (_set, _at, i) => figures[i].matchers[matcher]);
    const meanOf = (key: keyof MatcherFigures): number => mean(own.map((one) => one[key]).filter(Number.isFinite));
    return [matcher, { gain: meanOf('gain'), eer: meanOf('eer'), eerAfter: meanOf('eerAfter') }];
  });
  return {
    name,
    gain: mean(figures.map(({ gain }) => gain)),
    interval: interval(resamples),
    discarded: mean(figures.map(({ discarded }) => discarded)),
    matchers: Object.fromEntries(matchers),
    sets: figures,
  };
}

function operatingPointsAt(sets: readonly DataSet[], fmr: number): Record<string, OperatingPoint> {
  const points = matcherNames(sets).map((name) => {
    const nonMated = mapMatcherSets(sets, name, ({ pairs }, at) =>
      pairs.filter(({ mated }) => !mated).map(({ scores }) => scores[at]),
    );
    return [name, operatingPoint(name, nonMated.flat(), fmr)];
  });
  return Object.fromEntries(points);
}

function thresholdsOf(
  sets: readonly DataSet[],
  { values }: Quality,
  points?: Record<string, OperatingPoint>,
): Thresholds {
  const pooled = matcherNames(sets).map((name) => [
    name,
    mapMatcherSets(sets, name, (set, at, i) => outcomes(set.pairs, at, values[i], points?.[name].above)).flat(),
  ]);
  return new Thresholds(values.flat(), Object.fromEntries(pooled));
}

/** Judges each quality by the matchers' errors, and the first against the others. */
export function evaluate(
  sets: readonly DataSet[],
  scores: readonly Quality[],
  options: EvaluationOptions = {},
): Evaluation {
  const { discard = MAX_DISCARD, seed = 1, fmr = options.fnmr === undefined ? undefined : USUAL_FMR } = options;
  checkMatedPairs(sets);
  const operatingPoints = fmr === undefined ? undefined : operatingPointsAt(sets, fmr);
  const resamples = scores.map(({ values }) => resampledGains(sets, values, seed));
  const qualities = scores.map((quality, i) => {
    const table = thresholdsOf(sets, quality, operatingPoints);
    const thresholds = (quality.thresholds ?? table.usual()).map((threshold) => table.row(threshold));
    return { ...qualityFigures(sets, quality, discard, resamples[i]), thresholds, answers: table.solve(options) };
  });
  const [first, ...others] = qualities;
  const leads = others.map((other, i) => ({
    over: other.name,
    gain: first.gain - other.gain,
    interval: interval(resamples[0].map((gain, n) => gain - resamples[i + 1][n])),
    setsAhead: first.sets.filter(({ gain }, set) => gain > other.sets[set].gain).length,
  }));
  return { resampled: bootstrapUnit(sets), discard, fmr, operatingPoints, qualities, leads };
}
