import { MAX_PPI, MIN_PPI, WORKING_PPI } from '../image/resolution.ts';
import type { Kernels } from '../kernels/kernels.ts';
import { resized } from '../kernels/raster.ts';
import type { Density, Picture } from './codec.ts';
import type { DecodedImage } from './entry.ts';

/** Inches in each unit of length that the formats count pixels in. */
export const INCHES = { inch: 1, centimetre: 1 / 2.54, millimetre: 1 / 25.4, metre: 1 / 0.0254 };

/** The coarsest fingerprint sensors. Editors' and cameras' defaults of 72, 96, 150, 180 and 240 lie below. */
const MIN_TAG_PPI = 250;
/** What editors write by default for print. */
const PRINT_PPI = 300;
/** Metric units cannot state 500 or 1000 ppi: 197 and 394 pixels a centimetre mean those. */
const METRIC_ROUNDING = 0.005;
/** Pixels count as square within this share. */
const SQUARE_TOLERANCE = 0.02;

/** Pixels per unit as pixels per inch. Without a unit, the numbers give only a shape. */
export function densityOf(x: number, y: number, inches: number | undefined): Density | undefined {
  return inches ? [x / inches, y / inches] : undefined;
}

function nominal(ppi: number): number {
  const round = WORKING_PPI * Math.round(ppi / WORKING_PPI);
  return Math.abs(ppi - round) <= METRIC_ROUNDING * round ? round : Math.round(ppi);
}

function fitsRecord(ppi: number): boolean {
  return ppi >= MIN_PPI && ppi <= MAX_PPI;
}

function fitsScanner(ppi: number): boolean {
  return ppi >= MIN_TAG_PPI && ppi <= MAX_PPI && ppi !== PRINT_PPI;
}

/** The image with the first believable resolution: the caller's, the record's, or its own. Grey pixels are made square. */
export function withResolution(
  kernels: Kernels,
  { data, width, height, tints, density: tag }: Picture,
  record: Density | undefined,
  caller: number | undefined,
): Omit<DecodedImage, 'encoding'> {
  const image = { data, width, height, ...(tints && { tints }) };
  if (caller !== undefined) return { ...image, ppi: caller, ppiSource: 'caller' };
  const inRecord = record?.map(nominal).every(fitsRecord);
  const stated = (inRecord ? record : tag)?.map(nominal);
  if (!stated) return image;
  if (!(inRecord || stated.every(fitsScanner)))
    return stated.every(fitsRecord) ? { ...image, doubtfulPpi: stated[0] } : image;

  const ppiSource = inRecord ? 'record' : 'tag';
  const [x, y] = stated;
  if (Math.abs(x - y) <= SQUARE_TOLERANCE * x) return { ...image, ppi: x, ppiSource };
  if (data.length > width * height) return image;
  const ppi = Math.min(x, y);
  const square = resized(kernels, image, Math.ceil((width * ppi) / x), Math.ceil((height * ppi) / y));
  return { ...image, data: square.data, width: square.width, height: square.height, ppi, ppiSource };
}
