import { gaussianProcess } from '../classifiers/gaussian-process.ts';
import { ISO_SETS } from '../features/iso/index.ts';
import { lazyModel } from './lazy-model.ts';
import type { Model } from './model.ts';
import file from './shipped/nfiq2-estimate.json' with { type: 'json' };

/** A forecast of NFIQ 2's score, which accepts from 40. It is not NFIQ 2, and does not satisfy a rule that names it. */
export const nfiq2Estimate: Model = /* @__PURE__ */ lazyModel(file, {
  featureSets: ISO_SETS,
  classifiers: { 'gaussian-process': gaussianProcess },
});
