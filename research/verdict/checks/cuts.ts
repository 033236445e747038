/** Cut copies of the benchmark prints, and how often Bozorth3 then misses their mates. It needs NBIS on PATH. */
import { matedPairs } from '../../../src/datasets/data-set.ts';
import { bozorth3, mapConcurrently, mindtct } from '../../../src/datasets/nbis.ts';
import { STARTING_ERROR_RATE } from '../../../src/evaluate/edc.ts';
import { ascending, mean, quantile } from '../../../src/math/statistics.ts';
import { createDice } from '../../../synth/dice.ts';
import { type Cut, cutCopy, drawCut } from '../../../synth/faults/placing.ts';
import type { Half } from '../stock.ts';

/** The first images of each set, and the copies of each. */
const IMAGES = 80;
const COPIES = 2;

export interface JudgedCut extends Cut {
  /** The print's place in its half's captures. */
  capture: number;
  /** The share of its mates that are missed, at the threshold that misses a tenth of the set's pairs. */
  missed: number;
}

export async function judgeCuts({ name, sets, captures }: Half): Promise<JudgedCut[]> {
  const dice = createDice(0, `${name} cuts`);
  const judged: JudgedCut[] = [];
  for (const set of sets) {
    const first = captures.findIndex((capture) => capture.set === set.name);
    const whole = captures.slice(first, first + IMAGES);
    const mated = matedPairs(set.pairs);
    const threshold = quantile(
      ascending(mated.map(({ scores }) => scores[set.matchers.indexOf('bozorth3')])),
      STARTING_ERROR_RATE,
    );
    const cuts = whole.flatMap((specimen, place) =>
      Array.from({ length: COPIES }, () => ({ ...drawCut(specimen, dice), place })),
    );
    const images = [...whole.map(({ image }) => image), ...cuts.map((cut) => cutCopy(whole[cut.place], cut))];
    const pairs = cuts.flatMap(({ place }, i) =>
      mated.flatMap(({ a, b }) =>
        (a === place || b === place) && Math.max(a, b) < IMAGES ? { a: IMAGES + i, b: a + b - place } : [],
      ),
    );
    const scores = await bozorth3(await mapConcurrently(images, mindtct), pairs);
    for (const [i, { place, ...cut }] of cuts.entries()) {
      const misses = pairs.flatMap(({ a }, pair) => (a === IMAGES + i ? Number(scores[pair] < threshold) : []));
      if (misses.length > 0) judged.push({ ...cut, capture: first + place, missed: mean(misses) });
    }
  }
  return judged;
}
