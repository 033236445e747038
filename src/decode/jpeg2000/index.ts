import createOpenJpeg, { type OpenJpeg } from '@cornerstonejs/codec-openjpeg/decodewasmjs';
import { RidgescoreError } from '../../error.ts';
import { nameIfOutOfMemory, outOfMemory } from '../../kernels/out-of-memory.ts';
import { greyFromRaster } from '../../kernels/raster.ts';
import type { Job, Picture } from '../codec.ts';
import { damaged } from '../faults.ts';
import { JPEG2000, openBoxes } from './boxes.ts';
import { checkCodestream } from './codestream.ts';

let loading: Promise<OpenJpeg> | undefined;
/** The library reports faults only by printing them. This is the first of the current call. */
let fault: string | undefined;
/** Whether the runtime refused it memory in the current call, which it reports as any other fault. */
let refusedMemory = false;

function noteFault(line: string): void {
  fault ??= /^\[ERROR\] (.*)/.exec(line)?.[1];
}

function failure(cause: unknown): RidgescoreError {
  if (refusedMemory) return outOfMemory(cause);
  return damaged(JPEG2000, cause instanceof Error ? cause.message : String(cause), cause);
}

function openLibrary(): Promise<OpenJpeg> {
  const onMemoryRefused = (): void => {
    refusedMemory = true;
  };
  loading ??= createOpenJpeg({ print: noteFault, printErr: noteFault, onMemoryRefused }).catch((cause) => {
    loading = undefined;
    throw nameIfOutOfMemory(cause);
  });
  return loading;
}

function decodeSamples(library: OpenJpeg, codestream: Uint8Array): ArrayBufferLike {
  [fault, refusedMemory] = [undefined, false];
  const decoder = new library.J2KDecoder();
  decoder.getEncodedBuffer(codestream.length).set(codestream);
  decoder.decode();
  const samples = decoder.getDecodedBuffer();
  decoder.delete();
  if (fault || samples.length === 0) throw failure(new Error(fault ?? 'it decodes to no pixels'));
  return samples.buffer;
}

export async function readJpeg2000(bytes: Uint8Array, { kernels, budget, colour }: Job): Promise<Picture> {
  const { codestream, density } = bytes[0] === 0 ? openBoxes(bytes) : { codestream: bytes, density: undefined };
  const { width, height, channels, bits, length } = checkCodestream(codestream, budget);
  const library = await openLibrary();
  let data: Uint8Array | Uint16Array;
  try {
    const samples = decodeSamples(library, codestream.subarray(0, length));
    data = new (bits > 8 ? Uint16Array : Uint8Array)(samples as ArrayBuffer, 0, width * height * channels);
  } catch (cause) {
    if (cause instanceof RidgescoreError) throw cause;
    // After a trap its memory cannot be trusted.
    loading = undefined;
    throw failure(cause);
  }
  const white = bits < 16 ? 2 ** bits - 1 : undefined;
  return { ...greyFromRaster(kernels, { data, width, height, channels, white, colour }), density };
}
