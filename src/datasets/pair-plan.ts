import { createRandom, shuffled } from '../math/random.ts';
import type { Pair } from './data-set.ts';
import { foldsByKey } from './folds.ts';

export type Planned = Omit<Pair, 'scores'>;
export type Places = Pick<Pair, 'a' | 'b'>;

export function* pairsAmong(places: readonly number[]): Generator<Places> {
  for (let i = 0; i < places.length; i++)
    for (let j = i + 1; j < places.length; j++) yield { a: places[i], b: places[j] };
}

/** How many mated and non-mated pairs images of these fingers have. */
export function pairCounts(fingers: readonly string[]): { mated: number; nonMated: number } {
  const among = (count: number): number => (count * (count - 1)) / 2;
  const mated = foldsByKey(fingers).reduce((total, { length }) => total + among(length), 0);
  return { mated, nonMated: among(fingers.length) - mated };
}

function nonMatedPairs(fingers: readonly string[], count: number, seed: number): Places[] {
  const random = createRandom(seed);
  const size = fingers.length;
  // Drawing would mostly repeat itself when most of the pairs are wanted.
  if (2 * count > pairCounts(fingers).nonMated) {
    const all = [...pairsAmong([...fingers.keys()])].filter(({ a, b }) => fingers[a] !== fingers[b]);
    return shuffled(all, random).slice(0, count);
  }
  const drawn = new Set<number>();
  while (drawn.size < count) {
    const [a, b] = [Math.floor(random() * size), Math.floor(random() * size)];
    if (a < b && fingers[a] !== fingers[b]) drawn.add(a * size + b);
  }
  return Array.from(drawn, (code) => ({ a: Math.floor(code / size), b: code % size }));
}

/** The comparisons to make, given each image's finger: every mated pair once, and up to `nonMated` random others. */
export function planPairs(
  fingers: readonly string[],
  { nonMated, seed, self = false }: { nonMated: number; seed: number; self?: boolean },
): Planned[] {
  return [
    ...(self ? fingers.map((_, a) => ({ a, b: a })) : []),
    ...foldsByKey(fingers).flatMap((places) => [...pairsAmong(places)]),
    ...nonMatedPairs(fingers, nonMated, seed),
  ]
    .map(({ a, b }) => ({ a, b, mated: fingers[a] === fingers[b] }))
    .sort((p, q) => p.a - q.a || p.b - q.b);
}
