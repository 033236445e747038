import createOpenJpeg, { type OpenJpeg } from '@cornerstonejs/codec-openjpeg/decodewasmjs';
import { greyFromRaster } from '../../kernels/raster.ts';
import type { Job, Picture } from '../codec.ts';
import { viaLibrary } from '../faults.ts';
import { JPEG2000, openBoxes } from './boxes.ts';
import { checkCodestream } from './codestream.ts';

let loading: Promise<OpenJpeg> | undefined;
/** The library reports faults only by printing them. This is the first of the current call. */
let fault: string | undefined;

function noteFault(line: string): void {
  fault ??= /^\[ERROR\] (.*)/.exec(line)?.[1];
}

function decodeSamples(library: OpenJpeg, codestream: Uint8Array): ArrayBufferLike {
  fault = undefined;
  // After a trap its memory cannot be trusted, so the instance is kept only if the call returns.
  const kept = loading;
  loading = undefined;
  const decoder = new library.J2KDecoder();
  decoder.getEncodedBuffer(codestream.length).set(codestream);
  decoder.decode();
  const samples = decoder.getDecodedBuffer();
  decoder.delete();
  loading = kept;
  if (fault || samples.length === 0) throw new Error(fault ?? 'it decodes to no pixels');
  return samples.buffer;
}

export async function readJpeg2000(bytes: Uint8Array, { kernels, budget, colour }: Job): Promise<Picture> {
  const { codestream, density } = bytes[0] === 0 ? openBoxes(bytes) : { codestream: bytes, density: undefined };
  const { width, height, channels, bits, length } = checkCodestream(codestream, budget);
  loading ??= createOpenJpeg({ print: noteFault, printErr: noteFault });
  const library = await loading;
  const data = viaLibrary(JPEG2000, () => {
    const samples = decodeSamples(library, codestream.subarray(0, length));
    return new (bits > 8 ? Uint16Array : Uint8Array)(samples as ArrayBuffer, 0, width * height * channels);
  });
  const white = bits < 16 ? 2 ** bits - 1 : undefined;
  return { ...greyFromRaster(kernels, { data, width, height, channels, white, colour }), density };
}
