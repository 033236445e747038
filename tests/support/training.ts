import { IMAGE_COLUMNS, PAIR_COLUMNS } from '../../src/datasets/data-set.ts';
import { createRandom, normal } from '../../src/math/random.ts';
import { featureSet } from '../../src/models/index.ts';
import { createCorpus, dataSet, readTable } from '../../src/train/index.ts';

/** Overlapping classes along the first feature. The others are noise on a far larger scale, and a constant. */
export function clouds(seed, sizes = { good: 50, medium: 60, bad: 25 }) {
  const random = createRandom(seed);
  const labels = Object.entries(sizes).flatMap(([grade, size]) => Array(size).fill(grade));
  const centres = { bad: -3, medium: 0, good: 3 };
  const rows = labels.map((label) => Float64Array.of((centres[label] + normal(random)) / 1e3, 1e3 * normal(random), 7));
  return { featureNames: ['a', 'b', 'c'], rows, labels, groups: labels.map((_, i) => `${i >> 1}`), sets: [] };
}

/** A data set from the text of its CSV files. */
export function setOf({ labels, pairs }, name = 'own') {
  return dataSet(
    { name, fold: name, about: {} },
    {
      labels: labels && readTable(labels, 'labels.csv', IMAGE_COLUMNS),
      pairs: pairs && readTable(pairs, 'pairs.csv', PAIR_COLUMNS),
    },
  );
}

/** Fingers of four impressions, whose mated scores and column `score` follow a hidden quality. `chance` does not. */
export function matchedSet(seed, fingers = 30) {
  const random = createRandom(seed);
  const images = Array.from({ length: 4 * fingers }, (_, i) => ({ name: `${i >> 2}_${i & 3}`, quality: random() }));
  const labels = images.map(({ name, quality }) => [name, quality < 0.3 ? 'bad' : 'good', quality, random()]);
  const pairs = images.flatMap((a, i) =>
    images.slice(i + 1, i + 9).map((b, j) => {
      const mated = i >> 2 === (i + 1 + j) >> 2;
      return [a.name, b.name, +mated, 10 * random() + (mated ? 50 * Math.min(a.quality, b.quality) : 0)];
    }),
  );
  const tables = { labels: ['image,label,score,chance', ...labels], pairs: ['a,b,mated,m', ...pairs] };
  return setOf({ labels: tables.labels.join('\n'), pairs: tables.pairs.join('\n') }, `set${seed}`);
}

/** A recipe for three features, and a corpus that has `rows` for them. */
export function trainingOn(sets, rows, change = {}) {
  const { set, parameters } = featureSet('xie2010-original');
  const labels = { from: 'column', column: 'label' };
  const recipe = { name: 'own', version: '1', description: '', labels, classifier: 'ldc', seed: 1, ...change };
  return [{ ...recipe, features: { set, parameters } }, createCorpus(sets, async (wanted) => wanted.map(() => rows))];
}
