import { maskedRows, plainRows, rowsOfRuns } from '../../kernels/bmp.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import type { Raster } from '../../kernels/raster.ts';
import type { Job, Picture } from '../codec.ts';
import { damaged } from '../faults.ts';
import { uprightPicture } from '../upright.ts';
import { BMP, type Header, readHeader } from './header.ts';

function rasterOf(kernels: Kernels, header: Header): Raster {
  const { width, height, bits, stored, hasRuns, masks, palette } = header;
  if (masks) return { ...maskedRows(kernels, stored, header, masks), width, height, channels: 4 };
  const data = (hasRuns ? rowsOfRuns : plainRows)(kernels, stored, header);
  if (!data) throw damaged(BMP, 'its runs stop before its last pixel');
  if (palette) return { data, width, height, palette, bits: hasRuns ? 8 : bits };
  return { data, width, height, channels: bits / 8, blueFirst: true, opaque: true };
}

export function readBmp(bytes: Uint8Array, job: Job): Picture {
  const header = readHeader(bytes, job.budget);
  return job.kernels.scoped(() => uprightPicture(job, rasterOf(job.kernels, header), header.density));
}
