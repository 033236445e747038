import { ColorType, encode } from '@jimp/pngjs';
import type { Image } from '../../src/image/image.ts';

/** An RGBA picture as a camera's program saves it, for tests and benchmarks. */
export function colourPng({ data, width, height }: Image): Uint8Array {
  return encode(
    { data: Uint8Array.from(data), width, height },
    { colorType: ColorType.COLOR, deflateLevel: 1, filterType: 1 },
  );
}
