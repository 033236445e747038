import type { Classifier } from './classifier.ts';
import { discriminant } from './discriminant.ts';
import { gaussianProcess } from './gaussian-process.ts';
import { linear } from './linear.ts';
import { neighbours } from './neighbours.ts';
import { network } from './network.ts';
import { svm } from './svm.ts';

export const CLASSIFIERS: Record<string, Classifier> = {
  linear,
  network,
  neighbours,
  discriminant,
  svm,
  'gaussian-process': gaussianProcess,
};
