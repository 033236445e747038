import { fit, type Recipe } from '../../src/train/index.ts';
import type { Builders } from './builder.ts';

export const DEFAULT_RECIPE: Recipe = {
  name: 'default',
  version: '2',
  description: 'Ridge clarity and minutiae, fitted to Bozorth3 and SourceAFIS scores on 14 sets',
  features: { set: 'ridge' },
  // As many images as are poor here are graded bad and rejected.
  labels: { from: 'matcher', poorShare: 0.05 },
  classifier: 'linear',
  seed: 1,
};

export const DEFAULT_BUILDERS: Builders = { default: ({ corpus }) => fit(DEFAULT_RECIPE, corpus) };
