import { RidgescoreError } from '../error.ts';
import { checkSize } from './limits.ts';
import { checkPpi, type PpiSource } from './resolution.ts';

/** Pixels row by row, one byte each (grey) or four (RGBA), so a canvas's `ImageData` is one. */
export interface Image {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
  /** Pixels per inch. 500 is assumed without it. */
  ppi?: number;
  /** Set by `decode`. A `ppi` without it is the caller's, and is never overruled. */
  ppiSource?: PpiSource;
  /** Set by `decode` for a tag that editors write by default, such as 300. It counts only if the ridges bear it out. */
  doubtfulPpi?: number;
  /** Set by `decode` on the greys of a colour picture: how red it was, place by place, which shows a photograph of skin. */
  tints?: Uint8Array;
}

/** An image, or a Jimp image, which keeps its pixels in `bitmap`. */
export type ImageInput = Image | ({ bitmap: Image } & Pick<Image, 'ppi' | 'ppiSource'>);

export interface GreyImage extends Image {
  data: Uint8Array;
}

/** A rectangle in pixels, from the top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function invalid(message: string): RidgescoreError {
  return new RidgescoreError('invalid-image', message);
}

/** The image that a caller gave, once it is known to be one within the limits. */
export function imageOf(input: ImageInput): Image {
  const { bitmap, ppi, ppiSource } = Object(input);
  const image = bitmap?.data
    ? { data: bitmap.data, width: bitmap.width, height: bitmap.height, ppi, ppiSource }
    : input;
  checkImage(image);
  return image;
}

/** Throws unless `image` is an image within the limits. */
export function checkImage(image: unknown): asserts image is Image {
  const { data, width, height, ppi, error } = Object(image);
  if (error instanceof RidgescoreError) throw error;
  if (!ArrayBuffer.isView(data) || (data as Uint8Array).BYTES_PER_ELEMENT !== 1) {
    const came = (data ?? image)?.constructor?.name ?? String(image);
    throw invalid(`expected { data, width, height } with a Uint8Array of pixels, but got ${came}; decode a file first`);
  }
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw invalid(`expected a width and height that are positive integers, but got ${width} and ${height}`);
  }
  checkSize(width, height);
  const pixels = width * height;
  if (data.byteLength === 0)
    throw invalid('expected pixels, but the buffer is empty, or was transferred and is detached');
  if (data.byteLength !== pixels && data.byteLength !== 4 * pixels) {
    throw invalid(
      `expected ${pixels} bytes (grey) or ${4 * pixels} (RGBA) for ${width}x${height}, but got ${data.byteLength}`,
    );
  }
  if (ppi !== undefined) checkPpi(ppi);
}
