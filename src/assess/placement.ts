/** Which way a finger should move. Whether its placing rules a capture out is the check `misplaced`. */
import type { SurveyedCapture } from './capture.ts';
import type { Hint } from './hints.ts';

/** In cells: 75 mm², less than half of a usual flat print. */
const SMALL_AREA = 450;
/** An oval that touches every edge fills 79% of an image, so a finger that fills this share covers the sensor. */
const COVERED = 0.7;
/** A print is off centre if its middle lies in this outer share of the image, and the edge cuts it. */
const OUTER = 0.34;
/** A whole print is longer than it is wide, so its middle is this many of its mean radii from any edge that it clears. */
const CLEARANCE = 1.1;
/** Cells, 5 mm. A whole print's round end touches an edge over less. */
export const CUT = 12;

/** Cells, 8 mm: half the width of a usual flat print. */
const NARROW = 20;

/** The remedy for a print that leaves the image at the left, the right, the top and the bottom. */
export const MOVES: readonly Hint[] = ['move-right', 'move-left', 'move-down', 'move-up'];

export function isSmall({ evidence }: SurveyedCapture): boolean {
  return evidence.padArea < SMALL_AREA;
}

function coversSensor({ evidence, rows, cellSize }: SurveyedCapture): boolean {
  return evidence.padArea * cellSize * cellSize >= COVERED * rows.width * rows.height;
}

/** Whether the finger fills a sensor that is too small or too narrow to show more, wherever it lay. */
export function outgrowsSensor(capture: SurveyedCapture): boolean {
  const { rows, content, cellSize, survey } = capture;
  const spans = (axis: 'width' | 'height', side: number): boolean =>
    rows[axis] < NARROW * cellSize &&
    rows[axis] - content[axis] < cellSize &&
    Math.min(survey.outline.edges[side], survey.outline.edges[side + 1]) >= CUT;
  return spans('width', 0) || spans('height', 2) || (isSmall(capture) && coversSensor(capture));
}

/** Toward the middle of the sensor, for a print that lies well off it. */
export function movesToMiddle(capture: SurveyedCapture): Hint[] {
  const { survey, rows, measures, cellSize } = capture;
  const { x, y } = capture.locate(survey.read('centreX') + 0.5, survey.read('centreY') + 0.5);
  const reach = CLEARANCE * cellSize * Math.sqrt(measures.area / Math.PI);
  return [x, rows.width - x, y, rows.height - y]
    .map((gap, side) => ({ gap, side, share: gap / (side < 2 ? rows.width : rows.height) }))
    .filter(({ gap, share }) => gap < reach && share < OUTER)
    .sort((a, b) => a.share - b.share)
    .map(({ side }) => MOVES[side]);
}

/** Away from the edge that cuts most off the print, if one does. */
export function moveFromCut({ survey, rows, content, cellSize }: SurveyedCapture): Hint | undefined {
  const margins = [
    content.x,
    rows.width - content.x - content.width,
    content.y,
    rows.height - content.y - content.height,
  ];
  const excesses = survey.outline.edges.map((length, side, edges) =>
    margins[side] < cellSize ? length - edges[side ^ 1] : 0,
  );
  const most = Math.max(...excesses);
  return most >= CUT ? MOVES[excesses.indexOf(most)] : undefined;
}
