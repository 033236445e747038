import { Plane } from '../kernels/survey.ts';
import { atan2 } from '../math/angles.ts';
import type { Maps } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';

/** Marks the cells that have print on all four sides, as a blot in its middle does. */
function fillHoles(cells: Uint8Array, columns: number): Uint8Array {
  const [first, last] = [new Int32Array(columns).fill(cells.length), new Int32Array(columns)];
  for (const [i, on] of cells.entries()) {
    if (on) [first[i % columns], last[i % columns]] = [Math.min(first[i % columns], i), i];
  }
  for (let start = 0; start < cells.length; start += columns) {
    const row = cells.subarray(start, start + columns);
    for (let x = row.indexOf(1), end = row.lastIndexOf(1); x < end; x++) {
      if (first[x] < start + x && start + x < last[x]) row[x] = 1;
    }
  }
  return cells;
}

/** The cells behind a capture's score. Without a print they are all off it. */
export function mapsOf(capture: SurveyedCapture): Maps {
  const { survey, cellSize, holdsPrint } = capture;
  const [share, pad, cos, sin, traceable, clear, pristine] = [
    Plane.Foreground,
    Plane.Pad,
    Plane.FlowCos,
    Plane.FlowSin,
    Plane.Traceable,
    Plane.Clear,
    Plane.Pristine,
  ].map((plane) => survey.cells(plane));
  // A flooded or smudged part has no ridges, but lies on the pad.
  const foreground = fillHoles(
    new Uint8Array(share.map((value, i) => Number(holdsPrint && Math.max(value, pad[i]) > 0.5))),
    survey.columns,
  );
  return {
    ...capture.locate(0, 0),
    cellSize,
    columns: survey.columns,
    rows: survey.rows,
    foreground,
    // The flow holds twice the angle of the ridges' normal.
    orientation: cos.map((_, i) => (atan2(sin[i], cos[i]) + Math.PI) / 2),
    quality: traceable.map((_, i) => (foreground[i] * (traceable[i] + clear[i] + pristine[i])) / 3),
    ...(holdsPrint && { core: capture.locate(survey.read('coreX') + 0.5, survey.read('coreY') + 0.5) }),
  };
}
