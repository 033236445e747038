import { bySet } from '../../../datasets/data-set.ts';
import { examine } from '../../../datasets/examine.ts';
import { markedSets } from '../../../datasets/image-marks.ts';
import { imageFiles, type ReadOptions } from '../../../datasets/set-images.ts';
import { storedCorpus } from '../../../datasets/stored-corpus.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { counted } from '../../../display/figures.ts';
import type { Quality } from '../../../evaluate/evaluation.ts';
import type { ModelFile } from '../../../models/model-file.ts';
import { recipeOf } from '../../../train/recipe.ts';
import { SPLIT_TEXT, usualSplit, validate } from '../../options/data-options.ts';
import { inheritedNote } from '../train/default-comparison.ts';

/** A quality with what its reader must know. */
export interface Judged extends Quality {
  /** Whether the values are the negatives of the user's. */
  readonly lowerIsBetter?: boolean;
  /** The evaluated sets that it was fitted to, so that its figures there flatter it. */
  readonly fittedTo?: string[];
  readonly minScore?: number;
  readonly note?: string;
}

/** A model to judge. */
export interface Candidate {
  readonly file: ModelFile;
  readonly shipped: boolean;
}

const SCORE_THRESHOLDS = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];

/** For each image of the `fitted` sets, the score of a refit of the model that has not seen it. */
async function heldOutScores(
  file: ModelFile,
  fitted: StoredSet[],
  options: ReadOptions,
): Promise<{ values: number[][]; note: string }> {
  const corpus = storedCorpus(fitted, options);
  const split = usualSplit(corpus);
  const { folds, models } = await validate(recipeOf(file), corpus, split);
  const foldOf = new Map(folds.flatMap((places, fold) => places.map((place) => [place, fold])));
  const requests = imageFiles(fitted).map((image, place) => ({ ...image, models: [foldOf.get(place) as number] }));
  const findings = await examine(requests, { models: models.map((model) => model.file) }, options);
  const data = `${counted(requests.length, 'image')} in ${counted(fitted.length, 'set')}`;
  return {
    values: bySet(
      fitted,
      findings.map(({ scores }) => scores[0]),
    ),
    note: `Held out: the recipe of ${file.name} was refitted to ${data}, without each of ${folds.length} ${SPLIT_TEXT[split]}.`,
  };
}

/** A model's `values`, as scoring gives them. With `heldOut`, those on data that it was fitted to come from refits. */
export async function modelQuality(
  { file, shipped }: Candidate,
  sets: StoredSet[],
  values: number[][],
  { heldOut, options }: { heldOut: boolean; options: ReadOptions },
): Promise<Judged> {
  const { name, minScore } = file;
  const thresholds = [...new Set([...SCORE_THRESHOLDS, minScore])].sort((a, b) => a - b);
  const quality = { name, values, thresholds, minScore };
  const inherited = inheritedNote(file, sets);
  const fitted = markedSets(file, sets);
  if (fitted.length === 0) return { ...quality, note: inherited };
  const ownSets = Object.keys(Object(file.provenance.sets)).length;
  // Refitted to a part of its data, a shipped model would be another model than the one that users get.
  const refittable = !shipped || fitted.length >= ownSets;
  if (heldOut && refittable) {
    const refitted = await heldOutScores(file, fitted, options);
    const merged = sets.map((set, i) => refitted.values[fitted.indexOf(set)] ?? values[i]);
    return { ...quality, values: merged, note: [refitted.note, inherited].filter(Boolean).join(' ') };
  }
  const which = sets.length === 1 ? 'this set' : `${fitted.length} of these ${sets.length} sets`;
  const remedy = refittable
    ? 'Add --held-out for those on unseen data.'
    : `It is judged as it is shipped: --held-out refits it only when all its ${ownSets} sets are given.`;
  return {
    ...quality,
    name: `${name} (fitted)`,
    fittedTo: fitted.map((set) => set.name),
    note: `${name} was fitted to ${which}, so its figures flatter it. ${remedy}`,
  };
}
