import { greyFromRaster } from '../../kernels/raster.ts';
import type { Density, Job, Part, Picture } from '../codec.ts';
import { imageReader, isImageFormat } from '../codecs.ts';
import { INCHES } from '../density.ts';
import type { Labels } from '../entry.ts';
import { damaged, unsupported } from '../faults.ts';
import { formatOf } from '../signatures.ts';

const IMAGE = 'an image in the record';

/** The codes for the unit of a resolution, which ISO and ANSI/NIST-ITL share. */
export const SCALE_UNITS: Record<number, number> = { 1: INCHES.inch, 2: INCHES.centimetre };
/** The channels of the depths that mean colour: RGB of 8 or 16 bits, and RGBA. */
const CHANNELS: Record<number, number> = { 24: 3, 32: 4, 48: 3 };

/** An image as the record formats describe it. */
export interface Finger extends Labels {
  density?: Density;
  width: number;
  height: number;
  depth: number;
  /** Samples in whole bytes, samples packed with no gaps, or a file, whose own signature tells its format. */
  storage: 'bytes' | 'packed' | 'file';
  data: Uint8Array;
}

function readSamples({ width, height, depth, storage, data }: Finger, { kernels, budget, colour }: Job): Picture {
  const channels = CHANNELS[depth] ?? 1;
  const sampleDepth = depth / channels;
  budget.spend(width, height, channels > 1 && sampleDepth > 8);
  if (!(sampleDepth >= 1 && sampleDepth <= 16)) throw unsupported(IMAGE, `a depth of ${depth} bits`);
  const bits = storage === 'packed' ? sampleDepth : 8 * Math.ceil(sampleDepth / 8);
  const rowBits = width * channels * bits;
  const length = Math.ceil((height * rowBits) / 8);
  // A length that is off by a row or more means a false size, which would shear the image.
  if (data.length < length || data.length >= length + Math.ceil(rowBits / 8)) {
    throw damaged(IMAGE, `expected ${length} bytes for ${width}x${height} at ${depth} bits, but got ${data.length}`);
  }
  const white = sampleDepth < 16 ? 2 ** sampleDepth - 1 : undefined;
  return greyFromRaster(kernels, { data, width, height, channels, bits, rowBits, white, colour });
}

export function fingerPart(finger: Finger): Part {
  const { position, absent, storedQuality, density, width, height, storage, data } = finger;
  const read: Part['read'] = async (job) => {
    if (storage !== 'file') return { ...readSamples(finger, job), encoding: 'none' };
    const format = formatOf(data);
    if (!isImageFormat(format)) throw damaged(IMAGE, 'expected WSQ, JPEG 2000, JPEG or PNG data');
    return imageReader(data, format)(job);
  };
  return { position, absent, storedQuality, density, size: { width, height }, read };
}
