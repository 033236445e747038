import { MASK_CHANNELS, MASK_HEADER_BYTES } from '../../../assembly/layouts.ts';
import { leaning } from '../../../research/verdict/mask/shape.ts';
import { SHIPPED } from '../../../src/assess/fitted.ts';
import { loadFrame } from '../../../src/kernels/frame.ts';
import { Plane, Survey } from '../../../src/kernels/survey.ts';
import { createGrid, range } from './grid.ts';

export const PLANE_NAMES = Object.keys(Plane).filter((name) => /^(?!\d|Scratch|Count)/.test(name));
const READINGS = [
  'sureness',
  'ghostArea',
  'contrast',
  'centreX',
  'centreY',
  'coreX',
  'coreY',
  'sharpness',
  'grainX',
  'grainY',
];

/** Weights that take everything for a print, so that the later stages can be tried on any image. */
export const OPEN_MASK = leaning(new Int16Array(SHIPPED.mask.length), 4);

const byName = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

/** The input of the mask's network: its size, and the channels of each cell. */
function cuesOf(kernels, survey) {
  const [columns, rows] = kernels.view(Int32Array, survey.read('cues'), 2);
  const values = kernels.view(Int16Array, survey.read('cues') + MASK_HEADER_BYTES, MASK_CHANNELS * columns * rows);
  const cells = range(columns * rows).map((i) => [...values.subarray(MASK_CHANNELS * i, MASK_CHANNELS * (i + 1))]);
  return { columns, rows, cells };
}

/** A copy of all that the kernels find in an image, by name. `sums` are the kernels' own, over the image. */
export function surveyed(kernels, image, mask = OPEN_MASK) {
  return kernels.scoped(() => {
    const survey = new Survey(loadFrame(kernels, image), mask);
    const grid = createGrid(survey.columns, survey.rows);
    const cells = byName(PLANE_NAMES, (name) => survey.cells(Plane[name]));
    return {
      image,
      mask,
      cues: cuesOf(kernels, survey),
      outline: survey.outline,
      grid,
      cells,
      planes: byName(PLANE_NAMES, (name) => grid.planeOf(cells[name])),
      sums: byName(PLANE_NAMES, (name) => survey.sum(Plane[name])),
      readings: byName(READINGS, (name) => survey.read(name)),
    };
  });
}
