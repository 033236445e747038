import type { Image } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import type { Minutia } from './minutia.ts';

/**
 * The text of an .xyt file as MINDTCT writes it and Bozorth3 reads it: `x y theta quality` a line, with y from the
 * bottom and theta pointing away from the ridge. Bozorth3 assumes 500 ppi, so places are scaled to that.
 */
export function toXyt(
  minutiae: readonly Minutia[],
  { height, ppi = WORKING_PPI }: Pick<Image, 'height' | 'ppi'>,
): string {
  const scaled = (pixels: number): number => Math.round((pixels * WORKING_PPI) / ppi);
  return minutiae
    .map(({ x, y, angle, quality }) => `${scaled(x)} ${scaled(height - y)} ${(angle + 180) % 360} ${quality}\n`)
    .join('');
}
