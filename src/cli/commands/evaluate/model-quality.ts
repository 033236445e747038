import { createScorer } from '../../../assess/scorer.ts';
import { bySet } from '../../../datasets/data-set.ts';
import { markedSets } from '../../../datasets/image-marks.ts';
import { mapImages, type ReadOptions, storedCorpus } from '../../../datasets/stored-corpus.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { counted } from '../../../display/figures.ts';
import type { Quality } from '../../../evaluate/evaluation.ts';
import type { Model } from '../../../models/model.ts';
import { recipeOf } from '../../../train/recipe.ts';
import { SPLIT_TEXT, usualSplit, validate } from '../../options/data-options.ts';

/** A quality with what its reader must know. */
export interface Judged extends Quality {
  /** Whether the values are the negatives of the user's. */
  readonly lowerIsBetter?: boolean;
  /** The evaluated sets that it was fitted to, so that its figures there flatter it. */
  readonly fittedTo?: string[];
  readonly minScore?: number;
  readonly note?: string;
}

const SCORE_THRESHOLDS = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];

/** For each image of the `fitted` sets, a refit of the model that has not seen it. */
async function refits(
  model: Model,
  fitted: StoredSet[],
  options: ReadOptions,
): Promise<{ models: Model[]; note: string }> {
  const corpus = storedCorpus(fitted, options);
  const split = usualSplit(corpus);
  const validation = await validate(recipeOf(model.file), corpus, split);
  const models: Model[] = [];
  validation.folds.forEach((fold, i) => {
    for (const place of fold) models[place] = validation.models[i];
  });
  const data = `${counted(models.length, 'image')} in ${counted(fitted.length, 'set')}`;
  const folds = `${validation.folds.length} ${SPLIT_TEXT[split]}`;
  return {
    models,
    note: `Held out: the recipe of ${model.file.name} was refitted to ${data}, without each of ${folds}.`,
  };
}

/** Each image's score, as scoring gives it. With `heldOut`, no image is scored by a model that was fitted to it. */
export async function modelQuality(
  model: Model,
  sets: StoredSet[],
  { heldOut, options }: { heldOut: boolean; options: ReadOptions },
): Promise<Judged> {
  const { name, minScore } = model.file;
  const fitted = markedSets(model.file, sets);
  const refitted = heldOut && fitted.length > 0 ? await refits(model, fitted, options) : undefined;
  const ofFitted = refitted && bySet(fitted, refitted.models);
  const models = sets.flatMap((set) => ofFitted?.[fitted.indexOf(set)] ?? set.images.map(() => model));
  const distinct = [...new Set(models)];
  const scorers = await Promise.all(distinct.map((one) => createScorer({ model: one })));
  const scores = await mapImages(sets, (image, i) => scorers[distinct.indexOf(models[i])].assess(image).score, options);
  const thresholds = [...new Set([...SCORE_THRESHOLDS, minScore])].sort((a, b) => a - b);
  const quality = { name, values: bySet(sets, scores), thresholds, minScore };
  if (refitted || fitted.length === 0) return { ...quality, note: refitted?.note };
  const which = sets.length === 1 ? 'this set' : `${fitted.length} of these ${sets.length} sets`;
  return {
    ...quality,
    name: `${name} (fitted)`,
    fittedTo: fitted.map((set) => set.name),
    note: `${name} was fitted to ${which}, so its figures flatter it. Add --held-out for those on unseen data.`,
  };
}
