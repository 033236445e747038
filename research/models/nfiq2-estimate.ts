import { type Corpus, fit, type Recipe, type StoredSet, storedCorpus } from '../../src/train/index.ts';
import type { Builders } from './builder.ts';

/** The score that back ends most often ask for. */
export const GATE = 40;

export const ESTIMATE_RECIPE: Recipe = {
  name: 'nfiq2-estimate',
  version: '1',
  description: "An estimate of NFIQ 2.3's score from the ISO/IEC 29794-4 measures. It is not NFIQ 2",
  features: { set: 'iso29794-4' },
  labels: { from: 'scores', column: 'nfiq2' },
  classifier: 'gp',
  options: { gate: GATE },
  seed: 1,
};

/** The sets as NFIQ 2 was given them: at 500 ppi, whatever their ridges suggest. */
export function nfiq2Corpus(sets: readonly StoredSet[]): Corpus {
  return storedCorpus(sets, { ppi: 500 });
}

export const ESTIMATE_BUILDERS: Builders = {
  'nfiq2-estimate': ({ corpus }) => fit(ESTIMATE_RECIPE, corpus),
};
