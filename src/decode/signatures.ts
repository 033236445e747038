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
  [/^[\x75\x76].{1,5}\x7f\x61.{1,5}\x02\x01/s, "a passport's face or iris (DG2 or DG4); the fingers are in DG3"],
];

const OTHER_FORMATS: [RegExp, string][] = [
  [/^GIF8[79]a/, 'GIF'],
  [/^RIFF.{4}WEBP/s, 'WebP'],
  [/^.{4}ftyp(hei[cx]|mif1|avif)/s, 'HEIC or AVIF'],
  [/^(II\+\0|MM\0\+)/, 'BigTIFF'],
  [/^P[1346]\s+[\d#]/, 'PBM or PPM'],
  [/^%PDF-/, 'PDF'],
  [/^(PK\x03\x04|\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd)/, 'a compressed archive'],
  [/^ply\r?\n/, 'a PLY point cloud, which unwrap reads'],
  [/^\0\0\0\x0cJXL /, 'JPEG XL'],
  [/^8BPS\0/, 'a Photoshop document'],
  [/^\x93NUMPY/, 'a NumPy array'],
  [/^(.{4}ftyp|RIFF.{4}AVI |\x1a\x45\xdf\xa3)/s, 'a video'],
  [/^\xd0\xcf\x11\xe0/, 'an Office document'],
  [/^SQLite format 3/, 'a database'],
  [/^(\x7fELF|MZ\x90\0|\0asm)/, 'a program'],
  [/^(Salted__|age-encryption\.org)/, 'encrypted data'],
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

/** The name of a biometric record that holds no fingerprint image. */
export function otherRecordOf(bytes: Uint8Array): string | undefined {
  return lookUp(NOT_IMAGES, bytes);
}

/** The name of a format that is not read. */
export function otherFormatOf(bytes: Uint8Array): string | undefined {
  return lookUp(OTHER_FORMATS, bytes);
}
