import * as v from 'valibot';
import type { MatcherLabelling } from '../datasets/matcher-labels.ts';
import type { FeatureParameters } from '../features/feature-set.ts';
import type { ModelFile } from '../models/model-file.ts';
import { parse } from '../parse.ts';
import type { TrainerOptions } from './trainer.ts';

export type LabelSource =
  /** A column of labels.csv with NFIQ 1 levels or class names. */
  | { from: 'column'; column: string }
  /** A column of labels.csv with one score for each image, whose lowest share is poor. */
  | { from: 'scores'; column: string; poorShare?: number }
  /** The scores of pairs.csv. */
  | ({ from: 'matcher' } & MatcherLabelling);

/** All that it takes to fit a model again, but for the data. */
export interface Recipe {
  name: string;
  version: string;
  description: string;
  features: { set: string; parameters?: FeatureParameters };
  /** A name in `SEARCHES`, to pick feature parameters from the training images. */
  search?: string;
  labels: LabelSource;
  /** A name in `TRAINERS`. */
  classifier: string;
  options?: TrainerOptions;
  seed: number;
}

const poorShare = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

const storedRecipe = v.object({
  features: v.object({ set: v.string(), parameters: v.optional(v.record(v.string(), v.any())) }),
  search: v.optional(v.string()),
  labels: v.variant('from', [
    v.object({ from: v.literal('column'), column: v.string() }),
    v.object({ from: v.literal('scores'), column: v.string(), poorShare }),
    v.object({
      from: v.literal('matcher'),
      matcher: v.optional(v.string()),
      measure: v.optional(v.picklist(['nist', 'labati'])),
      poorShare,
    }),
  ]),
  classifier: v.string(),
  options: v.optional(v.record(v.string(), v.any())),
  seed: v.number(),
});

/** The recipe that a model's provenance records. */
export function recipeOf({ name, version, description, provenance }: ModelFile): Recipe {
  const stored = parse(storedRecipe, provenance.recipe, 'invalid-model', `the recipe in ${name}'s provenance`);
  return { name, version, description, ...stored };
}
