import { BORDER } from '../../assembly/layouts.ts';
import type { Box } from '../image/image.ts';
import { type Frame, frameAt } from './frame.ts';
import type { Kernels } from './kernels.ts';

/** Where a finger lies in its cloud, as assembly/unwrap/unroll.ts lays it out. Lengths are in pixels. */
export interface Unrolling {
  pose: Float32Array;
  rings: Float32Array;
  tolerance: number;
}

/** Points on the unrolled finger. */
export interface FlatCloud {
  readonly kernels: Kernels;
  readonly count: number;
  /** The address of two f32 for each point. */
  readonly address: number;
}

export function unrollPoints(kernels: Kernels, points: Float32Array, { pose, rings, tolerance }: Unrolling): FlatCloud {
  const count = points.length / 3;
  const address = kernels.alloc(8 * count);
  kernels.scoped(() => {
    const [pointsAt, poseAt, ringsAt] = [points, pose, rings].map((values) => kernels.copyIn(values));
    kernels.exports.unrollPoints(pointsAt, count, poseAt, ringsAt, rings.length / 8, tolerance, address);
  });
  return { kernels, count, address };
}

/** Across and along for each point, in pixels. Across is NaN for an outlier. Valid until the next allocation. */
export function placesOf({ kernels, count, address }: FlatCloud): Float32Array {
  return kernels.view(Float32Array, address, 2 * count);
}

export interface Painting {
  /** The part of the unrolled finger to paint. */
  box: Box;
  /** Pixels from a point to the furthest pixel that it colours; at most 12. */
  reach: number;
  /** The intensities that become greys 0 and 255. */
  black: number;
  white: number;
}

export interface Canvas {
  readonly frame: Frame;
  /** Whitens the pixels that no point reached, in `frame` or a frame of its size. */
  whitenGaps(frame: Frame): void;
}

/** The image of the points. Where there are none, it has the brightness of those nearby. */
export function paintPoints(
  flat: FlatCloud,
  intensities: Float32Array,
  { box, reach, black, white }: Painting,
): Canvas {
  const { kernels, count, address } = flat;
  const { allocFrame, splatPoints, fillGaps, resolveGreys, whitenGaps, repeatBorder } = kernels.exports;
  const { x, y, width, height } = box;
  const frame = frameAt(kernels, allocFrame(width, height), width, height);
  const { stride } = frame;
  const planeBytes = 4 * stride * (height + 2 * BORDER);
  const block = kernels.alloc(2 * planeBytes);
  kernels.view(Uint8Array, block, 2 * planeBytes).fill(0);
  const canvas = block + 4 * BORDER * (stride + 1);
  splatPoints(address, kernels.copyIn(intensities), count, x, y, width, height, reach, canvas, stride, planeBytes);
  fillGaps(canvas, planeBytes, width, height, stride);
  resolveGreys(canvas, planeBytes, stride * height, black, 255 / (white - black), frame.pixels);
  repeatBorder(frame.pixels, width, height);
  return { frame, whitenGaps: ({ pixels }) => whitenGaps(canvas, stride * height, pixels) };
}

/** Fades the print in `frame` to white over the last 16 pixels before each edge and hole. */
export function fadeEdges({ kernels, pixels, width, height, stride }: Frame): void {
  kernels.exports.fadeEdges(pixels, width, height, stride);
}
