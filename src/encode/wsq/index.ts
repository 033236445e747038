import { STANDARD_FILTERS } from '../../decode/wsq/filters.ts';
import { BLOCK, END_OF_IMAGE, HUFFMAN_TABLES, START_OF_IMAGE } from '../../decode/wsq/markers.ts';
import { layOutSubbands } from '../../decode/wsq/subbands.ts';
import { RidgescoreError } from '../../error.ts';
import type { Image } from '../../image/image.ts';
import { loadRows, type Rows } from '../../kernels/frame.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import {
  type Bin,
  codeSymbols,
  decompose,
  greyRange,
  type Levels,
  type Subband,
  symbolsOf,
} from '../../kernels/wsq-encoding.ts';
import { type Bytes, bigEndian, joined } from '../bytes.ts';
import { chooseBins } from './bins.ts';
import { decimal } from './decimal.ts';
import { huffmanCode } from './huffman.ts';
import { frameHeader, nistComment, quantisationTable, segment, transformTable } from './segments.ts';

/** In bits a pixel. The FBI's rate, which gives about 15:1. */
export const DEFAULT_BIT_RATE = 0.75;
export const BIT_RATES = { min: 0.1, max: 8 };
/** In pixels. Below this, the shortest lines of the transform are shorter than NBIS's decoder can mirror. */
export const MIN_SIDE = 81;
/** The greys furthest from the mean become samples of this size. */
const SAMPLE_RANGE = 128;
/** For each of the two Huffman tables, the subbands of its blocks: the first, and the one after the last. */
const BLOCKS = [
  [[0, 19]],
  [
    [19, 52],
    [52, 60],
  ],
];

const TAPS = Float32Array.from([...STANDARD_FILTERS.lowpass, ...STANDARD_FILTERS.highpass]);
const TRANSFORM_TABLE = Uint8Array.from(transformTable(STANDARD_FILTERS));
const ALL_CODED = { binCentre: 0, bins: new Array<Bin>(60).fill({ width: 1, zeroWidth: 1 }) };

function levelsOf(rows: Rows): Levels {
  const { least, greatest, mean } = greyRange(rows);
  const furthest = Math.max(mean - least, greatest - mean, 1);
  return { shift: decimal(mean).value, scale: decimal(furthest / SAMPLE_RANGE).value };
}

/** Each Huffman table, followed by the blocks that it codes. */
function codedBlocks(kernels: Kernels, subbands: Subband[], bins: Bin[]): Bytes[] {
  return BLOCKS.flatMap((ranges, id) =>
    kernels.scoped(() => {
      const blocks = ranges
        .map((range) => symbolsOf(kernels, subbands.slice(...range), bins.slice(...range)))
        .filter(({ start, end }) => end > start);
      if (blocks.length === 0) return [];
      const [{ counts }, second] = blocks;
      for (let symbol = 0; second && symbol < counts.length; symbol++) counts[symbol] += second.counts[symbol];
      const { table, codes } = huffmanCode(counts);
      const data = blocks.flatMap((block) => [segment(BLOCK, [id]), codeSymbols(kernels, block, codes)]);
      return [segment(HUFFMAN_TABLES, [id, ...table]), ...data];
    }),
  );
}

export function writeWsq(
  kernels: Kernels,
  image: Image,
  ppi: number | undefined,
  bitRate: number = DEFAULT_BIT_RATE,
): Uint8Array<ArrayBuffer> {
  const { width, height } = image;
  if (typeof bitRate !== 'number' || !(bitRate >= BIT_RATES.min && bitRate <= BIT_RATES.max)) {
    throw new RidgescoreError(
      'invalid-option',
      `expected a bitRate from ${BIT_RATES.min} to ${BIT_RATES.max}, but got ${String(bitRate)}`,
    );
  }
  if (Math.min(width, height) < MIN_SIDE) {
    throw new RidgescoreError(
      'unsupported',
      `expected at least ${MIN_SIDE} pixels on a side for WSQ, but got ${width}x${height}; write PNG instead`,
    );
  }
  return kernels.scoped(() => {
    const rows = loadRows(kernels, image);
    const levels = levelsOf(rows);
    const subbands = decompose(rows, layOutSubbands(width, height, ALL_CODED).root, TAPS, levels);
    const bins = chooseBins(subbands, bitRate);
    return joined([
      bigEndian(2, START_OF_IMAGE),
      nistComment(image, ppi, bitRate),
      TRANSFORM_TABLE,
      quantisationTable(bins),
      frameHeader(image, levels),
      ...codedBlocks(kernels, subbands, bins),
      bigEndian(2, END_OF_IMAGE),
    ]);
  });
}
