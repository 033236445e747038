// NIST's IHead: what NBIS's decoders write by default. Its header is fields of decimal text, padded with zero bytes.
import type { Part } from '../codec.ts';
import { Cursor } from '../cursor.ts';
import { unsupported } from '../faults.ts';
import { fingerPart } from './finger.ts';

const IHEAD = 'the IHead file';
const NUMBER_BYTES = 8;
/** The header's own length, a name of 80 bytes and a date of 26. */
const WIDTH_AT = NUMBER_BYTES + 80 + 26;
/** Four flags, each "1" for signed samples, columns first, bottom first and right first. */
const FLAGS_AT = 196;
const PIXELS_AT = NUMBER_BYTES + 288;
const COMPRESSIONS: Record<number, string> = {
  1: 'CCITT Group 3',
  2: 'CCITT Group 4',
  5: 'run-length',
  6: "NIST's old lossless JPEG",
  7: "Special Database 14's WSQ",
};

export function iheadParts(bytes: Uint8Array): Part[] {
  const file = new Cursor(bytes, IHEAD).skip(WIDTH_AT);
  const number = (): number => Number.parseInt(file.text(NUMBER_BYTES), 10) || 0;
  const [width, height, depth, ppi, compression] = [number(), number(), number(), number(), number()];
  if (compression !== 0) throw unsupported(IHEAD, `${COMPRESSIONS[compression] ?? 'an unknown'} compression`);
  if (depth !== 8 && depth !== 24) throw unsupported(IHEAD, `a depth of ${depth} bits`);
  if (file.seek(FLAGS_AT).text(4).includes('1')) throw unsupported(IHEAD, 'signed samples or a turned scan order');
  // A size below zero must not move the cursor back: the part refuses it.
  const data = file.seek(PIXELS_AT).take(Math.max(0, (width * height * depth) / 8));
  return [fingerPart({ density: [ppi, ppi], width, height, depth, storage: 'bytes', data })];
}
