// Text that may wrap an image: how it is told from pixels, and from notes.
import { fromBase64 } from './base64.ts';
import { formatOf } from './signatures.ts';

/** Control characters, or a run of bytes that is no UTF-8. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they tell pixels from text
export const BINARY = /[\0-\x08\x0e-\x1a]|\ufffd{4}/;
/** How much of a file tells text from pixels. */
const HEAD_BYTES = 1024;
const JSON_START = /^\s*(\[\s*)*(\{\s*"|\[\s*")/;
/** Pages and drawings are markup too, but their pictures are no captures. */
const XML_START =
  /^\s*<(?!!doctype html|html|svg)(\?xml|!--|!doctype|[a-z_][\w:.-]*[\s>/])(?![\s\S]{0,400}<(svg|html)\b)/i;
/** A JSON Web Token starts with base64url of `{"`, and a dot ends its header. */
const TOKEN_START = /^\s*"?ey[IJ][\w=-]+\./;

/** A wrapper's first image comes within this many characters. */
const SEARCHED_CHARACTERS = 1 << 20;
/** Base64 of a signature's bytes, and more than any key, hash or name. */
const [SIGNATURE_CHARACTERS, LONG_RUN] = [24, 4096];
/** Written `{24,}`, it would take V8 16 bytes for each character of the run. */
const BASE64_RUN = /[\w+/-]{24}[\w+/-]*/g;

/** The text of a file, if it starts like text. */
export function textOf(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder();
  return BINARY.test(decoder.decode(bytes.subarray(0, HEAD_BYTES))) ? undefined : decoder.decode(bytes);
}

export type WrapperKind = 'JSON' | 'XML' | 'token';

export function wrapperKind(text: string): WrapperKind | undefined {
  const head = text.slice(0, HEAD_BYTES);
  if (JSON_START.test(head)) return 'JSON';
  if (XML_START.test(head)) return 'XML';
  return TOKEN_START.test(text.slice(0, SEARCHED_CHARACTERS)) ? 'token' : undefined;
}

/** Whether text that cannot be parsed, or not in full, seems to hold an image as base64. */
export function quotesImage(text: string): boolean {
  for (const [run] of text.slice(0, SEARCHED_CHARACTERS).replaceAll('\\/', '/').matchAll(BASE64_RUN)) {
    if (run.length >= LONG_RUN) return true;
    const start = fromBase64(run.slice(0, SIGNATURE_CHARACTERS));
    if (start && formatOf(start)) return true;
  }
  return false;
}
