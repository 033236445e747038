import type { Extractor } from '../features/feature-set.ts';
import { FEATURE_SET_NAMES, featureSet } from '../models/catalogue.ts';
import { type Corpus, createCorpus } from './corpus.ts';
import { examine, featureScorer } from './examine.ts';
import { imageFiles, mapImages, type ReadOptions } from './set-images.ts';
import type { StoredSet } from './stored-sets.ts';

/** Whether another thread can make the same extractor from its set and parameters. */
function isCatalogued({ set, parameters }: Extractor): boolean {
  return FEATURE_SET_NAMES.includes(set) && Object.keys(parameters).every((name) => name in featureSet(set).parameters);
}

/** For each image, a row from each extractor. */
async function measureImages(
  sets: readonly StoredSet[],
  extractors: readonly Extractor[],
  options: ReadOptions,
): Promise<Float64Array[][]> {
  if (options.run && extractors.every(isCatalogued)) {
    const features = extractors.map(({ set, parameters }) => ({ set, parameters }));
    return (await examine(imageFiles(sets), { features }, options)).map((finding) => finding.features);
  }
  const scorer = await featureScorer(extractors[0]);
  return mapImages(sets, (image) => extractors.map((wanted) => scorer.features(image, wanted)), options);
}

/** Sets on disk, ready for `fit` and `crossValidate`. */
export function storedCorpus(sets: readonly StoredSet[], options: ReadOptions = {}): Corpus {
  const corpus = createCorpus(sets, async (extractors) => {
    const rows = await measureImages(sets, extractors, options);
    return extractors.map((_, i) => rows.map((row) => row[i]));
  });
  return {
    ...corpus,
    apart: (some) =>
      storedCorpus(
        sets.filter((set) => some.includes(set)),
        options,
      ),
  };
}
