/** Which real captures are dry and which wet: a finger's best impression shows which way a worse one differs. */
import { matedPairs } from '../../../src/datasets/data-set.ts';
import { ascending, mean, quantile, standardDeviation } from '../../../src/math/statistics.ts';
import { Placed, type Specimen } from '../../../synth/staging/specimen.ts';
import type { Half } from '../stock.ts';

/** In the set's standard deviations: how far the grey must lie from the best impression's, and from the set's median. */
const FROM_BEST = 1;
const FROM_USUAL = 0.6;
/** Pixels inside the outline from which the grey is taken. */
const INSET = 24;

/** How much lighter a capture is than it should be: 1 is dry, -1 wet and 0 neither. */
export type Moisture = number;

function meanGrey(specimen: Specimen): number {
  const { data, width, height } = specimen.image;
  const placed = new Placed(specimen);
  const greys = [specimen.light];
  for (let y = 0; y < height; y += 7) {
    for (let x = 0; x < width; x += 7) if (placed.offPrint(x, y) < -INSET) greys.push(data[y * width + x]);
  }
  return mean(greys);
}

/** For each of a half's captures. It is between -1 and 1 where the evidence is short. */
export function moistureOf({ sets, captures }: Half): Moisture[] {
  return sets.flatMap((set) => {
    const greys = captures.filter((capture) => capture.set === set.name).map(meanGrey);
    const matches = greys.map((): number[] => []);
    for (const { a, b, scores } of matedPairs(set.pairs)) {
      for (const place of [a, b]) matches[place].push(mean(scores.map((score) => Math.log(10 + score))));
    }
    const merit = matches.map((own) => mean(own) || 0);
    const [usual, spread] = [quantile(ascending(greys), 0.5), standardDeviation(greys)];
    return set.images.map(({ finger }, place) => {
      const best = set.images.reduce(
        (top, other, i) => (other.finger === finger && merit[i] > merit[top] ? i : top),
        place,
      );
      const fromBest = (greys[place] - greys[best]) / spread / FROM_BEST;
      const fromUsual = (greys[place] - usual) / spread / FROM_USUAL;
      // Both must agree for a label, and either is enough for doubt.
      const sure =
        Math.sign(fromBest) === Math.sign(fromUsual) && Math.min(Math.abs(fromBest), Math.abs(fromUsual)) >= 1;
      return sure ? Math.sign(fromBest) : Math.max(-0.9, Math.min(0.9, (fromBest + fromUsual) / 2));
    });
  });
}
