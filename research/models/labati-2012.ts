import { storedCorpus } from '../../src/datasets/stored-corpus.ts';
import { readDataSets } from '../../src/datasets/stored-sets.ts';
import type { ModelFile } from '../../src/models/model-file.ts';
import { createCorpus, fit, type Recipe } from '../../src/train/index.ts';
import { BEST_SET, labatiRecipe } from '../../src/train/papers/labati-2012/recipe.ts';
import { simulatedScans } from '../scans/benchmark.ts';
import type { Benchmark } from './builder.ts';

const SIDE = 6;
const paper = labatiRecipe(1);

/** The sigma and the decay were chosen by cross-validation within the training scans. */
const RECIPE: Recipe = {
  ...paper,
  description: `${paper.description}, for unwrapped 3D scans. Its training data is simulated: it has seen no real scan`,
  features: { set: BEST_SET, parameters: { rows: SIDE, columns: SIDE, sigma: 2.5 } },
  options: { ...paper.options, decay: 25 },
};

/** A mirrored scan matches as well, and has the same Gabor-std values in mirrored cells. These give a cell's twin. */
const MIRRORS: ((row: number, column: number) => number)[] = [
  (row, column) => SIDE * row + column,
  (row, column) => SIDE * row + (SIDE - 1 - column),
  (row, column) => SIDE * (SIDE - 1 - row) + column,
  (row, column) => SIDE * (SIDE - 1 - row) + (SIDE - 1 - column),
];

function withMirrorImages(rows: Float64Array[]): Float64Array[] {
  return MIRRORS.flatMap((twin) =>
    rows.map((cells) => cells.map((_, i) => cells[twin(Math.floor(i / SIDE), i % SIDE)])),
  );
}

export async function buildLabati2012({ sets }: Benchmark): Promise<ModelFile> {
  const scans = readDataSets(await simulatedScans(sets, 'train'));
  const { measure } = storedCorpus(scans);
  const corpus = createCorpus(
    MIRRORS.flatMap(() => scans),
    async (extractors) => (await measure(extractors)).map(withMirrorImages),
  );
  const model = await fit(RECIPE, corpus);
  return { ...model, provenance: { ...model.provenance, data: 'simulated scans, each in four mirror images' } };
}
