/** Finds a clean capture's outline with the mask held open, which is where the mask's labels come from. */
import { DOUBT } from '../../assembly/ridge/ramps.ts';
import { SurveyedCapture } from '../../src/assess/capture.ts';
import { SHIPPED } from '../../src/assess/fitted.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { WORKING_PPI } from '../../src/image/resolution.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { Plane } from '../../src/kernels/survey.ts';
import { ascending, quantile } from '../../src/math/statistics.ts';
import { sample } from '../../synth/plane.ts';
import { outlineOf, type Specimen } from '../../synth/staging/specimen.ts';
import { leaning, WEIGHT_COUNT } from './mask/shape.ts';

/** A smudge or a crease can part a print. Pieces count down to this share of the largest. */
const LEAST_PIECE = 0.25;

/** Weights that call everything a print. */
const mask = leaning(new Int16Array(WEIGHT_COUNT), 4 * DOUBT);

export function openCapture(kernels: Kernels, image: GreyImage, ppi: number = WORKING_PPI): SurveyedCapture {
  const { data, width, height } = image;
  return new SurveyedCapture(kernels, { data, width, height, ppi }, { ...SHIPPED, mask });
}

/** The connected groups of the cells that `on` is true of. */
function pieces(on: boolean[], columns: number): number[][] {
  return on.flatMap((_, start) => {
    if (!on[start]) return [];
    const piece = [start];
    on[start] = false;
    for (const cell of piece) {
      const x = cell % columns;
      for (const next of [cell - columns, cell + columns, x > 0 ? cell - 1 : -1, x < columns - 1 ? cell + 1 : -1]) {
        if (on[next]) piece.push(next);
        if (on[next]) on[next] = false;
      }
    }
    return [piece];
  });
}

export function specimenOf(kernels: Kernels, image: GreyImage): Specimen {
  return kernels.scoped(() => {
    const capture = openCapture(kernels, image);
    const { columns } = capture.survey;
    const surround = capture.survey.cells(Plane.Surround);
    const level = surround.reduce((most, share) => Math.max(most, share), 0) / 2;
    const found = pieces(
      Array.from(surround, (share) => share >= level),
      columns,
    );
    const largest = Math.max(...found.map(({ length }) => length));
    const points = found
      .filter(({ length }) => length >= LEAST_PIECE * largest)
      .flat()
      .map((cell) => capture.locate((cell % columns) + 0.5, Math.floor(cell / columns) + 0.5));
    const light = quantile(ascending(points.map(({ x, y }) => sample(image, x, y))), 0.98);
    // A cell reaches 4 pixels from its centre.
    return { image, outline: outlineOf(points).map((reach) => reach + 4), light };
  });
}
