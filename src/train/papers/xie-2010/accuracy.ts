// Tables 4 and 5, and the comparison of kernels (section 4.3).

import type { Corpus } from '../../../datasets/corpus.ts';
import { percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { PAPER_CROP } from '../../../features/xie.ts';
import { crossValidate, imageFolds } from '../../fit.ts';
import type { Recipe } from '../../recipe.ts';
import { KERNEL_NAMES } from '../../trainers/svm/libsvm.ts';
import { bySensor, xieRecipe } from './recipes.ts';

interface Experiment {
  readonly title: string;
  /** By its heading, what each column changes in the recipe. */
  readonly columns: Record<string, Partial<Recipe>>;
  /** The paper's accuracies in percent, for each sensor. */
  readonly published?: Record<string, number[]>;
}

/** The paper weighs no class, and accuracy is all that these tables measure. */
const UNWEIGHTED = { balance: 0, kernel: 'rbf' };
/** The paper's 10% jackknife tests on other impressions of the fingers that it trained on. */
const SPLITS = [
  ['jackknife', 'random'],
  ['by finger', 'finger'],
] as const;

function only(measures: string, set = 'xie2010'): Partial<Recipe> {
  return { features: { set, parameters: { measures } } };
}

const cropped = { features: { set: 'xie2010', parameters: { crop: PAPER_CROP } } };

export const EXPERIMENTS: readonly Experiment[] = [
  {
    title: 'Table 4: accuracy with one measure',
    columns: {
      'Original OCL': only('ocl', 'xie2010-original'),
      'Original CM': only('cm', 'xie2010-original'),
      'Original LOQ': only('loq', 'xie2010-original'),
      OCL: only('ocl'),
      CM: only('cm'),
      LOQ: only('loq'),
    },
    published: {
      optical: [80.05, 81.68, 77.86, 87.5, 81.99, 81.86],
      capacitive: [83.18, 74.62, 87.79, 90.56, 81.61, 89.1],
      thermal: [78.84, 77.9, 78.72, 81.96, 89.42, 83.04],
    },
  },
  {
    title: 'Table 5: accuracy with combined measures',
    columns: { 'OCL + CM': only('ocl+cm'), 'CM + LOQ': only('cm+loq'), 'LOQ + OCL': only('loq+ocl'), 'All three': {} },
    published: {
      optical: [92.62, 91.25, 91, 95.62],
      capacitive: [93.25, 91.88, 92.38, 95.5],
      thermal: [94, 93.95, 86.14, 96.25],
    },
  },
  {
    title: 'Accuracy with each kernel',
    columns: Object.fromEntries(KERNEL_NAMES.map((kernel) => [kernel, { options: { ...UNWEIGHTED, kernel } }])),
  },
  {
    title: 'Accuracy on the central crop, and with searched thresholds',
    columns: {
      'Whole image': {},
      Crop: cropped,
      'Whole image, searched': { search: 'thresholds' },
      'Crop, searched': { ...cropped, search: 'thresholds' },
    },
  },
];

/** One table for each experiment. A column that several share is validated once. */
export async function* accuracyTables(corpus: Corpus, seed: number): AsyncIterable<ResultTable> {
  const known = new Map<string, { accuracy: number; baseline: number }>();
  for (const { title, columns, published } of EXPERIMENTS) {
    const rows: string[][] = [];
    for (const [sensor, part] of bySensor(corpus)) {
      // Each search asks for features that no other sensor needs.
      const alone = corpus.apart?.(part.sets) ?? part;
      if (published && Object.hasOwn(published, sensor)) {
        rows.push([sensor, 'the paper', ...published[sensor].map((figure) => percent(figure / 100, 2)), '-']);
      }
      for (const [name, split] of SPLITS) {
        const results = [];
        for (const change of Object.values(columns)) {
          const recipe = { ...xieRecipe(seed, 0), options: UNWEIGHTED, ...change };
          const key = JSON.stringify([sensor, split, recipe]);
          const folds = imageFolds(part.sets, split, seed);
          const result = known.get(key) ?? (await crossValidate(recipe, recipe.search ? alone : part, folds)).confusion;
          known.set(key, result);
          results.push(result);
        }
        rows.push([sensor, name, ...results.map(({ accuracy }) => percent(accuracy)), percent(results[0].baseline)]);
      }
    }
    yield { title, header: ['Sensor', 'Folds', ...Object.keys(columns), 'Commonest class'], rows };
  }
}
