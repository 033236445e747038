/** Gives a set of images the pairs that it lacks, with a matcher's scores. */
import { RidgescoreError } from '../error.ts';
import { mean } from '../math/statistics.ts';
import { matedPairs } from './data-set.ts';
import { examine, type Finding } from './examine.ts';
import { findMislabelled } from './mislabelled.ts';
import { nbisScores } from './nbis-matcher.ts';
import { compareAll } from './own-matcher.ts';
import { type Planned, pairCounts, planPairs } from './pair-plan.ts';
import { FOLDER_RULE, withFolderFingers } from './plain-folder.ts';
import { imageFiles, type ReadOptions } from './set-images.ts';
import { findDataSets, type StoredSet } from './stored-sets.ts';
import { columnName } from './table.ts';

/** The built-in matcher, and NBIS's on MINDTCT's minutiae. Each names its column of scores. */
export const MATCHERS = ['ridgescore', 'bozorth3'] as const;
export type MatcherName = (typeof MATCHERS)[number];

/** Each image is then in about 20 non-mated pairs, enough for the spread in its normalised match score. */
export const NON_MATED_FOR_AN_IMAGE = 10;
/** Bozorth3 needs hours for this many. More mated pairs mean that the names do not tell the fingers. */
const MAX_PAIRS = 5_000_000;

export interface MatchOptions extends ReadOptions {
  /** One of `MATCHERS`, or a column of the sets' own pairs.csv, which comes first. */
  matcher?: string;
  /** How many non-mated pairs to draw from a set of `images`. */
  nonMated?: (images: number) => number;
  /** Whether to match each image with itself too. */
  self?: boolean;
  seed?: number;
  /** How many of NBIS's programs may run at once. */
  jobs?: number;
}

/** A set, and the pairs that are still to be matched, if any are. */
export interface Plan {
  readonly set: StoredSet;
  readonly matcher?: MatcherName;
  readonly pairs: readonly Planned[];
}

function invalid({ name }: StoredSet, message: string): RidgescoreError {
  return new RidgescoreError('invalid-labels', `${name}: ${message}`);
}

function newPairs(set: StoredSet, { nonMated: count, self, seed = 1 }: MatchOptions): Planned[] {
  const fingers = set.images.map(({ finger }) => finger);
  const possible = pairCounts(fingers);
  const got = `${fingers.length} images of ${new Set(fingers).size} fingers`;
  if (possible.mated === 0 || possible.nonMated === 0) {
    throw invalid(set, `expected at least two fingers, and two images of one, but got ${got}. Give ${FOLDER_RULE}`);
  }
  const nonMated = Math.min(possible.nonMated, count?.(fingers.length) ?? NON_MATED_FOR_AN_IMAGE * fingers.length);
  const total = possible.mated + nonMated;
  if (total <= MAX_PAIRS) return planPairs(fingers, { nonMated, seed, self });
  throw new RidgescoreError('invalid-option', `expected at most ${MAX_PAIRS} pairs, but ${got} give ${total}`);
}

/** What a set needs. It reads no image, so that a refusal is quick. */
export function planMatching(set: StoredSet, options: MatchOptions): Plan {
  const asked = options.matcher === undefined ? undefined : columnName(options.matcher);
  if (asked === undefined ? set.pairs.length > 0 : set.matchers.includes(asked)) return { set, pairs: [] };
  const matcher = MATCHERS.find((name) => name === (asked ?? MATCHERS[0]));
  if (matcher && set.pairs.length > 0) return { set, matcher, pairs: set.pairs };
  if (matcher) {
    const named = { ...set, images: withFolderFingers(set.images) };
    return { set: named, matcher, pairs: newPairs(named, options) };
  }
  const known = [...new Set([...set.matchers, ...MATCHERS])].join(', ');
  throw invalid(set, `expected a matcher out of ${known}, but got "${options.matcher}"`);
}

/** Whether `carryOut` needs the templates of this plan's images. */
export function needsTemplates({ matcher }: Plan): boolean {
  return matcher === 'ridgescore';
}

/** Wrong fingers would silently make every label and figure noise. */
function checkFingers(set: StoredSet): void {
  const kinds = [matedPairs(set.pairs), set.pairs.filter(({ mated }) => !mated)];
  const [same, other] = kinds.map((pairs) => mean(pairs.map(({ scores }) => scores[0])));
  if (!(same <= other)) return;
  const [{ a, b }] = kinds[0];
  const example = `${set.images[a].name} and ${set.images[b].name}`;
  throw invalid(
    set,
    `expected the images of one finger, such as ${example}, to match better than others, but they do not. Give ${FOLDER_RULE}`,
  );
}

/** The plan's set with its pairs. `findings` are its images', with their templates if it needs them. */
export async function carryOut(plan: Plan, findings: readonly Finding[], options: MatchOptions): Promise<StoredSet> {
  const { set, matcher, pairs } = plan;
  if (!matcher) return set;
  const withScores = (scores: number[]): StoredSet => ({
    ...set,
    matchers: [matcher],
    matchedBy: matcher,
    pairs: pairs.map((pair, i) => ({ ...pair, scores: [scores[i]] })),
  });
  if (!needsTemplates(plan)) return withScores(await nbisScores(imageFiles([set]), pairs, options));
  const templates = findings.map(({ template }) => template as Uint8Array);
  const matched = withScores(await compareAll(templates, pairs, options));
  checkFingers(matched);
  return { ...matched, doubts: await findMislabelled(matched, (more) => compareAll(templates, more, options)) };
}

/** The sets, each with pairs: those of its own pairs.csv, or else every mated pair and a sample of the others. */
export async function matchSets(sets: readonly StoredSet[], options: MatchOptions = {}): Promise<StoredSet[]> {
  const matched: StoredSet[] = [];
  for (const plan of sets.map((set) => planMatching(set, options))) {
    const requests = needsTemplates(plan) ? imageFiles([plan.set]).map((file) => ({ ...file, template: true })) : [];
    matched.push(await carryOut(plan, await examine(requests, {}, options), options));
  }
  return matched;
}

/** The sets at `path`, which may be a plain folder of images, each with pairs. */
export async function openDataSets(path: string, options?: MatchOptions): Promise<StoredSet[]> {
  return matchSets(await findDataSets(path, options?.raw), options);
}
