// What a file is likely to be, if it is in no format that is read. No message quotes a byte, since it may be personal data.
import { RidgescoreError } from '../error.ts';
import { EXPECTED_FORMATS, otherFormatOf, otherRecordOf } from './signatures.ts';
import { BINARY, quotesImage } from './text.ts';

/** 32x32 pixels: less than any sensor gives, and enough bytes to tell how evenly their values are spread. */
export const MIN_FRAME_BYTES = 1024;
/** Compressed data looks even over this many bytes, though not over many more. */
const EVENNESS_BYTES = 4096;
/** Chi-squared over 256 values is 255 ± 23 for random bytes, and in the thousands for pixels. */
const MAX_CHI_SQUARED = 600;
/** Past the blank margin of a frame, whose grey may be a letter's code. */
const TEXT_BYTES = 1 << 16;
const UTF_16 = /^\ufffd\ufffd([ -~]\0[ -~]\0|\0[ -~]\0[ -~])/;

/** Their pictures are no captures. */
const PAGES: [RegExp, string][] = [
  [/^\s*(<\?xml[^>]*>\s*)?<(!doctype )?html/i, 'an HTML page'],
  [/^\s*(<\?xml[\s\S]{0,400})?<svg/i, 'an SVG drawing'],
];
const TEXT_KINDS: [RegExp, string][] = [
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, whose file was not fetched'],
  [/^(\d+ \d+ \d+( \d+)?\r?\n){3}/, 'a list of minutiae'],
  [/^((\/\/|#).*\n)?((-?\d+\.\d+[ ,;\t]+){2}-?\d.*\r?\n){3}/, 'rows of numbers; for a point cloud, use unwrap'],
  [/^\s*[[{]/, 'JSON with no image in it'],
  [/^([^\n,;\t]*[,;\t][^\n]*\n){2}/, 'a table of text'],
];

/** Whether every value is about as common as every other, as in encrypted and compressed data. */
export function looksRandom(bytes: Uint8Array): boolean {
  const sample = bytes.subarray(-EVENNESS_BYTES);
  const counts = new Uint16Array(256);
  for (const byte of sample) counts[byte]++;
  const expected = sample.length / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return sample.length >= MIN_FRAME_BYTES && chiSquared < MAX_CHI_SQUARED;
}

function binaryKind(bytes: Uint8Array): string {
  if (looksRandom(bytes)) return `${bytes.length} bytes that are encrypted, or compressed in an unknown way`;
  const advice = bytes.length >= MIN_FRAME_BYTES ? '; a raw frame needs its size given' : '';
  return `${bytes.length} bytes in an unknown format${advice}`;
}

/** `unknown-format` is for what need not be a capture at all. */
export function unknownFormat(came: string): RidgescoreError {
  return new RidgescoreError('unknown-format', `expected ${EXPECTED_FORMATS}, but got ${came}`);
}

export function notAnImage(came: string): RidgescoreError {
  return new RidgescoreError('not-an-image', `expected a fingerprint image, but got ${came}`);
}

/** Text that shows an image is a capture that cannot be read, which a walk through a folder must not pass over. */
function textRefusal(text: string, came: string): RidgescoreError {
  const refusal = unknownFormat(came);
  return quotesImage(text) ? new RidgescoreError('unsupported', refusal.message) : refusal;
}

/** Why bytes with no known signature cannot be read. */
export function refusalOf(bytes: Uint8Array): RidgescoreError {
  const record = otherRecordOf(bytes);
  if (record) return notAnImage(record);
  const text = new TextDecoder().decode(bytes.subarray(0, TEXT_BYTES));
  if (UTF_16.test(text))
    return textRefusal(text.replaceAll('\0', ''), 'UTF-16 text; save base64, JSON and XML as UTF-8');
  const other = otherFormatOf(bytes);
  if (other || BINARY.test(text)) return unknownFormat(other ?? binaryKind(bytes));
  const [, page] = PAGES.find(([start]) => start.test(text)) ?? [];
  if (page) return unknownFormat(page);
  const head = text.slice(0, MIN_FRAME_BYTES);
  const [, kind = 'text that is no base64 of an image'] = TEXT_KINDS.find(([start]) => start.test(head)) ?? [];
  return textRefusal(text, quotesImage(text) ? 'base64 amid other text; save it alone, or as plain JSON or XML' : kind);
}
