import { createScorer } from '../assess/scorer.ts';
import { causeOf, UsageError } from '../cli/exit.ts';
import { readImages } from '../cli/io/image-files.ts';
import { createProgress } from '../cli/io/progress.ts';
import { noticeSignals } from '../cli/io/signals.ts';
import type { DecodedImage, DecodeOptions } from '../decode/index.ts';
import { RidgescoreError } from '../error.ts';
import defaultModel from '../models/shipped/default.json' with { type: 'json' };
import { type Corpus, createCorpus } from './corpus.ts';
import { imagePath, type StoredSet } from './stored-sets.ts';

export interface ImageFile {
  readonly path: string;
  /** What a message calls it. */
  readonly origin: string;
}

/** The files of all the sets' images, in order. A missing one is an error before any is decoded. */
export function imageFiles(sets: readonly StoredSet[]): ImageFile[] {
  return sets.flatMap(({ folder, images }) =>
    images.map((image) => ({ path: imagePath(folder, image), origin: `${image.origin}: ${image.name}` })),
  );
}

/** `job`'s result for the one image in a file. A failure names the file's origin. */
export async function withImage<Result>(
  { path, origin }: ImageFile,
  options: DecodeOptions,
  job: (image: DecodedImage) => Result | Promise<Result>,
): Promise<Result> {
  try {
    let image: DecodedImage | undefined;
    for await (const read of readImages({ file: path }, options)) {
      if ('error' in read) throw new Error(read.error);
      if (image) throw new Error('expected one image in the file, but got several');
      image = read.image;
    }
    if (!image) throw new Error('expected one image in the file, but got none');
    return await job(image);
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    throw new RidgescoreError('unreadable', `${origin}: ${causeOf(cause)}`, { cause });
  }
}

/** `job`'s result for each image of all the sets. One image is in memory at a time. */
export async function mapImages<Result>(
  sets: readonly StoredSet[],
  job: (image: DecodedImage, place: number) => Result,
  options: DecodeOptions = {},
): Promise<Result[]> {
  const files = imageFiles(sets);
  const progress = createProgress('images', files.length);
  const results: Result[] = [];
  for (const [place, file] of files.entries()) {
    results.push(await withImage(file, options, (image) => job(image, place)));
    progress.advance();
    await noticeSignals();
  }
  progress.finish();
  return results;
}

/** Sets on disk, ready for `fit` and `crossValidate`. */
export function storedCorpus(sets: readonly StoredSet[], options: DecodeOptions = {}): Corpus {
  const corpus = createCorpus(sets, async (extractors) => {
    // No weights are bound, so that the default model can be refitted after a change to its own features.
    const model = { file: defaultModel, extractor: extractors[0], predict: () => ({ output: 0 }) };
    const scorer = await createScorer({ model });
    const rows = await mapImages(sets, (image) => extractors.map((wanted) => scorer.features(image, wanted)), options);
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
