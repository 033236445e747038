import { ColorType, type EncodeOptions, encode } from '@jimp/pngjs';
import type { GreyImage } from '../image/image.ts';

const METRES_PER_INCH = 0.0254;
/** Trying all five filters on each row takes twice as long, and makes a print under 2% smaller. */
const PAETH_FILTER = 4;

/** An 8-bit grey PNG file, with no resolution tag unless `options` give one. */
export function greyPng({ data, width, height }: GreyImage, options: EncodeOptions = {}): Uint8Array {
  // The library takes only RGBA.
  const rgba = new Uint32Array(data.length);
  for (let i = 0; i < data.length; i++) rgba[i] = data[i] * 0x010101 + 0xff000000;
  const picture = { data: new Uint8Array(rgba.buffer), width, height };
  return encode(picture, { colorType: ColorType.GRAYSCALE, bitDepth: 8, ...options });
}

export function writePng(image: GreyImage, ppi: number | undefined): Uint8Array<ArrayBuffer> {
  const perMetre = ppi && Math.round(ppi / METRES_PER_INCH);
  const physical = perMetre ? ({ x: perMetre, y: perMetre, unit: 'meter' } as const) : undefined;
  return new Uint8Array(greyPng(image, { physical, filterType: PAETH_FILTER }));
}
