import type { Part } from './codec.ts';
import { imageReader, isImageFormat } from './codecs.ts';
import type { Budget } from './limits.ts';
import type { Format } from './signatures.ts';

type Container = (bytes: Uint8Array, budget: Budget) => Part[];

/** The formats with a header or a directory that describes their images. Each loads on first use. */
const LOADERS = {
  tiff: async () => (await import('./tiff/index.ts')).tiffParts,
  'iso19794-4': async () => (await import('./records/iso19794-4.ts')).isoParts,
  'ansi-nist': async () => (await import('./records/ansi-nist.ts')).ansiNistParts,
  dg3: async () => (await import('./records/dg3.ts')).dg3Parts,
  ihead: async () => (await import('./records/ihead.ts')).iheadParts,
};
const loaded: Partial<Record<keyof typeof LOADERS, Container>> = {};

/** Whether a format holds fingers and says so. */
export function isRecordFormat(format: Format): boolean {
  return format === 'iso19794-4' || format === 'ansi-nist' || format === 'dg3';
}

/** The images of a file in a known format. */
export async function partsOfFile(bytes: Uint8Array, format: Format, budget: Budget): Promise<Part[]> {
  if (isImageFormat(format)) return [{ read: imageReader(bytes, format) }];
  loaded[format] ??= await LOADERS[format]();
  return loaded[format](bytes, budget);
}
