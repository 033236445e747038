import { RidgescoreError } from '../error.ts';
import { checkPpi } from '../image/resolution.ts';
import type { Wasm } from '../kernels/kernels.ts';
import { sharedKernels } from '../kernels/load.ts';
import type { Job, Part } from './codec.ts';
import { withResolution } from './density.ts';
import type { Entry, Labels } from './entry.ts';
import { Budget, type Limits } from './limits.ts';
import { type DecodeInput, partsOf } from './parts.ts';
import { checkRawFormat, type RawFormat } from './raw.ts';

export type { StoredQuality } from '../image/stored-quality.ts';
export type { DamagedImage, DecodedImage, Encoding, Entry } from './entry.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export type { DecodeInput } from './parts.ts';
export type { RawFormat } from './raw.ts';

export interface DecodeOptions {
  /** The true resolution. It overrules the file's. */
  ppi?: number;
  /** The size of a frame that has no header. A file of another length that has a known header is read as usual. */
  raw?: RawFormat;
  /** Keeps a colour picture as RGBA, as `reconstruct` needs it. A grey file still gives one byte a pixel. */
  colour?: boolean;
  limits?: Partial<Limits>;
  /** The caller's own copy of `kernels.wasm`, as for `createScorer`. Only the first call loads it. */
  wasm?: Wasm;
}

function labelsOf({ position, absent, storedQuality }: Part): Labels {
  return {
    ...(position !== undefined && { position }),
    ...(absent?.length && { absent }),
    ...(storedQuality?.length && { storedQuality }),
  };
}

async function entryOf(part: Part, job: Job, ppi: number | undefined, separate: boolean): Promise<Entry> {
  const labels = labelsOf(part);
  try {
    const picture = await part.read(job);
    return { ...withResolution(job.kernels, picture, part.density, ppi), encoding: picture.encoding, ...labels };
  } catch (error) {
    if (!separate || !(error instanceof RidgescoreError)) throw error;
    return { data: new Uint8Array(), width: 0, height: 0, ...labels, error };
  }
}

/** The images of a file one at a time, so that only one of a record's images need be in memory. */
export async function* decodeEach(input: DecodeInput, options?: DecodeOptions): AsyncGenerator<Entry, void> {
  const { ppi, raw, colour, limits, wasm } = options ?? {};
  if (ppi !== undefined) checkPpi(ppi);
  if (raw) checkRawFormat(raw);
  const budget = new Budget(limits ?? {});
  const { parts, separate } = await partsOf(input, raw, budget);
  const kernels = await sharedKernels(wasm);
  for (const part of parts) yield await entryOf(part, { kernels, budget, colour }, ppi, separate);
}

/** One entry for each image in a file. The format is told from the content. A file with no image is an error. */
export async function decode(input: DecodeInput, options?: DecodeOptions): Promise<[Entry, ...Entry[]]> {
  const entries: Entry[] = [];
  for await (const entry of decodeEach(input, options)) entries.push(entry);
  return entries as [Entry, ...Entry[]];
}
