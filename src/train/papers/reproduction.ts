import type { Corpus } from '../../datasets/corpus.ts';

/** One of a paper's tables, as measured. */
export interface ResultTable {
  readonly title: string;
  /** How to read it, or why it has no rows. */
  readonly note?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Reruns a paper's experiments, and gives each table as soon as it is done. The same seed gives the same tables. */
export type Reproduction = (corpus: Corpus, seed: number) => AsyncIterable<ResultTable>;

/** A share as a table shows it, or a dash where there is none. */
export function percent(share: number | undefined, decimals = 1): string {
  return share === undefined ? '-' : `${(100 * share).toFixed(decimals)}%`;
}
