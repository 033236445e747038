import { greyFromRaster, isSideways, type Raster } from '../kernels/raster.ts';
import type { Density, Job, Picture } from './codec.ts';

/** A raster in grey or in the colour that the job asks for, turned as its orientation says, and its resolution turned with it. */
export function uprightPicture({ kernels, colour }: Job, raster: Raster, stored: Density | undefined): Picture {
  const density = stored && isSideways(raster.orientation) ? ([stored[1], stored[0]] as const) : stored;
  return { ...greyFromRaster(kernels, { ...raster, colour }), density };
}
