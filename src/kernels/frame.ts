import { TINT_SIDE } from '../../assembly/layouts.ts';
import type { Box, GreyImage, Image } from '../image/image.ts';
import { checkSize, MAX_PIXELS } from '../image/limits.ts';
import type { Kernels } from './kernels.ts';

/** Grey rows in the kernels' memory. */
export interface Rows {
  readonly kernels: Kernels;
  /** The address of pixel (0, 0). */
  readonly pixels: number;
  readonly width: number;
  readonly height: number;
  /** Bytes from one row to the next. */
  readonly stride: number;
}

/** Rows whose outer pixels are repeated for 16 pixels on every side. */
export type Frame = Rows;

/** The frame that a kernel made at `pixels`. */
export function frameAt(kernels: Kernels, pixels: number, width: number, height: number): Frame {
  return { kernels, pixels, width, height, stride: kernels.exports.frameStride(width) };
}

/** Turns a block of RGBA pixels into greys, in place. Gives their tints, if they have any. */
export function dropColours(kernels: Kernels, block: number, width: number, height: number): Uint8Array | undefined {
  const tints = kernels.alloc(TINT_SIDE * TINT_SIDE);
  const tinted = kernels.exports.sampleTints(block, width, height, tints);
  kernels.exports.greyFromRgba(block, width * height);
  return tinted ? kernels.view(Uint8Array, tints, TINT_SIDE * TINT_SIDE).slice() : undefined;
}

/** Copies grey or RGBA pixels into the kernels. */
export function loadRows(kernels: Kernels, { data, width, height, tints }: Image): Rows & Pick<Image, 'tints'> {
  const pixels = kernels.copyIn(data);
  if (data.length > width * height) tints = dropColours(kernels, pixels, width, height);
  return { kernels, pixels, width, height, stride: width, tints };
}

/** The part of `rows` inside `box`, in place. */
export function part({ kernels, pixels, stride }: Rows, { x, y, width, height }: Box): Rows {
  return { kernels, pixels: pixels + y * stride + x, width, height, stride };
}

/** What is left of `rows` without the lines on its edges that have one grey or repeat their neighbour. */
export function contentBox({ kernels, pixels, width, height, stride }: Rows): Box {
  const at = kernels.alloc(16);
  kernels.exports.trim(pixels, width, height, stride, at);
  const box = kernels.view(Int32Array, at, 4);
  return { x: box[0], y: box[1], width: box[2], height: box[3] };
}

/** A new frame of `rows`, resampled by `scale`. */
export function scaledFrame({ kernels, pixels, width, height, stride }: Rows, scale = 1): Frame {
  const { frameFromGrey, resample } = kernels.exports;
  const toWidth = Math.max(1, Math.round(width * scale));
  const toHeight = Math.max(1, Math.round(height * scale));
  checkSize(toWidth, toHeight, MAX_PIXELS, 'at 500 ppi the image');
  const made =
    toWidth === width && toHeight === height
      ? frameFromGrey(pixels, width, height, stride)
      : resample(pixels, width, height, stride, toWidth, toHeight);
  return frameAt(kernels, made, toWidth, toHeight);
}

export function loadFrame(kernels: Kernels, image: Image, scale = 1): Frame {
  return scaledFrame(loadRows(kernels, image), scale);
}

export function cropFrame(frame: Frame, box: Box): Frame {
  return scaledFrame(part(frame, box));
}

/** Copies rows out of the kernels. */
export function readFrame({ kernels, pixels, width, height, stride }: Rows): GreyImage {
  const rows = kernels.view(Uint8Array, pixels, (height - 1) * stride + width);
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) data.set(rows.subarray(y * stride, y * stride + width), y * width);
  return { data, width, height };
}
