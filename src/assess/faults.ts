/** What is wrong with a capture of one finger. The limits were set on the shared sets of folds 1, 3 and 5. */
import { ln } from '../math/logarithm.ts';
import type { SurveyedCapture } from './capture.ts';
import type { Hint } from './hints.ts';

/** In cells: 75 mm², less than half of a usual flat print. */
const MIN_AREA = 450;
/** The ridges' root mean square, in greys. A usual print has 35. */
const MIN_CONTRAST = 14;
/** On the scale of the `residue` measure: about one good print in twenty has more. */
const MAX_RESIDUE = 0.7;
/** A print is misplaced if its middle is this share of the image away from the image's, and the edge cuts it. */
const MAX_OFFSET = 0.16;
/** A whole print's middle is at least this many of its mean radii from the edge. */
const CLEARANCE = 1.1;

function placementHints(capture: SurveyedCapture): Hint[] {
  const { survey, rows, measures, cellSize } = capture;
  const { x, y } = capture.locate(survey.read('centreX') + 0.5, survey.read('centreY') + 0.5);
  const reach = CLEARANCE * cellSize * Math.sqrt(measures.area / Math.PI);
  const gaps: [Hint, number, number][] = [
    ['move-right', x, rows.width],
    ['move-left', rows.width - x, rows.width],
    ['move-down', y, rows.height],
    ['move-up', rows.height - y, rows.height],
  ];
  return gaps
    .filter(([, gap, side]) => gap < Math.min(reach, (0.5 - MAX_OFFSET) * side))
    .sort((a, b) => a[1] / a[2] - b[1] / b[2])
    .map(([hint]) => hint);
}

/** The hints that the evidence supports, the most useful first. */
export function findFaults(capture: SurveyedCapture): Hint[] {
  const { area, contrast, skew, blotches, patches, purity, narrowness, sharpness, grainX, grainY, residue } =
    capture.measures;
  // Blur takes the fine detail, and weakens the ridges against the shading around them.
  const blurred = blotches - 3 * ln(0.05 + sharpness) > 1.65;
  // A sweep's slices leave seams between rows, or the ridges break up into grain at full contrast.
  const coarse = (grainY > 3.4 && grainY > 1.7 * grainX) || grainX * contrast > 325;
  // Moisture thins the valleys and fills them in patches.
  const wet = skew + 5 * patches - 2 * purity > 0.2;
  // Dry ridges are thin, broken and speckled.
  const dry = skew < 0.4 && purity + narrowness + 0.1 * skew - 0.12 * ln(0.1 + grainX) < 1.235;
  const hints = placementHints(capture);
  if (area < MIN_AREA) hints.push('too-small');
  if (blurred) hints.push('blurred');
  if (coarse) hints.push('coarse');
  if (wet && !blurred) hints.push('too-wet');
  if (dry && !(wet || blurred || coarse)) hints.push('too-dry');
  if (contrast < MIN_CONTRAST) hints.push('low-contrast');
  if (residue > MAX_RESIDUE) hints.push('residue');
  return hints;
}
