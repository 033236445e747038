import type { Corpus } from '../../datasets/corpus.ts';
import type { ResultTable } from '../../display/table.ts';

/** Reruns a paper's experiments, and gives each table as soon as it is done. The same seed gives the same tables. */
export type Reproduction = (corpus: Corpus, seed: number) => AsyncIterable<ResultTable>;
