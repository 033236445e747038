import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import type { ModelFile } from '../../src/models/model-file.ts';
import type { Corpus } from '../../src/train/index.ts';

/** The benchmark sets. One corpus serves every model, so that each feature set is measured once. */
export interface Benchmark {
  readonly sets: readonly StoredSet[];
  readonly corpus: Corpus;
}

/** By a shipped model's name, the seeded function that fits it. */
export type Builders = Record<string, (benchmark: Benchmark) => Promise<ModelFile>>;
