import type { Codec, Part } from './codec.ts';
import type { Encoding } from './entry.ts';

/** The formats that hold one image. Each loads on first use. */
const LOADERS = {
  wsq: async () => (await import('./wsq/index.ts')).readWsq,
  jpeg2000: async () => (await import('./jpeg2000/index.ts')).readJpeg2000,
  png: async () => (await import('./png.ts')).readPng,
  jpeg: async () => (await import('./jpeg/index.ts')).readJpeg,
  bmp: async () => (await import('./bmp/index.ts')).readBmp,
  pgm: async () => (await import('./pgm.ts')).readPgm,
} satisfies Partial<Record<Encoding, () => Promise<Codec>>>;

export type ImageFormat = keyof typeof LOADERS;

/** `import()` resolves its path on every call, which takes longer than decoding a small image. */
const loaded: Partial<Record<ImageFormat, Codec>> = {};

export function isImageFormat(format: string | undefined): format is ImageFormat {
  return format !== undefined && format in LOADERS;
}

export function imageReader(bytes: Uint8Array, encoding: ImageFormat): Part['read'] {
  return async (job) => {
    loaded[encoding] ??= await LOADERS[encoding]();
    return { ...(await loaded[encoding](bytes, job)), encoding };
  };
}
