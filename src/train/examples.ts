import type { Grade } from '../classifiers/classifier.ts';
import { type DataSet, matedPairs, withMatcher } from '../datasets/data-set.ts';
import { columnLabels, columnQualities } from '../datasets/labels.ts';
import { labelsByShare, matcherLabels } from '../datasets/matcher-labels.ts';
import { RidgescoreError } from '../error.ts';
import { classesOf } from '../evaluate/confusion.ts';
import type { LabelSource } from './recipe.ts';
import type { MatedSet } from './trainer.ts';

/** One labelled image. */
export interface Example {
  /** Its place among the images of all the sets. */
  readonly place: number;
  readonly label: Grade;
  /** Its finger, distinct across sets. */
  readonly group: string;
}

/** Each image's finger, distinct across sets. */
export function fingerGroups(sets: readonly DataSet[]): string[] {
  return sets.flatMap(({ images }, i) => images.map(({ finger }) => `${i}/${finger}`));
}

function setLabels(set: DataSet, source: LabelSource): (Grade | undefined)[] {
  if (source.from === 'column') return columnLabels(set, source.column);
  if (source.from === 'matcher') return matcherLabels(set, source);
  return labelsByShare(columnQualities(set, source.column), source.poorShare);
}

/** The images that have a label. */
export function labelledExamples(sets: readonly DataSet[], source: LabelSource): Example[] {
  const groups = fingerGroups(sets);
  const examples = sets
    .flatMap((set) => setLabels(set, source))
    .flatMap((label, place) => (label ? [{ place, label, group: groups[place] }] : []));
  const classes = classesOf(examples.map(({ label }) => label));
  if (classes.length >= 2) return examples;
  const origins = sets.flatMap(({ images }) => images.map(({ origin }) => origin));
  const got = classes[0] ? `every image is ${classes[0]}` : 'no image has enough mated pairs for a label';
  throw new RidgescoreError(
    'invalid-labels',
    `${origins[0]} to ${origins.at(-1)}: expected at least two classes, but ${got}`,
  );
}

/** Each example's score, where the labels are cut from a column of them. One that ranks last for want of a value gets the lowest. */
export function exampleScores(
  sets: readonly DataSet[],
  source: LabelSource,
  examples: readonly Example[],
): number[] | undefined {
  if (source.from !== 'scores') return undefined;
  const all = sets.flatMap((set) => columnQualities(set, source.column));
  const scores = examples.map(({ place }) => all[place]);
  const lowest = scores.filter(Number.isFinite).reduce((least, score) => Math.min(least, score), 0);
  return scores.map((score) => Math.max(score, lowest));
}

/** The mated pairs that lie wholly among `examples`, by their places in that list. */
export function matedSets(sets: readonly DataSet[], examples: readonly Example[]): MatedSet[] {
  const rowOf = new Map(examples.map(({ place }, row) => [place, row]));
  let start = 0;
  return sets.flatMap(({ name, matchers, images, pairs: all }) => {
    const pairs = matedPairs(all).flatMap((pair) => {
      const [a, b] = [rowOf.get(start + pair.a), rowOf.get(start + pair.b)];
      return a === undefined || b === undefined ? [] : [{ ...pair, a, b }];
    });
    start += images.length;
    return pairs.length > 0 ? [{ name, matchers, pairs }] : [];
  });
}

/** The sets with the scores of one matcher only, if the labels name one. */
export function withLabelledMatcher(sets: readonly DataSet[], source: LabelSource): readonly DataSet[] {
  return source.from === 'matcher' ? sets.map((set) => withMatcher(set, source.matcher)) : sets;
}
