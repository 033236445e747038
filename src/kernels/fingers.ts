/** The kernels that find fingers in a survey. Places are in cells, from the centre of the first. */
import { PEAK_FIELDS, STEP, SUM_FIELDS } from '../../assembly/fingers/layout.ts';
import type { GreyImage } from '../image/image.ts';
import { type Rows, readFrame, scaledFrame } from './frame.ts';
import { Plane, type Survey } from './survey.ts';

/** Where less than about this share has ridges, their directions say little. */
const FEW_RIDGES = 0.05;

interface Place {
  x: number;
  y: number;
}

export interface Peak extends Place {
  /** How far it is from the pad's edge. */
  depth: number;
  circling: number;
}

/** A centre, and the variances and covariance about it. */
export interface Ellipse extends Place {
  xx: number;
  xy: number;
  yy: number;
}

/** One ellipse's share of the pad. */
export interface Patch extends Ellipse {
  area: number;
  /** How well, and how widely, the ridges circle a place near its middle. */
  core: number;
  /** Its outermost cells: left, top, right and bottom. */
  bounds: number[];
  /** From 0, where the ridges turn every way or there are none, to 1. */
  straightness: number;
}

export function findPeaks({ exports, frame }: Survey): Peak[] {
  const first = exports.findPeaks();
  const fields = frame.kernels.view(Float32Array, first, (exports.mark() - first) / 4);
  const peaks: Peak[] = [];
  for (let at = 0; at < fields.length; at += PEAK_FIELDS) {
    peaks.push({ x: fields[at], y: fields[at + 1], depth: fields[at + 2], circling: fields[at + 3] });
  }
  return peaks;
}

/** After `findPeaks`: the least depth in the pad on the line between two places, against the lesser of their own. */
export function neckOf(survey: Survey, a: Place, b: Place): number {
  const pitch = survey.read('pitch') / 4;
  const depths = survey.frame.kernels.view(Float32Array, survey.exports.planeAt(Plane.ScratchA), survey.rows * pitch);
  const depthAt = (x: number, y: number): number =>
    depths[STEP * (Math.round(y / STEP) * pitch + Math.round(x / STEP))];
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y)) / STEP;
  const ends = Math.min(depthAt(a.x, a.y), depthAt(b.x, b.y));
  let least = ends;
  for (let i = 1; i < steps && least > 0; i++) {
    least = Math.min(least, depthAt(a.x + ((b.x - a.x) * i) / steps, a.y + ((b.y - a.y) * i) / steps));
  }
  return least / (ends || 1);
}

function packed(ellipses: Ellipse[]): Float32Array {
  return new Float32Array(
    ellipses.flatMap(({ x, y, xx, xy, yy }) => [x, y, ...[yy, -2 * xy, xx].map((term) => term / (xx * yy - xy * xy))]),
  );
}

/** Gives each cell of the pad to the nearest ellipse, and measures what each then has. */
export function claimCells(survey: Survey, ellipses: Ellipse[]): Patch[] {
  const { kernels } = survey.frame;
  const first = survey.exports.claimCells(kernels.copyIn(packed(ellipses)), ellipses.length);
  return ellipses.map(({ x, y }, k) => {
    const sums = kernels.view(Float32Array, first + 4 * SUM_FIELDS * k, SUM_FIELDS);
    const [, dx, dy, , xx, xy, yy, , ridged, cos, sin] = sums.map((sum) => sum / (sums[0] || 1));
    return {
      core: Math.sqrt(sums[3]),
      x: x + dx,
      y: y + dy,
      // A cell has a width of its own, so no ellipse is ever flat.
      xx: xx - dx * dx + 1,
      xy: xy - dx * dy,
      yy: yy - dy * dy + 1,
      area: STEP * STEP * sums[0],
      bounds: [x - sums[12], y - sums[13], x + sums[14], y + sums[15]],
      straightness: Math.sqrt(cos * cos + sin * sin) / (ridged + FEW_RIDGES),
    };
  });
}

/** A copy of `rows` in which all that is nearer to another ellipse than to `own` is `grey`. */
export function withoutNeighbours(
  rows: Rows,
  ellipses: Ellipse[],
  own: number,
  [column, row, cellsPerPixel]: number[],
  grey: number,
): GreyImage {
  const { kernels, width, height } = rows;
  return kernels.scoped(() => {
    const frame = scaledFrame(rows);
    const { pixels, stride } = frame;
    const all = kernels.copyIn(packed(ellipses));
    const { clearNeighbours } = kernels.exports;
    clearNeighbours(pixels, width, height, stride, all, ellipses.length, own, column, row, cellsPerPixel, grey);
    return readFrame(frame);
  });
}
