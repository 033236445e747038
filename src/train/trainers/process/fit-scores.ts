import type { Corpus } from '../../../datasets/corpus.ts';
import { setDigests } from '../../../datasets/fitted-sets.ts';
import { columnQualities } from '../../../datasets/labels.ts';
import { RidgescoreError } from '../../../error.ts';
import { featureSet } from '../../../models/catalogue.ts';
import type { ModelFile } from '../../../models/model-file.ts';
import { labelledExamples } from '../../examples.ts';
import type { Recipe } from '../../recipe.ts';
import { trainedModel } from '../../trained-model.ts';
import { trainProcess } from './trainer.ts';

/** Fits `gp` to a column's scores themselves, where `fit` learns only which of them are poor. */
export async function fitScores(recipe: Recipe, { sets, measure }: Corpus): Promise<ModelFile> {
  const { labels, features, classifier } = recipe;
  if (labels.from !== 'scores' || classifier !== 'gp') {
    throw new RidgescoreError('invalid-option', `expected gp on scores, but got ${classifier} on ${labels.from}`);
  }
  const examples = labelledExamples(sets, labels);
  const extractor = featureSet(features.set, features.parameters);
  const [rows] = await measure([extractor]);
  const scores = sets.flatMap((set) => columnQualities(set, labels.column));
  const data = {
    featureNames: extractor.names,
    rows: examples.map(({ place }) => rows[place]),
    scores: examples.map(({ place }) => scores[place]),
    labels: examples.map(({ label }) => label),
    groups: examples.map(({ group }) => group),
    sets: [],
  };
  const trained = trainProcess(data, recipe.seed, recipe.options ?? {});
  return trainedModel(trained, { recipe, extractor, data, provenance: { sets: setDigests(sets) } });
}
