/** Finds the images whose labels the matcher contradicts. Its scores are the built-in matcher's. */
import { MATCH_THRESHOLD } from '../enrol/match-score.ts';
import { type DataSet, matedPairs } from './data-set.ts';
import { foldsByKey } from './folds.ts';
import { type Places, pairsAmong } from './pair-plan.ts';

/** Far above what 1 in 100,000 of the benchmark's non-mated pairs reach, and below most of its mated ones. */
const SURELY_MATED = 1.4 * MATCH_THRESHOLD;
/** Most non-mated pairs stay below this, and hardly any image's best match with its own finger does. */
const SURELY_STRANGE = 0.6 * MATCH_THRESHOLD;
/** The further comparisons that each of the two searches may make, for each image. That keeps their time linear. */
const PAIRS_AN_IMAGE = 10;

/** Each image's best score with a mate, and the sum of its scores with them. */
function mateScores({ images, pairs }: DataSet): { best: number; total: number }[] {
  const found = images.map(() => ({ best: 0, total: 0 }));
  for (const { a, b, scores } of matedPairs(pairs)) {
    for (const own of [found[a], found[b]]) {
      own.best = Math.max(own.best, scores[0]);
      own.total += scores[0];
    }
  }
  return found;
}

/** A sentence for each doubt. A sample of non-mated pairs would miss most, so `compare` is asked for the likely ones. */
export async function findMislabelled(
  set: DataSet,
  compare: (pairs: readonly Places[]) => Promise<number[]>,
): Promise<string[]> {
  const { images } = set;
  const mates = mateScores(set);
  const fingers = foldsByKey(images.map(({ finger }) => finger));
  const typical = fingers.map((places) => places.reduce((a, b) => (mates[b].total > mates[a].total ? b : a)));
  const unmatched = fingers.flatMap((places) =>
    places.filter((place) => places.length > 1 && mates[place].best < MATCH_THRESHOLD),
  );
  const budget = PAIRS_AN_IMAGE * images.length;
  const worstFirst = unmatched.toSorted((a, b) => mates[a].best - mates[b].best);
  const searched = [
    ...worstFirst.slice(0, budget / typical.length).flatMap((a) => typical.map((b) => ({ a, b }))),
    ...(typical.length ** 2 / 2 <= budget ? pairsAmong(typical) : []),
  ].filter(({ a, b }) => images[a].finger !== images[b].finger);
  const scores = await compare(searched);
  const crossed = [
    ...searched.filter((_, i) => scores[i] >= SURELY_MATED),
    ...set.pairs.filter(({ mated, scores: [score] }) => !mated && score >= SURELY_MATED),
  ];

  // One sentence for two fingers, however many of their images match.
  const doubts = new Map<string, string>();
  for (const { a, b } of crossed) {
    const key = JSON.stringify([images[a].finger, images[b].finger].sort());
    if (!doubts.has(key))
      doubts.set(key, `${images[a].name} matches ${images[b].name}, but is labelled as another finger`);
  }
  const explained = new Set(crossed.flatMap(({ a, b }) => [a, b]));
  const strangers = fingers
    .filter((_, i) => mates[typical[i]].best >= SURELY_MATED)
    .flatMap((places) => places.filter((place) => mates[place].best < SURELY_STRANGE && !explained.has(place)));
  return [
    ...doubts.values(),
    ...strangers.map(
      (place) =>
        `${images[place].name} matches no other image of its finger: it is another finger, or a very poor capture`,
    ),
  ];
}
