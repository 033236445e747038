// No one library is both quick and complete: fast-bmp reads what scanners write four times as fast as bmp-ts, but
// reads little else.
import { decode } from 'fast-bmp';
import type { Raster } from '../../kernels/raster.ts';
import type { Job, Picture } from '../codec.ts';
import { viaLibrary } from '../faults.ts';
import { uprightPicture } from '../upright.ts';
import { generalRaster } from './general.ts';
import { BMP, type Header, PLAIN, readHeader } from './header.ts';

/** fast-bmp reads colour masks up to here, whether the file has any or not. */
const MASKS_END = 66;

function isUsual(bytes: Uint8Array, { bits, compression, topDown }: Header): boolean {
  return compression === PLAIN && !topDown && (bits === 8 || bits === 24) && bytes.length >= MASKS_END;
}

function usualRaster(bytes: Uint8Array, { width, height, bits, palette: stored }: Header): Raster {
  const palette = stored?.map((_, at) => (at % 4 === 3 ? 255 : stored[at ^ (at % 2 ? 0 : 2)]));
  return { data: decode(bytes).data as Uint8Array, width, height, channels: bits / 8, palette };
}

export function readBmp(bytes: Uint8Array, job: Job): Picture {
  const { budget } = job;
  const header = readHeader(bytes, budget);
  const raster = viaLibrary(BMP, () => (isUsual(bytes, header) ? usualRaster : generalRaster)(bytes, header));
  return uprightPicture(job, raster, header.density);
}
