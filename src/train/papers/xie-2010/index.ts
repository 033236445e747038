// Every experiment of Xie, Yoon, Shin and Park 2010.
import type { Grade } from '../../../classifiers/classifier.ts';
import type { Corpus } from '../../../datasets/corpus.ts';
import { bySet, type DataSet, matedPairs } from '../../../datasets/data-set.ts';
import { columnQualities } from '../../../datasets/labels.ts';
import { percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { GRADES } from '../../../evaluate/confusion.ts';
import { setGain } from '../../../evaluate/edc.ts';
import { certaintyHistogram, PAPER_CROP, PAPER_THRESHOLDS } from '../../../features/xie.ts';
import { mean } from '../../../math/statistics.ts';
import { featureSet } from '../../../models/catalogue.ts';
import { labelledExamples } from '../../examples.ts';
import { crossValidate, imageFolds, type Validation } from '../../fit.ts';
import { searchThresholds } from '../../trainers/certainty-thresholds.ts';
import { accuracyTables, EXPERIMENTS } from './accuracy.ts';
import { faultTables, sightings } from './faults.ts';
import { bySensor, LABEL_COLUMN, xieRecipe } from './recipes.ts';

/** The shipped models' crop, and the whole image. */
const CROPS = [PAPER_CROP, 0];

/** Each kind of sensor, and all of them together where there are several. */
function parts(corpus: Corpus): [name: string, part: Corpus][] {
  const sensors = bySensor(corpus);
  return sensors.length > 1 ? [...sensors, ['all', corpus]] : sensors;
}

function labelsOf({ sets }: Corpus): Grade[] {
  return labelledExamples(sets, { from: 'column', column: LABEL_COLUMN }).map(({ label }) => label);
}

/** Figure 7 and equation 5. */
async function dataTable(corpus: Corpus): Promise<ResultTable> {
  const rows = [];
  for (const [name, part] of parts(corpus)) {
    const labels = labelsOf(part);
    const row = [name, part.sets.length, ...GRADES.map((grade) => labels.filter((label) => label === grade).length)];
    for (const crop of CROPS) {
      const extractor = featureSet('xie2010', { crop });
      const found = await searchThresholds({
        extractor,
        labels,
        measure: async (one) => (await part.measure([one]))[0],
      });
      row.push((found.thresholds as number[]).map((threshold) => threshold.toFixed(2)).join(', '));
    }
    rows.push(row.map(String));
  }
  return {
    title: 'Figure 7 and equation 5: the classes, and the thresholds that the search finds',
    note: `The paper's thresholds are ${PAPER_THRESHOLDS.join(', ')}.`,
    header: ['Sensor', 'Sets', ...GRADES, 'Thresholds: crop', 'Thresholds: whole image'],
    rows,
  };
}

function modelRow(
  { confusion: { accuracy, baseline, classes, recall }, gain }: Validation,
  { sets }: Corpus,
): string[] {
  const matched = sets.filter(({ pairs }) => matedPairs(pairs).length > 0);
  const nfiqGain = mean(matched.map((set) => setGain(set, columnQualities(set, LABEL_COLUMN))));
  return [
    ...[accuracy, baseline, ...GRADES.map((grade) => recall[classes.indexOf(grade)])].map((share) => percent(share)),
    ...(gain === undefined ? ['-', '-'] : [gain.toFixed(3), nfiqGain.toFixed(3)]),
  ];
}

/** The shipped models' recipe, held out by finger and by device, and what it makes of the faulty captures. */
async function modelTables(corpus: Corpus, seed: number): Promise<ResultTable[]> {
  const rows = [];
  const answers = new Map<DataSet, Grade[]>();
  for (const [name, part] of parts(corpus)) {
    for (const split of ['finger', 'set'] as const) {
      const folds = imageFolds(part.sets, split, seed);
      if (folds.length < 2) continue;
      for (const crop of CROPS) {
        const validation = await crossValidate(xieRecipe(seed, crop), part, folds);
        rows.push([name, `by ${split}`, crop ? 'crop' : 'whole', ...modelRow(validation, part)]);
        // The first answer is by finger and on the crop, from the model for the set's own sensor.
        for (const [i, grades] of bySet(part.sets, validation.grades).entries()) {
          if (!answers.has(part.sets[i])) answers.set(part.sets[i], grades);
        }
      }
    }
  }
  const recalls = GRADES.map((grade) => `Recall: ${grade}`);
  const header = ['Sensor', 'Folds', 'Image', 'Accuracy', 'Commonest class', ...recalls, 'EDC gain', 'NFIQ 1 gain'];
  return [{ title: 'The models, with rare classes weighted up', header, rows }, ...faultTables(answers)];
}

export async function* reproduceXie2010(corpus: Corpus, seed: number): AsyncIterable<ResultTable> {
  // A slip in the CSV files should show before the long work.
  for (const [, part] of parts(corpus)) labelsOf(part);
  for (const set of corpus.sets) sightings(set);
  // One pass over the images takes every feature set that needs no search.
  const features = EXPERIMENTS.flatMap(({ columns }) => Object.values(columns).map((change) => change.features));
  await corpus.measure([
    ...features.map((wanted) => featureSet(wanted?.set ?? 'xie2010', wanted?.parameters)),
    ...CROPS.map((crop) => certaintyHistogram({ crop })),
  ]);
  yield await dataTable(corpus);
  yield* await modelTables(corpus, seed);
  yield* accuracyTables(corpus, seed);
}
