import type { Kernels } from '../../kernels/kernels.ts';
import type { Job, Part, Picture } from '../codec.ts';
import { damaged, unsupported } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { collectParts } from '../losses.ts';
import { uprightPicture } from '../upright.ts';
import { Directory, firstDirectory, TAG, TIFF } from './directory.ts';
import { refusal } from './names.ts';
import { type Layout, losslessDecoder, type PieceDecoder, readSamples } from './samples.ts';

const [WHITE_IS_ZERO, BLACK_IS_ZERO, RGB, PALETTE, YCBCR] = [0, 1, 2, 3, 6];
const JPEG_COMPRESSION = 7;
/** What an extra sample is, besides straight alpha. */
const [NOT_ALPHA, PREMULTIPLIED] = [0, 1];
/** The subfile bits of a thumbnail and of a mask. */
const NOT_A_PAGE = 0b101;

function readLayout(page: Directory, photometric: number): Layout {
  const channels = page.integer(TAG.samplesPerPixel, 1);
  const bits = page.integer(TAG.bitsPerSample, 1);
  const allowed: Record<number, number[]> = {
    [WHITE_IS_ZERO]: [1],
    [BLACK_IS_ZERO]: [1, 2],
    [RGB]: [3, 4],
    [PALETTE]: [1],
  };
  if (!allowed[photometric]?.includes(channels)) {
    throw refusal('photometric interpretation', photometric, ` with ${channels} samples a pixel`);
  }
  if (bits < 1 || bits > (photometric === PALETTE ? 8 : 16)) throw unsupported(TIFF, `samples of ${bits} bits`);
  if (page.integer(TAG.sampleFormat, 1) !== 1) throw unsupported(TIFF, 'signed or floating-point samples');
  if (page.integer(TAG.fillOrder, 1) !== 1) throw unsupported(TIFF, 'reversed bits');
  if (channels > 1 && page.integer(TAG.planarConfiguration, 1) !== 1)
    throw unsupported(TIFF, 'a plane for each colour');
  return { width: page.integer(TAG.width), height: page.integer(TAG.height), channels, bits };
}

/** RGBA from a map of all the 16-bit reds, then the greens, then the blues. Old writers put 8-bit values in it. */
function readPalette(page: Directory, bits: number): Uint8Array {
  const count = 1 << bits;
  const map = Array.from({ length: 3 * count }, (_, index) => page.integer(TAG.colourMap, undefined, index));
  const shift = map.some((value) => value > 255) ? 8 : 0;
  return new Uint8Array(4 * count).map((_, at) => (at % 4 === 3 ? 255 : map[(at % 4) * count + (at >> 2)] >> shift));
}

/** JPEG pieces go to the JPEG codec, which gives grey or RGBA. */
async function jpegDecoder(page: Directory, kernels: Kernels, isYcc: boolean): Promise<PieceDecoder> {
  const { decodeJpeg } = await import('../jpeg/index.ts');
  const tables = page.bytes(TAG.jpegTables);
  return (stored, piece, mostRows) => {
    const checkSize = (width: number, height: number): void => {
      if (width === piece.width && height >= piece.height && height <= mostRows) return;
      throw damaged(
        TIFF,
        `expected a JPEG strip or tile of ${piece.width}x${piece.height}, but got ${width}x${height}`,
      );
    };
    const { data, channels, bits } = decodeJpeg(stored, kernels, checkSize, { tables, isYcc }).raster;
    if (channels === piece.channels && bits === 8) return data;
    throw damaged(TIFF, 'a JPEG strip or tile has other samples than its page');
  };
}

async function readPage(page: Directory, job: Job): Promise<Picture> {
  const { kernels, budget } = job;
  const isJpeg = page.integer(TAG.compression, 1) === JPEG_COMPRESSION;
  const photometric = page.integer(TAG.photometric, BLACK_IS_ZERO);
  const stored = readLayout(page, isJpeg && photometric === YCBCR ? RGB : photometric);
  budget.spend(stored.width, stored.height, stored.channels >= 3 && stored.bits > 8);
  if (isJpeg && stored.channels % 2 === 0) throw unsupported(TIFF, 'JPEG compression with alpha');
  const layout = isJpeg ? { ...stored, channels: stored.channels === 1 ? 1 : 4, bits: 8 } : stored;
  const decodePiece = isJpeg ? await jpegDecoder(page, kernels, photometric === YCBCR) : losslessDecoder(page, kernels);
  const extra = page.integer(TAG.extraSamples, NOT_ALPHA);
  const raster = {
    ...layout,
    opaque: extra === NOT_ALPHA,
    premultiplied: extra === PREMULTIPLIED,
    palette: photometric === PALETTE ? readPalette(page, stored.bits) : undefined,
    whiteIsZero: photometric === WHITE_IS_ZERO,
    orientation: page.integer(TAG.orientation, 1),
  };
  return kernels.scoped(() =>
    uprightPicture(job, { ...raster, data: readSamples(page, kernels, layout, decodePiece) }, page.density()),
  );
}

function pagePart(page: Directory): Part {
  return {
    size: { width: page.integer(TAG.width, 0), height: page.integer(TAG.height, 0) },
    read: async (job) => ({ ...(await readPage(page, job)), encoding: 'tiff' }),
  };
}

/** The pages of a TIFF file, without its thumbnails. */
export function tiffParts(bytes: Uint8Array, budget: Budget): Part[] {
  const first = firstDirectory(bytes);
  function* walk(): Generator<Part> {
    const seen = new Set([0, first.offset]);
    for (let page = first; ; page = new Directory(page.file, page.next)) {
      if (!(page.integer(TAG.subfileType, 0) & NOT_A_PAGE)) yield pagePart(page);
      if (seen.has(page.next)) return;
      // Each page may bring a thumbnail.
      budget.checkImages(seen.add(page.next).size >> 1);
    }
  }
  const parts = collectParts(walk(), 1);
  return parts.length > 0 ? parts : [pagePart(first)];
}
