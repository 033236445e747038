/** The tables of docs/reference/iso-29794-4.md and docs/nfiq.md: the measures and the estimate beside NFIQ 2's own. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE_COLUMNS } from '../../src/datasets/data-set.ts';
import { numberColumn, textColumn } from '../../src/datasets/table.ts';
import { createScorer, type Scorer } from '../../src/index.ts';
import { mean } from '../../src/math/statistics.ts';
import { featureSet, loadModel } from '../../src/models/index.ts';
import { rate } from '../../src/models/model.ts';
import {
  bySet,
  type Corpus,
  fit,
  mapImages,
  readTable,
  type StoredSet,
  selectSets,
  type Table,
} from '../../src/train/index.ts';
import { ESTIMATE_RECIPE, GATE, nfiq2Corpus } from '../models/nfiq2-estimate.ts';

/** NFIQ 2's values are stored with six digits. */
const STORED_ERROR = 1e-5;
const MIN_SCORES = [30, 35, 38, 40, 41, 42, 43, 44, 45, 46, 48, 50, 55];

/** One image's NFIQ 2 score, which is NaN and fails the gate where there is none, and what a model that has not seen its sensor says. */
interface Forecast {
  readonly set: string;
  readonly truth: number;
  /** The model's own score. */
  readonly estimate: number;
  /** That score behind the scorer's checks, with no resolution stated. */
  readonly assessed: number;
}

function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): string {
  return `${((100 * items.filter(holds).length) / items.length).toFixed(1)}%`;
}

/** Each of our measures beside NFIQ 2's, for the images of `set` that it scored. `rows` has one for each image. */
export function measurePairs(set: StoredSet, rows: Float64Array[]): { name: string; ours: number; theirs: number }[] {
  const path = join(set.folder, 'nfiq2-measures.csv');
  const table = readTable(readFileSync(path), path, IMAGE_COLUMNS);
  const places = textColumn(table, 'image').map((image) => set.images.findIndex(({ name }) => name === image));
  return featureSet('iso29794-4').names.flatMap((name, column) =>
    numberColumn(table, name).flatMap((theirs, i) =>
      rows[places[i]] ? [{ name, ours: rows[places[i]][column], theirs }] : [],
    ),
  );
}

async function printMeasures(sets: StoredSet[], corpus: Corpus): Promise<void> {
  const [rows] = await corpus.measure([featureSet('iso29794-4')]);
  const pairs = bySet(sets, rows).flatMap((ofSet, i) => measurePairs(sets[i], ofSet));
  const table = [false, true].map((isCount) => {
    const kind = pairs.filter(({ name }) => /_\d$/.test(name) === isCount);
    return {
      measures: isCount ? 'bin counts' : 'continuous',
      values: kind.length,
      'within 1% or 1': share(kind, ({ ours, theirs }) => Math.abs(ours - theirs) <= (isCount ? 1 : 0.01 * theirs)),
      unequal: kind.filter(({ ours, theirs }) => !(Math.abs(ours - theirs) <= STORED_ERROR * theirs)).length,
    };
  });
  console.table(table);
}

async function heldOut(sets: StoredSet[], corpus: Corpus): Promise<Forecast[]> {
  const forecasts: Forecast[] = [];
  for (const fold of new Set(sets.map((set) => set.fold))) {
    const others = selectSets(corpus, (set) => set.fold !== fold);
    const model = loadModel(await fit(ESTIMATE_RECIPE, others));
    const scorer = await createScorer({ model });
    for (const set of sets.filter((one) => one.fold === fold)) {
      const truths = numberColumn(set.labels as Table, 'nfiq2');
      const [rows] = await selectSets(corpus, (one) => one === set).measure([model.extractor]);
      const found = await mapImages([set], (image, i) => ({
        set: set.name,
        truth: truths[i],
        estimate: rate(model, rows[i]).score,
        assessed: scorer.assess(image).score,
      }));
      forecasts.push(...found);
    }
  }
  return forecasts;
}

function errorRow(forecasts: Forecast[], score: 'estimate' | 'assessed'): Record<string, string> {
  const errors = forecasts.map((forecast) => forecast[score] - forecast.truth).filter(Number.isFinite);
  return {
    'mean error': mean(errors.map(Math.abs)).toFixed(2),
    'with none as 0': mean(forecasts.map((forecast) => Math.abs(forecast[score] - (forecast.truth || 0)))).toFixed(2),
    bias: mean(errors).toFixed(1),
    'within 10': share(errors, (error) => Math.abs(error) <= 10),
    agrees: share(forecasts, (forecast) => forecast[score] >= GATE === forecast.truth >= GATE),
  };
}

function gateRow(forecasts: Forecast[], minScore: number): Record<string, string | number> {
  const accepted = forecasts.filter(({ estimate }) => estimate >= minScore);
  const passing = forecasts.filter(({ truth }) => truth >= GATE);
  return {
    minScore,
    accepted: share(forecasts, ({ estimate }) => estimate >= minScore),
    'of those, pass': share(accepted, ({ truth }) => truth >= GATE),
    'failing but accepted': accepted.filter(({ truth }) => !(truth >= GATE)).length,
    'passing but rejected': share(passing, ({ estimate }) => estimate < minScore),
  };
}

export async function printNfiq2(_scorer: Scorer, sets: StoredSet[]): Promise<void> {
  const corpus = nfiq2Corpus(sets);
  await printMeasures(sets, corpus);
  const forecasts = await heldOut(sets, corpus);
  const ofSet = (name: string): Forecast[] => forecasts.filter(({ set }) => set === name);
  console.table({
    'the model alone': errorRow(forecasts, 'estimate'),
    'behind the checks': errorRow(forecasts, 'assessed'),
    ...Object.fromEntries(sets.map(({ name }) => [name, errorRow(ofSet(name), 'estimate')])),
  });
  console.table(MIN_SCORES.map((minScore) => gateRow(forecasts, minScore)));
}
