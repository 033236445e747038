import type { ParameterSearch, Trainer } from '../trainer.ts';
import { searchThresholds } from './certainty-thresholds.ts';
import { expansionTrainer, trainLinearDiscriminant, trainQuadratic } from './discriminant.ts';
import { trainLinear } from './linear.ts';
import { trainNeighbours } from './neighbours.ts';
import { trainNetwork } from './network.ts';
import { trainProcess } from './process/trainer.ts';
import { trainSvm } from './svm/trainer.ts';
import { trainTuned } from './tuned.ts';

/** By the name that `train --classifier` takes. */
export const TRAINERS: Record<string, Trainer> = {
  tuned: trainTuned,
  linear: trainLinear,
  svm: trainSvm,
  network: trainNetwork,
  knn: trainNeighbours,
  ldc: trainLinearDiscriminant,
  klldc: expansionTrainer('kl'),
  pcldc: expansionTrainer('pc'),
  quadratic: trainQuadratic,
  gp: trainProcess,
};

/** By the name that `train --search` takes. */
export const SEARCHES: Record<string, ParameterSearch> = { thresholds: searchThresholds };
