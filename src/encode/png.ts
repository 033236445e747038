import { ColorType, type EncodeOptions, encode } from '@jimp/pngjs';
import type { GreyImage } from '../image/image.ts';

/** An 8-bit grey PNG file, with no resolution tag unless `options` give one. */
export function greyPng({ data, width, height }: GreyImage, options: EncodeOptions = {}): Uint8Array {
  const rgba = new Uint8Array(4 * data.length).fill(255);
  for (let i = 0; i < data.length; i++) rgba[4 * i] = rgba[4 * i + 1] = rgba[4 * i + 2] = data[i];
  return encode({ data: rgba, width, height }, { colorType: ColorType.GRAYSCALE, bitDepth: 8, ...options });
}
