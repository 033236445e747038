import { type DataSet, matedPairs } from '../datasets/data-set.ts';
import { createRandom, type Random } from '../math/random.ts';
import { ascending, mean, quantile } from '../math/statistics.ts';
import { byQuality, MAX_DISCARD, outcomes, setGain, weightedEdc } from './edc.ts';

const RESAMPLES = 1000;
/** Fewer sets say too little about the spread between sensors, so their fingers are resampled instead. */
const MIN_SETS = 5;

export function bootstrapUnit(sets: readonly DataSet[]): 'sets' | 'fingers' {
  return sets.length >= MIN_SETS ? 'sets' : 'fingers';
}

function draw<Item>(items: readonly Item[], random: Random): Item[] {
  return items.map(() => items[Math.floor(random() * items.length)]);
}

/** A function that gives a set's gain on its fingers drawn with replacement. The matchers keep their thresholds. */
function fingerResampler(set: DataSet, qualities: readonly number[]): (random: Random) => number {
  const fingerOf = matedPairs(set.pairs).map(({ a }) => set.images[a].finger);
  const numbers = new Map([...new Set(fingerOf)].map((finger, i) => [finger, i]));
  const fingers = [...numbers.values()];
  const byMatcher = set.matchers.map((_, matcher) =>
    outcomes(set.pairs, matcher, qualities)
      .map(({ quality, error }, i) => ({ quality, error, finger: numbers.get(fingerOf[i]) as number }))
      .sort(byQuality),
  );
  const pairCopies = new Int32Array(fingerOf.length);
  return (random) => {
    const copies = new Int32Array(fingers.length);
    for (const finger of draw(fingers, random)) copies[finger]++;
    const gains = byMatcher.map((pairs) => {
      for (let i = 0; i < pairs.length; i++) pairCopies[i] = copies[pairs[i].finger];
      return weightedEdc(pairs, pairCopies, MAX_DISCARD).gain;
    });
    return mean(gains);
  };
}

/** The mean gain in each resample. One seed draws the same resamples for any quality, so two can be subtracted. */
export function resampledGains(sets: readonly DataSet[], qualities: readonly number[][], seed: number): number[] {
  const random = createRandom(seed);
  if (bootstrapUnit(sets) === 'sets') {
    const gains = sets.map((set, i) => setGain(set, qualities[i]));
    return Array.from({ length: RESAMPLES }, () => mean(draw(gains, random)));
  }
  const resamplers = sets.map((set, i) => fingerResampler(set, qualities[i]));
  return Array.from({ length: RESAMPLES }, () => mean(resamplers.map((resample) => resample(random))));
}

/** The middle 95% of the values. A resample with no errors has no gain, and is left out. */
export function interval(values: readonly number[]): [number, number] {
  const sorted = ascending(values.filter(Number.isFinite));
  return [quantile(sorted, 0.025), quantile(sorted, 0.975)];
}
