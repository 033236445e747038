import { RidgescoreError } from '../error.ts';
import { fromBase64, textOf } from './base64.ts';
import type { Part } from './codec.ts';
import { imageReader, isImageFormat } from './codecs.ts';
import type { Budget } from './limits.ts';
import { type RawFormat, rawRowBits, readRaw } from './raw.ts';
import { formatOf, hasSignature, refusalOf } from './signatures.ts';

export type DecodeInput = Uint8Array | ArrayBuffer | string;

type Container = (bytes: Uint8Array, budget: Budget) => Part[];

/** The formats that may hold several images. Each loads on first use. */
const LOADERS = {
  tiff: async () => (await import('./tiff/index.ts')).tiffParts,
  'iso19794-4': async () => (await import('./records/iso19794-4.ts')).isoParts,
  'ansi-nist': async () => (await import('./records/ansi-nist.ts')).ansiNistParts,
  dg3: async () => (await import('./records/dg3.ts')).dg3Parts,
  ihead: async () => (await import('./records/ihead.ts')).iheadParts,
};
const loaded: Partial<Record<keyof typeof LOADERS, Container>> = {};

function bytesOfString(text: string): Uint8Array {
  const bytes = fromBase64(text);
  if (bytes) return bytes;
  throw new RidgescoreError(
    'unknown-format',
    'expected a string to be base64 or a data URL, but got other text; for a path or a URL, pass the bytes of the file',
  );
}

/** The file's bytes, with any base64 undone. They are a plain `Uint8Array`, whose `slice` copies as a Buffer's does not. */
function bytesOf(input: DecodeInput, raw: RawFormat | undefined, budget: Budget): Uint8Array {
  if (typeof input === 'string') {
    budget.checkBytes(input.length);
    return bytesOfString(input);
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
  if (formatOf(bytes) || (raw && rawRowBits(bytes.length, raw))) return bytes;
  const text = textOf(bytes);
  const undone = text === undefined ? undefined : fromBase64(text);
  // Plain words are base64 too.
  return undone && (raw || hasSignature(undone)) ? undone : bytes;
}

/** The images of a file, and whether one's failure is that image's alone. */
export async function partsOf(
  input: DecodeInput,
  raw: RawFormat | undefined,
  budget: Budget,
): Promise<{ parts: Part[]; separate: boolean }> {
  const bytes = bytesOf(input, raw, budget);
  if (bytes.length === 0)
    throw new RidgescoreError('empty', 'expected an image, but the file is empty, or its buffer was transferred');
  const format = formatOf(bytes);
  if (raw && (!format || rawRowBits(bytes.length, raw))) {
    return { parts: [{ read: async (job) => ({ ...readRaw(bytes, raw, job), encoding: 'none' }) }], separate: false };
  }
  if (!format) throw refusalOf(bytes);
  if (isImageFormat(format)) return { parts: [{ read: imageReader(bytes, format) }], separate: false };

  loaded[format] ??= await LOADERS[format]();
  const parts = loaded[format](bytes, budget);
  budget.checkImages(parts.length);
  budget.checkSizes(parts.flatMap(({ size }) => size ?? []));
  return { parts, separate: (format !== 'tiff' && format !== 'ihead') || parts.length > 1 };
}
