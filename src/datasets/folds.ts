import { createRandom, shuffled } from '../math/random.ts';

/** Each fold's members, as places in the list that was split. No fold is empty. */
export type Folds = number[][];

/** One fold for each distinct key, such as each image's set's fold. */
export function foldsByKey(keys: readonly (string | number)[]): Folds {
  const folds = new Map<string | number, number[]>();
  keys.forEach((key, i) => {
    if (!folds.get(key)?.push(i)) folds.set(key, [i]);
  });
  return [...folds.values()];
}

/** Up to `count` folds of about equal size that never split a group, such as a finger. */
export function foldsByGroup(groups: readonly (string | number)[], count: number, seed: number): Folds {
  const members = shuffled(foldsByKey(groups), createRandom(seed));
  const folds: Folds = Array.from({ length: Math.min(count, members.length) }, () => []);
  for (const group of members) {
    const smallest = folds.reduce((a, b) => (b.length < a.length ? b : a));
    for (const member of group) smallest.push(member);
  }
  return folds;
}

/** Up to `count` folds of `size` items, drawn at random. */
export function randomFolds(size: number, count: number, seed: number): Folds {
  return foldsByGroup([...Array(size).keys()], count, seed);
}

/** The places below `size` that are not in `fold`. */
export function outside(fold: readonly number[], size: number): number[] {
  const inside = new Set(fold);
  return [...Array(size).keys()].filter((i) => !inside.has(i));
}
