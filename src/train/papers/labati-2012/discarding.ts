// Table IV: the equal error rate that is left when a quality measure discards images.
import type { Grade } from '../../../classifiers/classifier.ts';
import type { DataSet, Pair } from '../../../datasets/data-set.ts';
import { columnQualities } from '../../../datasets/labels.ts';
import { findColumn } from '../../../datasets/table.ts';
import { percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { equalErrorRate, keptPairs } from '../../../evaluate/eer.ts';
import { createRandom, shuffled } from '../../../math/random.ts';
import { mean } from '../../../math/statistics.ts';
import { TABLE_IV } from './published.ts';

const NFIQ_COLUMN = 'nfiq1';
/** The paper's two methods discard 56 and 62 of its 300 images. */
const DISCARDED_SHARE = 0.2;
/** NFIQ 1 has five levels, so discarding a given number means drawing lots within one. The mean of this many is steady. */
const DRAWS = 50;

/** The pairs of all the sets, by their images' places in all of them. */
function pooledPairs(sets: readonly DataSet[]): Pair[] {
  let end = 0;
  return sets.flatMap(({ images, pairs }) => {
    const start = end;
    end += images.length;
    return pairs.map((pair) => ({ ...pair, a: start + pair.a, b: start + pair.b }));
  });
}

/** The first matcher's equal error rate without the `count` lowest images. Among equal ones, lots are drawn. */
export function eerWithoutLowest(
  pairs: readonly Pair[],
  qualities: readonly number[],
  count: number,
  seed: number,
): number {
  const random = createRandom(seed);
  const draw = (): number => {
    const order = shuffled([...qualities.keys()], random).sort((a, b) => qualities[a] - qualities[b]);
    const ranks = new Int32Array(order.length);
    for (const [rank, place] of order.entries()) ranks[place] = rank;
    return equalErrorRate(keptPairs(pairs, ranks, count), 0);
  };
  return mean(Array.from({ length: DRAWS }, draw));
}

/** `scores` and `grades` are a model's answers for each image of all the sets. */
export function discardingTable(
  sets: readonly DataSet[],
  { scores, grades }: { scores: readonly number[]; grades: readonly Grade[] },
  seed: number,
): ResultTable {
  const pairs = pooledPairs(sets);
  const row = (name: string, discarded: number, eer: number, published = '-'): string[] => [
    name,
    String(scores.length - discarded),
    String(discarded),
    percent(eer, 2),
    published,
  ];
  const keeping = (name: string, kept: boolean[], published: string): string[] =>
    row(name, kept.filter((is) => !is).length, equalErrorRate(keptPairs(pairs, kept.map(Number), 1), 0), published);
  const count = Math.round(DISCARDED_SHARE * scores.length);
  const withoutFifth = (name: string, qualities: readonly number[]): string[] =>
    row(`Without the lowest fifth by ${name}`, count, eerWithoutLowest(pairs, qualities, count, seed));
  const rows = [
    row('All images', 0, equalErrorRate(pairs, 0), TABLE_IV.all),
    keeping(
      'Sufficient by the network',
      grades.map((grade) => grade !== 'bad'),
      TABLE_IV.network,
    ),
    withoutFifth('the network', scores),
  ];
  const hasNfiq = sets.every(({ labels }) => labels && findColumn(labels, [NFIQ_COLUMN]));
  if (hasNfiq) {
    // A quality is higher for better, so it is the level with a minus.
    const qualities = sets.flatMap((set) => columnQualities(set, NFIQ_COLUMN));
    rows.push(
      keeping(
        'NFIQ 1 level 1',
        qualities.map((quality) => quality >= -1),
        TABLE_IV.nfiqLevel1,
      ),
      keeping(
        'NFIQ 1 level 1 or 2',
        qualities.map((quality) => quality >= -2),
        TABLE_IV.nfiqLevel2,
      ),
      withoutFifth('NFIQ 1', qualities),
    );
  }
  return {
    title: 'Table IV: the equal error rate after discarding',
    note: hasNfiq ? undefined : `NFIQ 1's rows need a column ${NFIQ_COLUMN} in each labels.csv.`,
    header: ['Images', 'Used', 'Discarded', 'EER', 'The paper'],
    rows,
  };
}
