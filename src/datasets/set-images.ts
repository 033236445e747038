import { DEFAULT_LIMITS, type DecodedImage, type DecodeOptions, decodeEach } from '../decode/index.ts';
import { RidgescoreError } from '../error.ts';
import { readBytes } from '../files/file-bytes.ts';
import { causeOf } from '../files/system-error.ts';
import { imagePath, type StoredSet } from './stored-sets.ts';
import type { Runner } from './task.ts';

export interface ImageFile {
  readonly path: string;
  /** What a message calls it. */
  readonly origin: string;
}

export interface ReadOptions extends DecodeOptions {
  /** Called as work is done. It is awaited, so that a program can draw a bar or attend to signals. */
  onProgress?: (done: number, total: number, unit: 'images' | 'pairs') => void | Promise<void>;
  /** Shares the work among threads. Without it, the caller's does all. */
  run?: Runner;
}

/** The part of a job's options that `decode` takes, as plain data. */
export function decoding({ ppi, raw, limits, wasm }: ReadOptions): DecodeOptions {
  return { ppi, raw, limits, wasm };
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
    for await (const read of decodeEach(await readBytes(path, DEFAULT_LIMITS.maxBytes), options)) {
      if (read.error) throw read.error;
      if (image) throw new Error('expected one image in the file, but got several');
      image = read;
    }
    if (!image) throw new Error('expected one image in the file, but got none');
    return await job(image);
  } catch (cause) {
    if (cause instanceof RidgescoreError && cause.code === 'invalid-option') throw cause;
    throw new RidgescoreError('unreadable', `${origin}: ${causeOf(cause)}`, { cause });
  }
}

/** `job`'s result for each image of all the sets. One image is in memory at a time. */
export async function mapImages<Result>(
  sets: readonly StoredSet[],
  job: (image: DecodedImage, place: number) => Result,
  options: ReadOptions = {},
): Promise<Result[]> {
  const files = imageFiles(sets);
  const results: Result[] = [];
  for (const [place, file] of files.entries()) {
    results.push(await withImage(file, decoding(options), (image) => job(image, place)));
    await options.onProgress?.(place + 1, files.length, 'images');
  }
  return results;
}
