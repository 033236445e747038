import type { Kernels } from '../kernels/kernels.ts';
import { crc32, type PngLayout, pngSamples } from '../kernels/png.ts';
import type { Density, Job, Picture } from './codec.ts';
import { Cursor } from './cursor.ts';
import { densityOf, INCHES } from './density.ts';
import { readExif } from './exif.ts';
import { damaged, unsupported } from './faults.ts';
import type { Budget } from './limits.ts';
import { uprightPicture } from './upright.ts';

const PNG = 'the PNG file';
const SIGNATURE_BYTES = 8;
const [GREY, RGB, PALETTE, GREY_AND_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const COLOUR_TYPES: Record<number, { channels: number; depths: number[] }> = {
  [GREY]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  [RGB]: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  [GREY_AND_ALPHA]: { channels: 2, depths: [8, 16] },
  [RGBA]: { channels: 4, depths: [8, 16] },
};
const READ_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'pHYs', 'eXIf', 'IDAT', 'IEND'];
/** Writers cut image data into chunks of kilobytes, and each is an object here. */
const MAX_CHUNKS = 100_000;

type Header = PngLayout & { colourType: number };
/** The data of the chunks that are read, by their type. */
type Chunks = Record<string, Uint8Array[]>;

function readHeader(file: Cursor, budget: Budget): Header {
  if (file.skip(SIGNATURE_BYTES + 4).text(4) !== 'IHDR') throw damaged(PNG, 'expected a header after the signature');
  const [width, height, bits, colourType] = [file.uint(4), file.uint(4), file.uint(1), file.uint(1)];
  const { channels = 1, depths = [] } = COLOUR_TYPES[colourType] ?? {};
  budget.spend(width, height, bits === 16 && channels >= 3);
  if (!depths.includes(bits)) throw damaged(PNG, `it states colour type ${colourType} at ${bits} bits`);
  const methods = file.uint(3);
  if (methods > 1) throw damaged(PNG, 'it states an unknown way to compress, filter or interlace');
  return { width, height, channels, bits, colourType, interlaced: methods === 1 };
}

function readChunks(file: Cursor, kernels: Kernels): Chunks {
  const chunks: Chunks = Object.fromEntries(READ_CHUNKS.map((type) => [type, []]));
  file.seek(SIGNATURE_BYTES);
  for (let count = 0; chunks.IEND.length === 0; count++) {
    if (count > MAX_CHUNKS) throw damaged(PNG, `expected at most ${MAX_CHUNKS} chunks`);
    const [start, length, type] = [file.at + 4, file.uint(4), file.text(4)];
    const [data, checksum] = [file.take(length), file.uint(4)];
    // A capital says that the image cannot be shown without the chunk.
    if (!READ_CHUNKS.includes(type) && type[0] >= 'a') continue;
    if (crc32(kernels, file.bytes.subarray(start, file.at - 4)) !== checksum) {
      throw damaged(PNG, `CRC error in the chunk at byte ${start - 4}`);
    }
    if (!READ_CHUNKS.includes(type)) throw unsupported(PNG, `a chunk of type ${JSON.stringify(type)}`);
    chunks[type].push(data);
  }
  return chunks;
}

/** RGBA for each index. A grey of up to 8 bits that is marked as clear gets a palette too. */
function paletteOf({ colourType, bits }: Header, { PLTE: [colours], tRNS: [alphas] }: Chunks): Uint8Array | undefined {
  if (colourType === GREY && bits <= 8 && alphas) {
    const last = 2 ** bits - 1;
    return new Uint8Array(4 << bits).map((_, at) =>
      at % 4 === 3 ? 255 * Number(at >> 2 !== alphas[1]) : (255 * (at >> 2)) / last,
    );
  }
  if (colourType !== PALETTE) return undefined;
  if (!colours) throw damaged(PNG, 'expected a palette');
  const count = Math.min(256, Math.floor(colours.length / 3));
  return new Uint8Array(4 * count).map((_, at) =>
    at % 4 === 3 ? (alphas?.[at >> 2] ?? 255) : colours[at - (at >> 2)],
  );
}

/** The bytes of the pixel that is marked as clear, where no palette stands for it. The file gives each sample two. */
function clearPixel({ colourType, channels, bits }: Header, { tRNS: [key] }: Chunks): Uint8Array | undefined {
  if (key?.length !== 2 * channels || !(colourType === RGB || (colourType === GREY && bits === 16))) return undefined;
  return bits === 16 ? key : key.filter((_, at) => at % 2);
}

function densityIn({ pHYs: [data] }: Chunks): Density | undefined {
  if (data?.length !== 9) return undefined;
  const fields = new Cursor(data, PNG);
  return densityOf(fields.uint(4), fields.uint(4), fields.uint(1) === 1 ? INCHES.metre : undefined);
}

export function readPng(bytes: Uint8Array, job: Job): Picture {
  const { kernels, budget } = job;
  const file = new Cursor(bytes, PNG);
  const header = readHeader(file, budget);
  const chunks = readChunks(file, kernels);
  const palette = paletteOf(header, chunks);
  const { orientation, density } = readExif(chunks.eXIf[0]);
  return kernels.scoped(() => {
    const data = pngSamples(kernels, chunks.IDAT, header, clearPixel(header, chunks));
    if (typeof data === 'string') throw damaged(PNG, data);
    const { width, height, channels, bits } = header;
    return uprightPicture(
      job,
      { data, width, height, channels, bits, palette, orientation },
      densityIn(chunks) ?? density,
    );
  });
}
