import type { BmpLayout } from '../../kernels/bmp.ts';
import type { Density } from '../codec.ts';
import { Cursor } from '../cursor.ts';
import { densityOf, INCHES } from '../density.ts';
import { damaged, truncated, unsupported } from '../faults.ts';
import type { Budget } from '../limits.ts';

export const BMP = 'the BMP file';
const INFO_HEADER_BYTES = 40;
/** A header of this length or more has a mask for alpha. */
const ALPHA_HEADER_BYTES = 56;
const [PLAIN, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS] = [0, 1, 2, 3, 6];
const EMBEDDED: Record<number, string> = { 4: 'an embedded JPEG file', 5: 'an embedded PNG file' };
/** Five bits for each colour. */
const PLAIN_16_MASKS = [0x7c00, 0x03e0, 0x001f, 0];
const FILE_HEADER_BYTES = 14;
const DEPTHS: Record<number, number[]> = {
  [PLAIN]: [1, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [BIT_FIELDS]: [16, 32],
  [ALPHA_BIT_FIELDS]: [16, 32],
};

export interface Header extends BmpLayout {
  /** The pixels, as the file holds them. */
  stored: Uint8Array;
  hasRuns: boolean;
  density?: Density;
  /** RGBA for each index, up to 8 bits. */
  palette?: Uint8Array;
  /** Of red, green, blue and alpha, unless each colour is a plain byte. */
  masks?: number[];
}

/** The file has blue, green, red and a spare byte for each index. */
function readPalette(file: Cursor, colours: number): Uint8Array {
  const stored = file.take(4 * colours);
  const palette = new Uint8Array(stored.length).fill(255);
  for (let at = 0; at < stored.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) palette[at + channel] = stored[at + 2 - channel];
  }
  return palette;
}

/** They follow the shortest header, and are part of the longer ones. */
function readMasks(file: Cursor, hasAlpha: boolean): number[] {
  file.seek(FILE_HEADER_BYTES + INFO_HEADER_BYTES);
  return [file.uint(4), file.uint(4), file.uint(4), hasAlpha ? file.uint(4) : 0];
}

/** The header of a file that is long enough for its pixels. */
export function readHeader(bytes: Uint8Array, budget: Budget): Header {
  const file = new Cursor(bytes, BMP, true).skip(10);
  const [offset, headerBytes] = [file.uint(4), file.uint(4)];
  if (headerBytes < INFO_HEADER_BYTES) throw unsupported(BMP, 'an OS/2 header');
  const [width, rows] = [file.uint(4), file.uint(4) | 0];
  const height = Math.abs(rows);
  budget.spend(width, height);
  const [bits, compression, codedBytes] = [file.skip(2).uint(2), file.uint(4), file.uint(4)];
  if (!DEPTHS[compression]?.includes(bits)) {
    throw unsupported(BMP, EMBEDDED[compression] ?? `compression ${compression} at ${bits} bits`);
  }
  const density = densityOf(file.uint(4), file.uint(4), INCHES.metre);
  const colours = bits > 8 ? 0 : file.uint(4) || 2 ** bits;
  if (colours > 256) throw damaged(BMP, `expected at most 256 colours, but got ${colours}`);
  file.seek(FILE_HEADER_BYTES + headerBytes);
  const palette = colours ? readPalette(file, colours) : undefined;
  if (offset < file.at) {
    throw damaged(BMP, `expected its pixels to start at byte ${file.at} or later, but got ${offset}`);
  }
  const hasAlpha = compression === ALPHA_BIT_FIELDS || headerBytes >= ALPHA_HEADER_BYTES;
  const masks = compression >= BIT_FIELDS ? readMasks(file, hasAlpha) : bits === 16 ? PLAIN_16_MASKS : undefined;

  const rowBits = width * bits;
  const plainBytes = 4 * Math.ceil(rowBits / 32) * (height - 1) + Math.ceil(rowBits / 8);
  const hasRuns = compression === RLE8 || compression === RLE4;
  // Some writers leave the length of the runs at 0.
  const end = offset + (hasRuns ? codedBytes || Math.max(2, bytes.length - offset) : plainBytes);
  if (end > bytes.length) throw truncated(BMP, end, bytes.length);
  const stored = bytes.subarray(offset, end);
  return { width, height, topDown: rows < 0, bits, stored, hasRuns, density, palette, masks };
}
