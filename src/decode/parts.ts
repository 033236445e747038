import { RidgescoreError } from '../error.ts';
import { fromBase64 } from './base64.ts';
import type { Part } from './codec.ts';
import { isRecordFormat, partsOfFile } from './containers.ts';
import type { Budget } from './limits.ts';
import { fitsRaw, type RawFormat, rawPart } from './raw.ts';
import { MIN_FRAME_BYTES, notAnImage, refusalOf } from './refusals.ts';
import { formatOf, hasSignature } from './signatures.ts';
import { textOf, wrapperKind } from './text.ts';

export type DecodeInput = Uint8Array | ArrayBuffer | string;

/** A file's bytes, or the text of a wrapper. */
type Content = Uint8Array | string;

let wrappers: typeof import('./wrappers/index.ts') | undefined;

/** A wrapper's text as it is, or what base64 stands for. */
function contentOfText(text: string): Content | undefined {
  if (wrapperKind(text)) return text;
  const bytes = fromBase64(text);
  const inner = bytes && !formatOf(bytes) && textOf(bytes);
  return inner && wrapperKind(inner) ? inner : bytes;
}

/** The input with any base64 undone. Bytes are a plain `Uint8Array`, whose `slice` copies as a Buffer's does not. */
function contentOf(input: DecodeInput, raw: RawFormat | undefined, budget: Budget): Content {
  if (typeof input === 'string') {
    budget.checkBytes(input.length);
    const content = contentOfText(input);
    if (content) return content;
    throw new RidgescoreError(
      'unknown-format',
      'expected a string to be base64, a data URL, JSON or XML, but got other text; for a path or a URL, pass the bytes of the file',
    );
  }
  if (typeof input?.byteLength !== 'number') {
    const came = Object(input) === input ? Object(input).constructor?.name : String(input);
    throw new RidgescoreError('invalid-image', `expected a Uint8Array, an ArrayBuffer or base64 text, but got ${came}`);
  }
  // No view can be made of a detached buffer, whose length is 0.
  if (input.byteLength === 0) return new Uint8Array();
  budget.checkBytes(input.byteLength);
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  if (formatOf(bytes) || (raw && fitsRaw(bytes.length, raw))) return bytes;
  const text = textOf(bytes);
  const content = text === undefined ? undefined : contentOfText(text);
  if (typeof content === 'string') return content;
  // Plain words are base64 too.
  return content && (raw || hasSignature(content) || content.length >= MIN_FRAME_BYTES) ? content : bytes;
}

async function findParts(content: Content, raw: RawFormat | undefined, budget: Budget): Promise<[Part[], boolean?]> {
  if (typeof content === 'string') {
    wrappers ??= await import('./wrappers/index.ts');
    return [await wrappers.wrappedParts(content, raw, budget)];
  }
  if (content.length === 0) {
    throw new RidgescoreError('empty', 'expected an image, but the file is empty, or its buffer was transferred');
  }
  const format = formatOf(content);
  // With an offset many lengths fit, so then a known header decides.
  if (raw && (!format || (raw.offset === undefined && fitsRaw(content.length, raw)))) return [[rawPart(content, raw)]];
  if (!format) throw refusalOf(content);
  return [await partsOfFile(content, format, budget), isRecordFormat(format)];
}

/** The images of a file, at least one, and whether one's failure is that image's alone. */
export async function partsOf(
  input: DecodeInput,
  raw: RawFormat | undefined,
  budget: Budget,
): Promise<{ parts: Part[]; separate: boolean }> {
  const [parts, isRecord] = await findParts(contentOf(input, raw, budget), raw, budget);
  if (parts.length === 0) throw notAnImage('a file that holds none');
  budget.checkImages(parts.length);
  budget.checkSizes(parts.flatMap(({ size }) => size ?? []));
  return { parts, separate: isRecord || parts.length > 1 };
}
