import type { Extractor } from '../features/feature-set.ts';
import type { DataSet } from './data-set.ts';

/** For each extractor, one row for each image of all the sets, in order. */
export type Measure = (extractors: readonly Extractor[]) => Promise<Float64Array[][]>;

/** Data sets with a way to take features from their images. */
export interface Corpus {
  readonly sets: readonly DataSet[];
  readonly measure: Measure;
  /** A corpus of its own for some of the sets: it shares no features, but reads no other set's images. */
  readonly apart?: (sets: readonly DataSet[]) => Corpus;
}

/** A corpus that asks `measure` only once for each feature set and parameters, since decoding images is the slow part. */
export function createCorpus(sets: readonly DataSet[], measure: Measure): Corpus {
  const known = new Map<string, Promise<Float64Array[]>>();
  const keyOf = ({ set, parameters }: Extractor): string => JSON.stringify([set, parameters]);
  return {
    sets,
    measure(extractors) {
      const missing = new Map(extractors.map((extractor) => [keyOf(extractor), extractor]));
      for (const key of known.keys()) missing.delete(key);
      if (missing.size > 0) {
        const measured = measure([...missing.values()]);
        [...missing.keys()].forEach((key, i) => {
          known.set(
            key,
            measured.then((all) => all[i]),
          );
        });
      }
      return Promise.all(extractors.map((extractor) => known.get(keyOf(extractor)) as Promise<Float64Array[]>));
    },
  };
}

/** The part of a corpus whose sets pass `keep`. It shares the whole's features. */
export function selectSets({ sets, measure }: Corpus, keep: (set: DataSet) => boolean): Corpus {
  const kept = sets.flatMap((set) => set.images.map(() => keep(set)));
  return {
    sets: sets.filter(keep),
    measure: async (extractors) => (await measure(extractors)).map((rows) => rows.filter((_, i) => kept[i])),
  };
}
