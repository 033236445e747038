import { type Corpus, selectSets } from '../../../datasets/corpus.ts';
import type { DataSet } from '../../../datasets/data-set.ts';
import { PAPER_CROP } from '../../../features/xie.ts';
import type { Recipe } from '../../recipe.ts';

/** The column of labels.csv that holds NFIQ 1's levels, from which the paper takes its classes (section 4.2). */
export const LABEL_COLUMN = 'nfiq1';
/** The kinds of sensor in the paper's Table 3. */
export const PAPER_SENSORS: readonly string[] = ['optical', 'capacitive', 'thermal'];

/** The shipped models' recipe. They take the paper's crop, so that the margin around a print does not count. */
export function xieRecipe(seed: number, crop = PAPER_CROP): Recipe {
  return {
    name: 'xie2010',
    version: '1.0.0',
    description: "Xie, Yoon, Shin and Park 2010: five block features and an RBF SVM, fitted to NFIQ 1's classes",
    features: { set: 'xie2010', parameters: { crop } },
    labels: { from: 'column', column: LABEL_COLUMN },
    classifier: 'svm',
    seed,
  };
}

function sensorOf({ about }: DataSet): string {
  return about.sensor?.toLowerCase() || 'unstated';
}

/** The sets of one kind of sensor, by the `sensor` column of sets.csv. */
export function sensorSets(corpus: Corpus, sensor: string): Corpus {
  return selectSets(corpus, (set) => sensorOf(set) === sensor);
}

/** Each kind of sensor with its sets, the paper's first. */
export function bySensor(corpus: Corpus): [sensor: string, part: Corpus][] {
  const present = corpus.sets.map(sensorOf);
  const sensors = new Set([...PAPER_SENSORS.filter((sensor) => present.includes(sensor)), ...present]);
  return [...sensors].map((sensor) => [sensor, sensorSets(corpus, sensor)]);
}
