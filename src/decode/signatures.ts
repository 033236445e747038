import { RidgescoreError } from '../error.ts';
import { characters } from './cursor.ts';
import type { Encoding } from './entry.ts';

export type Format = Exclude<Encoding, 'none'> | 'iso19794-4' | 'ansi-nist' | 'dg3' | 'ihead';

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: signatures are binary
const SIGNATURES: [RegExp, Format][] = [
  [/^\xff\xa0\xff/, 'wsq'],
  [/^\x89PNG/, 'png'],
  [/^\xff\xd8\xff/, 'jpeg'],
  [/^(\0\0\0\x0cjP {2}|\xff\x4f\xff\x51)/, 'jpeg2000'],
  [/^(II\*\0|MM\0\*)/, 'tiff'],
  [/^BM.{12}[\x0c-\x7c]\0\0\0/s, 'bmp'],
  [/^P[25]\s*[\s#]/, 'pgm'],
  [/^FIR\0/, 'iso19794-4'],
  [/^1\.0*1:\d/, 'ansi-nist'],
  [/^\x63.{1,5}\x7f\x61.{1,5}\x02\x01/s, 'dg3'],
  [/^288\0/, 'ihead'],
];

const NOT_IMAGES: [RegExp, string][] = [
  [/^FMR\0/, 'a minutiae template (ISO/IEC 19794-2 or INCITS 378), which holds no image'],
  [/^FAC\0/, 'a face record (ISO/IEC 19794-5)'],
  [/^IIR\0/, 'an iris record (ISO/IEC 19794-6)'],
];

const OTHER_FORMATS: [RegExp, string][] = [
  [/^GIF8[79]a/, 'GIF'],
  [/^RIFF.{4}WEBP/s, 'WebP'],
  [/^.{4}ftyp(hei[cx]|mif1|avif)/s, 'HEIC or AVIF'],
  [/^(II\+\0|MM\0\+)/, 'BigTIFF'],
  [/^P[1346]\s+[\d#]/, 'PBM or PPM'],
  [/^%PDF-/, 'PDF'],
  [/^(PK\x03\x04|\x1f\x8b\x08)/, 'a compressed archive'],
  [/^(\xef\xbb\xbf)?<\?xml/, 'XML'],
  [/^(\xff\xfe[ -~]\0[ -~]\0|\xfe\xff\0[ -~]\0[ -~])/, 'UTF-16 text; save base64 as UTF-8 or ASCII'],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: signatures are binary

export const EXPECTED_FORMATS = 'WSQ, JPEG 2000, PNG, TIFF, BMP, JPEG, PGM, ISO/IEC 19794-4 or ANSI/NIST-ITL';

function lookUp<Value>(table: [RegExp, Value][], bytes: Uint8Array): Value | undefined {
  const head = characters(bytes.subarray(0, 18));
  return table.find(([signature]) => signature.test(head))?.[1];
}

export function formatOf(bytes: Uint8Array): Format | undefined {
  return lookUp(SIGNATURES, bytes);
}

/** Whether the bytes are of any kind that has a name here, readable or not. */
export function hasSignature(bytes: Uint8Array): boolean {
  return [SIGNATURES, NOT_IMAGES, OTHER_FORMATS].some((table) => lookUp(table, bytes));
}

/** Why bytes with no known signature cannot be read. It quotes none of them, since they may be personal data. */
export function refusalOf(bytes: Uint8Array): RidgescoreError {
  const record = lookUp(NOT_IMAGES, bytes);
  if (record) return new RidgescoreError('not-an-image', `expected a fingerprint image, but got ${record}`);
  const other = lookUp(OTHER_FORMATS, bytes);
  if (other) return new RidgescoreError('unknown-format', `expected ${EXPECTED_FORMATS}, but got ${other}`);
  return new RidgescoreError(
    'unknown-format',
    `expected ${EXPECTED_FORMATS}, but got ${bytes.length} bytes in an unknown format; a raw frame needs its size given`,
  );
}
