import { RidgescoreError } from '../error.ts';
import { checkImage, type GreyImage, type Image } from '../image/image.ts';
import { loadRows, readFrame } from '../kernels/frame.ts';
import type { Kernels, Wasm } from '../kernels/kernels.ts';
import { sharedKernels } from '../kernels/load.ts';
import { COMPRESSIONS, type Compression, type RecordImage, writeRecord } from './iso19794-4.ts';
import { writeWsq } from './wsq/index.ts';

export type { Compression, RecordImage } from './iso19794-4.ts';

export interface EncodeOptions {
  /** The caller's own copy of `kernels.wasm`, as for `createScorer`. Only the first call loads it. */
  wasm?: Wasm;
}

export interface WsqOptions extends EncodeOptions {
  /** Bits a pixel, from 0.1 to 8. The default, 0.75, gives about 15:1, and 2.25 about 5:1. */
  bitRate?: number;
}

export interface IsoOptions extends WsqOptions {
  /** How each image is stored. The default is `wsq`. */
  compression?: Compression;
}

type Writer = (image: Image) => Uint8Array<ArrayBuffer>;

/** A resolution that was only assumed is not written, so that a reader does not take it for a fact. */
function statedPpi({ ppi, ppiSource }: Image): number | undefined {
  return ppiSource === 'assumed' ? undefined : ppi;
}

function greyOf(kernels: Kernels, image: Image): GreyImage & { data: Uint8Array<ArrayBuffer> } {
  return kernels.scoped(() => readFrame(loadRows(kernels, image))) as ReturnType<typeof greyOf>;
}

async function writerOf(compression: Compression, { bitRate, wasm }: WsqOptions): Promise<Writer> {
  const kernels = await sharedKernels(wasm);
  if (compression === 'wsq') return (image) => writeWsq(kernels, image, statedPpi(image), bitRate);
  if (compression === 'none') return (image) => greyOf(kernels, image).data;
  const { writePng } = await import('./png.ts');
  return (image) => writePng(greyOf(kernels, image), statedPpi(image));
}

/** A WSQ file, as the FBI's specification has it. It is lossy. */
export async function encodeWsq(image: Image, options: WsqOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  checkImage(image);
  return (await writerOf('wsq', options))(image);
}

/** An 8-bit grey PNG file. */
export async function encodePng(image: Image, options: EncodeOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  checkImage(image);
  return (await writerOf('png', options))(image);
}

/** An ISO/IEC 19794-4:2011 record of one image or several. */
export async function encodeIso(
  images: RecordImage | readonly RecordImage[],
  options: IsoOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { compression = 'wsq' } = options;
  if (!Object.hasOwn(COMPRESSIONS, compression)) {
    const known = Object.keys(COMPRESSIONS).join(', ');
    throw new RidgescoreError(
      'invalid-option',
      `expected a compression out of ${known}, but got ${String(compression)}`,
    );
  }
  const all = [images].flat();
  for (const image of all) checkImage(image);
  return writeRecord(all, compression, await writerOf(compression, options));
}
