export { FEATURE_SET_NAMES, featureSet, loadModel, MODEL_NAMES } from './catalogue.ts';
export { labati2012 } from './labati-2012.ts';
export { nfiq2Estimate } from './nfiq2-estimate.ts';
export { xie2010, xie2010Capacitive, xie2010Optical, xie2010Thermal } from './xie-2010.ts';
