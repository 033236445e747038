/** What the checks weigh. Lengths and areas are in cells, and a name that starts with `log` is a logarithm above a small floor. */
import {
  SEAM_BREAKS,
  SEAM_DOUBLED,
  SEAM_EXCESSES,
  SEAM_MENDS,
  SEAM_RATIOS,
  SEAM_REPEATS,
  TINT_SIDE,
} from '../../assembly/layouts.ts';
import type { RidgeMeasures } from '../features/ridge-measures.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import type { Rows } from '../kernels/frame.ts';
import { findSeams, wrapAround } from '../kernels/seams.ts';
import { CELL, Plane, type Survey } from '../kernels/survey.ts';
import { ln } from '../math/logarithm.ts';
import type { Evidence } from './checks.ts';

/** What the evidence needs of a capture. */
interface Surveyed {
  rows: Rows;
  ppi: number;
  cellSize: number;
  survey: Survey;
  measures: RidgeMeasures;
  evidence: PrintEvidence;
  locate(column: number, row: number): { x: number; y: number };
}

/** Cells at either end of a print whose rows are not looked at: a card's edge or a line of text may lie there. */
const END_CELLS = 3;

export type PrintEvidence = ReturnType<typeof printEvidence>;

/** The print's texture and shape, beyond the `ridge` measures. None of it changes with a quarter turn. */
export function printEvidence(survey: Survey, measures: RidgeMeasures) {
  const inside = survey.meanOver(Plane.Interior);
  const [cos, sin] = [inside(Plane.FlowCos), inside(Plane.FlowSin)];
  const clear = survey.sum(Plane.Clear, Plane.Interior) + 0.01;
  const padArea = survey.sum(Plane.Pad);
  const masked = survey.sum(Plane.Mask);
  const around = survey.sum(Plane.Level) - survey.sum(Plane.Level, Plane.Mask);
  const { edges, reaches } = survey.outline;
  const [across, along] = [0, 2].map((side) => Math.min(reaches[side], reaches[side + 1]));
  const [x, y] = [survey.read('coreX') - survey.read('centreX'), survey.read('coreY') - survey.read('centreY')];
  return {
    /** The mean distance between clear ridges, in the survey's pixels. */
    period: (CELL * clear) / (survey.sum(Plane.Clear, Plane.Interior, Plane.Frequency) + 0.001),
    padArea,
    logPad: ln(3 + padArea),
    logMask: ln(3 + masked),
    /** The amplitude outside the mask against the print's. Where the mask has picked part of a pattern, it is about 1. */
    logLevelAround: ln(0.1 + Math.min(2, Math.max(0, around) / (20 + survey.columns * survey.rows - masked))),
    logSureness: ln(1 + survey.read('sureness')),
    logFrame: ln(3 + survey.columns * survey.rows),
    logClear: ln(1 + clear),
    logContrast: ln(1 + measures.contrast),
    logSharpness: ln(0.05 + measures.sharpness),
    logGrain: ln(0.1 + Math.min(measures.grainX, measures.grainY)),
    logGhost: ln(3 + survey.read('ghostArea')),
    logEndings: ln(0.002 + inside(Plane.Minutiae)),
    logBreaks: ln(0.002 + Math.abs(inside(Plane.Breaks))),
    straightness: Math.sqrt(cos * cos + sin * sin),
    circling: survey.read('circling'),
    logNearestEnd: ln(1 + Math.min(across, along)),
    logNextEnd: ln(1 + Math.max(across, along)),
    logCoreOffset: ln(1 + Math.sqrt(x * x + y * y)),
    /** How much more of the print one edge cuts than the edge across from it. */
    logCut: ln(3 + Math.max(Math.abs(edges[0] - edges[1]), Math.abs(edges[2] - edges[3]))),
  };
}

/** How the caller's own rows follow one another, down the middle of the print. */
export function rowEvidence(capture: Surveyed): Evidence {
  const { survey, measures, evidence } = capture;
  const { firstRow, lastRow } = survey.outline;
  const top = capture.locate(survey.read('centreX') + 0.5, firstRow + END_CELLS);
  const step = Math.max(1, Math.round(capture.ppi / WORKING_PPI));
  const seams = findSeams(capture.rows, top.x, top.y, capture.locate(0, lastRow + 1 - END_CELLS).y, step);
  return {
    logRepeats: ln(3 + seams(SEAM_REPEATS)),
    doubled: seams(SEAM_DOUBLED),
    firstMend: seams(SEAM_MENDS),
    secondMend: seams(SEAM_MENDS, 1),
    secondBreak: seams(SEAM_BREAKS, 1),
    wrap: firstRow === 0 || lastRow === survey.rows - 1 ? wrapAround(capture.rows, step) : 0,
    logFourthSeam: ln(1 + seams(SEAM_RATIOS, 3)),
    logFourthExcess: ln(0.3 + seams(SEAM_EXCESSES, 3) / (1 + measures.contrast)),
    /** A sweep's slices make the grain down the image greater than that across it. */
    logRowGrain: ln(0.1 + measures.grainY) - ln(0.1 + measures.grainX),
    logGrain: evidence.logGrain,
  };
}

/** How red a colour picture is between the print's ridges, and beside the print. */
export function colourEvidence(capture: Surveyed, tints: Uint8Array): Evidence {
  const { survey, evidence, rows, cellSize } = capture;
  const pad = survey.cells(Plane.Pad);
  const corner = capture.locate(0, 0);
  const [totals, counts] = [
    [0, 0],
    [0, 0],
  ];
  for (const [place, tint] of tints.entries()) {
    const column = Math.floor(((((place % TINT_SIDE) + 0.5) * rows.width) / TINT_SIDE - corner.x) / cellSize);
    const row = Math.floor((((Math.floor(place / TINT_SIDE) + 0.5) * rows.height) / TINT_SIDE - corner.y) / cellSize);
    const on = Number(column >= 0 && column < survey.columns && pad[row * survey.columns + column] > 0.5);
    totals[on] += tint / 255;
    counts[on]++;
  }
  const tint = totals[1] / Math.max(1, counts[1]);
  // With next to nothing beside the print, there is no difference to see.
  return { tint, tintStep: (counts[0] * tint - totals[0]) / (counts[0] + 10), logContrast: evidence.logContrast };
}
