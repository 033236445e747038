import { type JpegRaster, losslessRaster, lossyRaster } from '../../kernels/jpeg.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import type { Job, Picture } from '../codec.ts';
import { readExif } from '../exif.ts';
import { damaged } from '../faults.ts';
import { uprightPicture } from '../upright.ts';
import { type Frame, JPEG } from './frame.ts';
import { readSegments, type Segments } from './segments.ts';

/** What a TIFF file says for its strips: their tables, as a file with no image, and whether they hold YCbCr. */
interface Shared {
  tables?: Uint8Array;
  isYcc?: boolean;
}

/** The standard leaves it open, so this goes by the custom that JFIF and Adobe set. */
function holdsYcc({ components }: Frame, { isJfif, transform }: Segments): boolean {
  if (components.length === 4) return Boolean(transform);
  const named = String.fromCharCode(...components.map(({ id }) => id));
  return isJfif || (transform === undefined ? named !== 'RGB' : transform > 0);
}

/** Call it inside `scoped`. `checkSize` may throw before anything is allocated. */
export function decodeJpeg(
  bytes: Uint8Array,
  kernels: Kernels,
  checkSize: (width: number, height: number) => void,
  { tables, isYcc }: Shared = {},
): Segments & { raster: JpegRaster } {
  const segments = readSegments(bytes, checkSize, tables && readSegments(tables, checkSize).tables);
  const { frame, scans } = segments;
  const begun = scans.filter(({ first }) => frame?.lossless || first === 0).flatMap(({ parts }) => parts);
  if (!frame || new Set(begun.map(({ index }) => index)).size < frame.components.length) {
    throw damaged(JPEG, 'it ends before its pixels');
  }
  const raster = frame.lossless
    ? losslessRaster(kernels, frame, scans)
    : lossyRaster(kernels, frame, scans, isYcc ?? holdsYcc(frame, segments));
  if (!raster) throw damaged(JPEG, 'a scan stops early or holds a false code');
  return { ...segments, raster };
}

export function readJpeg(bytes: Uint8Array, job: Job): Picture {
  const { kernels, budget } = job;
  return kernels.scoped(() => {
    const { raster, exif, density } = decodeJpeg(bytes, kernels, (...size) => budget.spend(...size));
    const tags = readExif(exif);
    return uprightPicture(job, { ...raster, orientation: tags.orientation }, density ?? tags.density);
  });
}
