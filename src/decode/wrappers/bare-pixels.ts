import type { Part } from '../codec.ts';
import { fitsRaw, type RawFormat, rawPart } from '../raw.ts';
import { fingerPart } from '../records/finger.ts';
import type { Facts } from './facts.ts';

const GREY_BITS = [8, 16, 4];
const COLOUR_DEPTHS = [24, 32];

/** Bytes with no signature as an image, if they fit the caller's size or the wrapper's. Their number tells the depth. */
export function barePixels(data: Uint8Array, { width, height }: Facts, raw: RawFormat | undefined): Part | undefined {
  if (raw && fitsRaw(data.length, raw)) return rawPart(data, raw);
  if (!width || !height) return undefined;
  // With an offset of 0, a few bytes may follow the pixels.
  const grey = GREY_BITS.map((bits) => ({ width, height, bits, offset: 0 })).find((size) => fitsRaw(data.length, size));
  if (grey) return rawPart(data, grey);
  const depth = COLOUR_DEPTHS.find((bits) => 8 * data.length === width * height * bits);
  return depth ? fingerPart({ width, height, depth, storage: 'bytes', data }) : undefined;
}
