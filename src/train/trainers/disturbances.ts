/** Changes to a capture that should not raise its score. A trainer measures them to learn what to ignore. */

import { SurveyedCapture } from '../../assess/capture.ts';
import type { Extractor } from '../../features/feature-set.ts';
import type { GreyImage } from '../../image/image.ts';
import { WORKING_PPI } from '../../image/resolution.ts';
import { readFrame } from '../../kernels/frame.ts';
import { createRandom } from '../../math/random.ts';
import { quantile } from '../../math/statistics.ts';

/** How deep a ghost's ridges are against the finger's. */
const GHOST_DEPTH = [0.2, 0.5];
/** Pixels over which it fades toward the edges of the image that it is made from. */
const GHOST_FADE = 16;

/** The grey that `share` of the pixels are darker than. */
function greyAt({ data }: GreyImage, share: number): number {
  const sample = data.filter((_, i) => i % 7 === 0).sort();
  return quantile(sample, share);
}

/** With 7 pixels cut from the left and the top, which moves the survey's centred grid by nearly half a cell. */
export function shifted({ data, width, height }: GreyImage): GreyImage {
  const [left, top] = [Math.min(7, width - 1), Math.min(7, height - 1)];
  const cut = { width: width - left, height: height - top };
  const rows = new Uint8Array(cut.width * cut.height);
  for (let y = top; y < height; y++) rows.set(data.subarray(y * width + left, (y + 1) * width), (y - top) * cut.width);
  return { data: rows, ...cut };
}

/** Over a faint mirror image of itself, moved and turned, which stands in for an earlier finger's print. */
export function ghosted(image: GreyImage, seed: number): GreyImage {
  const { data, width, height } = image;
  const random = createRandom(seed);
  const between = (low: number, high: number): number => low + random() * (high - low);
  const [ridge, platen] = [greyAt(image, 0.03), greyAt(image, 0.8)];
  const depth = between(GHOST_DEPTH[0], GHOST_DEPTH[1]) / (platen - ridge + 1);
  const [turn, bearing] = [between(-0.5, 0.5), between(0, 2 * Math.PI)];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const middleX = width * (0.5 + 0.25 * Math.cos(bearing));
  const middleY = height * (0.5 + 0.25 * Math.sin(bearing));
  const result = data.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = Math.round(width / 2 - (x - middleX) * cos - (y - middleY) * sin);
      const v = Math.round(height / 2 + (y - middleY) * cos - (x - middleX) * sin);
      const inside = Math.min(1, Math.min(u, v, width - 1 - u, height - 1 - v) / GHOST_FADE);
      if (inside <= 0) continue;
      const shade = inside * depth * Math.max(0, platen - data[v * width + u]);
      result[y * width + x] -= Math.round(shade * Math.max(0, data[y * width + x] - ridge));
    }
  }
  return { data: result, width, height };
}

/** Turns an extractor into one that measures a changed copy of each capture. */
export function disturbed(
  change: (image: GreyImage, seed: number) => GreyImage,
  seed: number,
): (extractor: Extractor) => Extractor {
  return (extractor) => ({
    ...extractor,
    parameters: { ...extractor.parameters, change: change.name, seed },
    extract({ frame }) {
      const image = readFrame(frame);
      // Each image draws its own ghost, whatever images came before it.
      const own = image.data.reduce((hash, grey) => (Math.imul(hash, 31) + grey) >>> 0, seed);
      return extractor.extract(new SurveyedCapture(frame.kernels, { ...change(image, own), ppi: WORKING_PPI }));
    },
  });
}
