import {
  MINUTIA_BRANCHES,
  MINUTIA_BYTES,
  MINUTIA_DX,
  MINUTIA_DY,
  MINUTIA_QUALITY,
  MINUTIA_X,
  MINUTIA_Y,
} from '../../assembly/layouts.ts';
import type { Minutia } from '../features/minutia.ts';
import { atan2 } from '../math/angles.ts';
import type { Frame } from './frame.ts';
import type { Survey } from './survey.ts';

/** A survey of part of a frame, and the top left corner of its grid there, in cells. */
export interface MaskPlace {
  survey: Survey;
  column: number;
  row: number;
}

/** A 500 ppi frame after Gabor filtering: dark ridges of even contrast, and white where there is no print. */
export function enhanceRidges(frame: Frame): Frame {
  const { kernels, pixels, width, height } = frame;
  return { ...frame, pixels: kernels.exports.enhanceRidges(pixels, width, height) };
}

/**
 * The minutiae of a 500 ppi frame, the best first, placed in the pixels of an image of `size` that shows the same.
 * With no `mask` it looks everywhere, as the second paper does.
 */
export function findMinutiae(
  frame: Frame,
  size: { width: number; height: number } = frame,
  mask?: MaskPlace,
): Minutia[] {
  const { kernels, pixels, width, height } = frame;
  return kernels.scoped(() => {
    const exports = kernels.exports;
    const field = mask?.survey.exports.maskField(width, height, Math.round(mask.column), Math.round(mask.row));
    const first = exports.findMinutiae(pixels, width, height, field ?? 0);
    const values = kernels.view(Float32Array, first, (exports.mark() - first) / 4);
    const minutiae: Minutia[] = [];
    for (let at = 0; at < values.byteLength; at += MINUTIA_BYTES) {
      const field = (offset: number): number => values[(at + offset) / 4];
      const quality = field(MINUTIA_QUALITY);
      if (quality === 0) continue;
      const [x, y, dx, dy, branches] = [MINUTIA_X, MINUTIA_Y, MINUTIA_DX, MINUTIA_DY, MINUTIA_BRANCHES].map(field);
      minutiae.push({
        x: Math.floor(((x + 0.5) * size.width) / width),
        y: Math.floor(((y + 0.5) * size.height) / height),
        angle: Math.round((atan2(-dy, dx) * 180) / Math.PI + 360) % 360,
        type: branches === 1 ? 'ending' : 'bifurcation',
        quality: Math.ceil(100 * quality),
      });
    }
    return minutiae.sort((a, b) => b.quality - a.quality);
  });
}
