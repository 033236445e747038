import type { FeatureSet } from './feature-set.ts';
import { ISO_SETS } from './iso/index.ts';
import { LABATI_SETS } from './labati.ts';
import { allRidgeFeatures, ridgeFeatures } from './ridge.ts';
import { XIE_SETS } from './xie.ts';

function allSets(): Record<string, FeatureSet> {
  return { ridge: ridgeFeatures, 'ridge-all': allRidgeFeatures, ...XIE_SETS, ...LABATI_SETS, ...ISO_SETS };
}

/** Made by a call, since a bundler keeps a spread even where nothing uses it. */
export const FEATURE_SETS: Record<string, FeatureSet> = /* @__PURE__ */ allSets();
