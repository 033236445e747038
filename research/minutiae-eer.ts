/**
 * `node research/minutiae-eer.ts DATA...` matches our minutiae with Bozorth3 on every pair of the sets, and prints
 * the equal error rates beside those of the `bozorth3` column of pairs.csv, which comes from MINDTCT's minutiae.
 */

import { createScorer } from '../src/assess/scorer.ts';
import type { Pair } from '../src/datasets/data-set.ts';
import { bozorth3 } from '../src/datasets/nbis.ts';
import { mapImages } from '../src/datasets/set-images.ts';
import { readDataSets } from '../src/datasets/stored-sets.ts';
import { percent } from '../src/display/figures.ts';
import { createProgress } from '../src/display/progress.ts';
import { textTable } from '../src/display/table.ts';
import { equalErrorRate } from '../src/evaluate/eer.ts';
import { toXyt } from '../src/features/xyt.ts';
import { WORKING_PPI } from '../src/image/resolution.ts';
import { mean } from '../src/math/statistics.ts';

const EXTRACTORS = ['MINDTCT', 'ridgescore'];

function rates(pairs: Pair[]): number[] {
  return EXTRACTORS.map((_, matcher) => equalErrorRate(pairs, matcher));
}

function row(name: string, eers: number[]): string[] {
  return [name, ...eers.map((eer) => percent(eer, 2))];
}

// An ordinary exit removes the templates' temporary folder.
process.once('SIGINT', () => process.exit(1));
const sets = process.argv.slice(2).flatMap(readDataSets);
const unmatched = sets.find(({ matchers }) => !matchers.includes('bozorth3'));
if (unmatched) throw new Error(`${unmatched.name}: expected pairs.csv with a column "bozorth3"`);

const scorer = await createScorer();
const matched: Pair[][] = [];
for (const set of sets) {
  // MINDTCT took every image as 500 ppi, so both extractors see the same pixels.
  const templates = await mapImages([set], (image) => toXyt(scorer.minutiae(image), image), { ppi: WORKING_PPI });
  const progress = createProgress('pairs', set.pairs.length);
  const ours = await bozorth3(templates, set.pairs, { onScored: progress.advance });
  progress.finish();
  const column = set.matchers.indexOf('bozorth3');
  matched.push(set.pairs.map((pair, i) => ({ ...pair, scores: [pair.scores[column], ours[i]] })));
}

const bySet = matched.map(rates);
const means = EXTRACTORS.map((_, matcher) => mean(bySet.map((eers) => eers[matcher])));
const rows = [
  ...sets.map(({ name }, i) => row(name, bySet[i])),
  row('Mean of the sets', means),
  row('All pairs, one threshold', rates(matched.flat())),
];
process.stdout.write(textTable({ title: 'Equal error rate with Bozorth3', header: ['Set', ...EXTRACTORS], rows }));
