import { LABATI_BLOCK as BLOCK } from '../../assembly/layouts.ts';
import type { Box } from '../image/image.ts';
import { cos, sin } from '../math/angles.ts';
import type { Frame } from './frame.ts';
import { GABOR_UNIT, gaborTaps, USUAL_SIGMA } from './gabor-taps.ts';

/** The angles of `gaborDeviations`, in degrees. The filter at 0 answers to level ridges. */
export const GABOR_ANGLES = [-45, 0, 45, 90] as const;

/** The part of a frame that holds ridges. */
export interface Region {
  readonly frame: Frame;
  /** The address of a byte for each block, row by row. */
  readonly mask: number;
  /** The bounding box, which is empty where the region is. */
  readonly box: Box;
  /** That of the ellipse with the same second moments: 0 for a disc, and near 1 for a line. */
  readonly eccentricity: number;
}

export interface Grid {
  rows: number;
  columns: number;
}

function eccentricityOf([count, x, y, xx, yy, xy]: Float64Array): number {
  // A block is a square, not a point, and has the variance 1/12 of its own.
  const across = xx / count - (x / count) ** 2 + 1 / 12;
  const down = yy / count - (y / count) ** 2 + 1 / 12;
  const gap = Math.sqrt((across - down) ** 2 + 4 * (xy / count - (x * y) / count ** 2) ** 2);
  return Math.sqrt((2 * gap) / (across + down + gap));
}

/** The blocks whose greys have a standard deviation over `threshold`. */
export function findRegion(frame: Frame, threshold: number): Region {
  const { kernels, pixels, stride, width, height } = frame;
  const { segmentBlocks, regionMoments } = kernels.exports;
  const columns = Math.ceil(width / BLOCK);
  const rows = Math.ceil(height / BLOCK);
  const mask = kernels.alloc(columns * rows);
  const at = kernels.alloc(80);
  segmentBlocks(pixels, stride, columns, rows, threshold, mask);
  regionMoments(mask, columns, rows, at);
  const moments = kernels.view(Float64Array, at, 10);
  const [left, top, right, bottom, count] = moments;
  if (count === 0) return { frame, mask, box: { x: 0, y: 0, width: 0, height: 0 }, eccentricity: 0 };
  const [x, y] = [BLOCK * left, BLOCK * top];
  const box = {
    x,
    y,
    width: Math.min(width, BLOCK * (right + 1)) - x,
    height: Math.min(height, BLOCK * (bottom + 1)) - y,
  };
  return { frame, mask, box, eccentricity: eccentricityOf(moments.subarray(4)) };
}

/** The cells of a grid over `box`, row by row. */
function cellsOf({ x, y, width, height }: Box, { rows, columns }: Grid): Box[] {
  const cells: Box[] = [];
  for (let row = 0; row < rows; row++) {
    const top = Math.floor((height * row) / rows);
    const bottom = Math.floor((height * (row + 1)) / rows);
    for (let column = 0; column < columns; column++) {
      const left = Math.floor((width * column) / columns);
      const right = Math.floor((width * (column + 1)) / columns);
      cells.push({ x: x + left, y: y + top, width: right - left, height: bottom - top });
    }
  }
  return cells;
}

/** For each cell, the mean absolute deviation of the Gabor response at each of `GABOR_ANGLES`, in grey levels. */
export function gaborDeviations(
  { kernels, pixels, stride }: Frame,
  box: Box,
  grid: Grid,
  sigma: number = USUAL_SIGMA,
): number[][] {
  const { gaborResponses, meanDeviations } = kernels.exports;
  const samples = { x: 0, y: 0, width: Math.ceil(box.width / 2), height: Math.ceil(box.height / 2) };
  const { down, across } = gaborTaps(sigma);
  const corner = pixels + box.y * stride + box.x;
  const [downAt, acrossAt, at] = [kernels.copyIn(down), kernels.copyIn(across), kernels.alloc(16)];
  const responses = gaborResponses(corner, stride, samples.width, samples.height, downAt, acrossAt);
  const result = kernels.view(Float32Array, at, 4);
  return cellsOf(samples, grid).map(({ x, y, width, height }) => {
    meanDeviations(responses + 16 * (y * samples.width + x), 16 * samples.width, width, height, at);
    return GABOR_ANGLES.map((_, lane) => result[lane] * GABOR_UNIT);
  });
}

/** For each cell, the summed gradient magnitude of the region's pixels in each of `bins` directions from 0 to 180 degrees. */
export function gradientHistograms({ frame, mask, box }: Region, grid: Grid, bins: number): number[][] {
  const { kernels, pixels, stride } = frame;
  const { gradientHistogram } = kernels.exports;
  const normals = new Int16Array(2 * (bins - 1));
  for (let edge = 1; edge < bins; edge++) {
    normals[2 * edge - 2] = Math.round(-0x7fff * sin((Math.PI * edge) / bins));
    // The nudge settles cos 60°, which is a tie that the last bit would decide.
    normals[2 * edge - 1] = Math.round(0x7fff * cos((Math.PI * edge) / bins) + 1e-6);
  }
  const edges = kernels.copyIn(normals);
  const at = kernels.alloc(8 * bins);
  const histogram = kernels.view(Float64Array, at, bins);
  const maskColumns = Math.ceil(frame.width / BLOCK);
  return cellsOf(box, grid).map(({ x, y, width, height }) => {
    histogram.fill(0);
    gradientHistogram(pixels, stride, mask, maskColumns, x, y, x + width, y + height, edges, bins - 1, at);
    return Array.from(histogram);
  });
}
