import { CLASSIFIERS } from '../classifiers/all.ts';
import { FEATURE_SETS } from '../features/all.ts';
import type { Extractor } from '../features/feature-set.ts';
import { bindModel, type Model, named } from './model.ts';
import defaultModel from './shipped/default.json' with { type: 'json' };
import labati2012 from './shipped/labati2012.json' with { type: 'json' };
import nfiq2Estimate from './shipped/nfiq2-estimate.json' with { type: 'json' };
import xie2010 from './shipped/xie2010.json' with { type: 'json' };
import xie2010Capacitive from './shipped/xie2010-capacitive.json' with { type: 'json' };
import xie2010Optical from './shipped/xie2010-optical.json' with { type: 'json' };
import xie2010Thermal from './shipped/xie2010-thermal.json' with { type: 'json' };

const SHIPPED: Record<string, unknown> = {
  default: defaultModel,
  xie2010,
  'xie2010-optical': xie2010Optical,
  'xie2010-capacitive': xie2010Capacitive,
  'xie2010-thermal': xie2010Thermal,
  labati2012,
  'nfiq2-estimate': nfiq2Estimate,
};

export const MODEL_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(SHIPPED);
export const FEATURE_SET_NAMES: readonly string[] = /* @__PURE__ */ Object.keys(FEATURE_SETS);

/** A shipped model by its name, or any model from its file's parsed JSON, ready for `createScorer`. */
export function loadModel(model: string | object): Model {
  const json = typeof model === 'string' ? named(SHIPPED, model, 'model') : model;
  return bindModel(json, { featureSets: FEATURE_SETS, classifiers: CLASSIFIERS });
}

/** A feature set by its name, ready for `scorer.features`. */
export function featureSet(name: string, parameters: object = {}): Extractor {
  return named(FEATURE_SETS, name, 'feature set')(parameters);
}
