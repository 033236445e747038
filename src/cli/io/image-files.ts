import {
  DEFAULT_LIMITS,
  type DecodedImage,
  type DecodeOptions,
  decodeEach,
  type RawFormat,
} from '../../decode/index.ts';
import { parseRawSize, RAW_SIZE } from '../../decode/raw-size.ts';
import { readBytes } from '../../files/file-bytes.ts';
import { type Input, isStray } from '../../files/inputs.ts';
import { MAX_PPI, MIN_PPI } from '../../image/resolution.ts';
import type { Options } from '../command.ts';
import { causeOf, UsageError } from '../exit.ts';
import { numberOption } from '../options/arguments.ts';

export const IMAGE_OPTIONS = {
  ppi: { type: 'string', value: 'N', help: 'The true resolution, whatever the files say' },
  raw: {
    type: 'string',
    value: 'WxH[xBITS][@N]',
    help: 'Read bare frames of 8 (the default), 16 or 4 bits, from byte N on',
  },
} as const satisfies Options;

/** A file, or one image of a record, that could not be read. */
export interface Failure {
  file: string;
  index?: number;
  position?: number;
  error: string;
}

export interface FileImage {
  file: string;
  /** Its place in the file, from 0. */
  index: number;
  image: DecodedImage;
}

function rawFormat(text: string): RawFormat {
  const format = parseRawSize(text);
  if (format) return format;
  throw new UsageError(`expected ${RAW_SIZE} for --raw, but got "${text}"`);
}

/** What `IMAGE_OPTIONS` ask of `decode`. */
export function decodeOptions({ ppi, raw }: { ppi?: string; raw?: string }): DecodeOptions {
  return {
    ppi: numberOption('ppi', ppi, { min: MIN_PPI, max: MAX_PPI }),
    raw: raw === undefined ? undefined : rawFormat(raw),
  };
}

/** The images of one input, with a failure for what cannot be read. A document found in a folder gives nothing. */
export async function* readImages(input: Input, options: DecodeOptions): AsyncGenerator<FileImage | Failure, void> {
  const { file } = input;
  if (input.error) return yield { file, error: input.error };
  try {
    let index = 0;
    for await (const image of decodeEach(await readBytes(file, DEFAULT_LIMITS.maxBytes), options)) {
      if (image.error) yield { file, index, position: image.position, error: image.error.message };
      else yield { file, index, image };
      index++;
    }
  } catch (error) {
    if (!isStray(input, error)) yield { file, error: causeOf(error) };
  }
}
