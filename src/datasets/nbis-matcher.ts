import type { GreyImage } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { loadFrame, readFrame } from '../kernels/frame.ts';
import { loadKernels } from '../kernels/load.ts';
import { bozorth3, mapConcurrently, mindtct } from './nbis.ts';
import type { Places } from './pair-plan.ts';
import { decoding, type ImageFile, type ReadOptions, withImage } from './set-images.ts';

/** Bozorth3's score for each pair of places in `files`, on MINDTCT's minutiae. */
export async function nbisScores(
  files: readonly ImageFile[],
  pairs: readonly Places[],
  options: ReadOptions & { jobs?: number },
): Promise<number[]> {
  const { onProgress, jobs } = options;
  // Without bozorth3, this fails before the images are worked through.
  await bozorth3([''], [{ a: 0, b: 0 }]);
  const kernels = await loadKernels();
  const done = { images: 0, pairs: 0 };
  const advance = (unit: keyof typeof done, count: number, total: number): void => {
    done[unit] += count;
    onProgress?.(done[unit], total, unit);
  };
  const extract = (image: GreyImage): Promise<string> => {
    const scale = WORKING_PPI / (image.ppi ?? WORKING_PPI);
    const print = kernels.scoped(() => readFrame(loadFrame(kernels, image, scale)));
    return mindtct(print).finally(() => advance('images', 1, files.length));
  };
  const templates = await mapConcurrently(files, (file) => withImage(file, decoding(options), extract), jobs);
  return bozorth3(templates, pairs, { jobs, onScored: (count) => advance('pairs', count, pairs.length) });
}
