// The marker segments of a WSQ file (FBI IAFIS-IC-0110).
import type { Block } from '../../kernels/wsq.ts';
import { Cursor, characters } from '../cursor.ts';
import { damaged } from '../faults.ts';
import { readHuffmanTables, takeCodedData } from '../huffman.ts';
import type { Budget } from '../limits.ts';
import type { Filters } from './filters.ts';
import { BLOCK, COMMENT, END_OF_IMAGE, FRAME, HUFFMAN_TABLES, QUANTISATION_TABLE, TRANSFORM_TABLE } from './markers.ts';
import type { Quantiser } from './subbands.ts';

export const WSQ = 'the WSQ image';

/** The second byte of the first of eight restart markers. */
const RESTART = 0xb0;
/** The longest filter that a decoder must take. Time grows with the length. */
const MAX_TAPS = 32;
/** Encoders write about ten. */
const MAX_SEGMENTS = 1000;

interface FrameHeader {
  width: number;
  height: number;
  shift: number;
  scale: number;
}

export interface Segments {
  frame: FrameHeader;
  filters: Filters;
  quantiser: Quantiser;
  blocks: Block[];
  ppi?: number;
}

/** A count of decimal places, then an integer of `size` bytes. */
function readDecimal(segment: Cursor, size: number): number {
  const divisor = Number(`1e${segment.uint(1)}`);
  return segment.uint(size) / divisor;
}

function readFrameHeader(segment: Cursor, budget: Budget): FrameHeader {
  const height = segment.skip(2).uint(2);
  const width = segment.uint(2);
  budget.spend(width, height);
  const shift = readDecimal(segment, 2);
  // The kernel takes a scale of 0 as a call for a band. A flat image has that scale, and stays flat with this one.
  const scale = Math.max(readDecimal(segment, 2), 1e-30);
  return { width, height, shift, scale };
}

function readFilters(segment: Cursor): Filters {
  const lengths = [segment.uint(1), segment.uint(1)];
  if (lengths.some((length) => length < 1 || length > MAX_TAPS) || lengths[0] % 2 !== lengths[1] % 2) {
    throw damaged(
      WSQ,
      `expected two odd or two even filters of up to ${MAX_TAPS} taps, but got ${lengths.join(' and ')}`,
    );
  }
  const [lowpass, highpass] = lengths.map((length) =>
    Array.from({ length: Math.ceil(length / 2) }, () => (segment.uint(1) ? -1 : 1) * readDecimal(segment, 4)),
  );
  return { lowpass, highpass, even: lengths[0] % 2 === 0 };
}

function readQuantiser(segment: Cursor): Quantiser {
  const binCentre = readDecimal(segment, 2);
  const bins = Array.from({ length: 64 }, () => ({
    width: readDecimal(segment, 2),
    zeroWidth: readDecimal(segment, 2),
  }));
  return { binCentre, bins };
}

function ppiInComment(comment: Uint8Array): number | undefined {
  const ppi = /^NIST_COM.*?\sPPI +(\d+)/s.exec(characters(comment.subarray(0, 1024)))?.[1];
  return ppi ? Number(ppi) : undefined;
}

export function readSegments(bytes: Uint8Array, budget: Budget): Segments {
  const file = new Cursor(bytes, WSQ).skip(2);
  const found: Partial<Segments> = {};
  const tables: Uint8Array[] = [];
  const blocks: Block[] = [];
  for (let count = 0; ; count++) {
    // Any number of 0xff may fill the space before a marker.
    while (bytes[file.at] === 0xff && bytes[file.at + 1] === 0xff) file.skip(1);
    const marker = file.uint(2);
    if (marker === END_OF_IMAGE) break;
    const length = file.uint(2);
    if (marker < FRAME || marker > COMMENT || length < 2 || count > MAX_SEGMENTS) {
      throw damaged(WSQ, `expected a table or a block at byte ${file.at - 4}`);
    }
    const segment = new Cursor(file.take(length - 2), `a table of ${WSQ}`);
    if (marker === FRAME) found.frame ??= readFrameHeader(segment, budget);
    else if (marker === TRANSFORM_TABLE) found.filters = readFilters(segment);
    else if (marker === QUANTISATION_TABLE) found.quantiser = readQuantiser(segment);
    else if (marker === HUFFMAN_TABLES) readHuffmanTables(segment, tables, WSQ);
    else if (marker === COMMENT) found.ppi ??= ppiInComment(segment.bytes);
    else if (marker === BLOCK) {
      const table = tables[segment.uint(1)];
      if (!table) throw damaged(WSQ, 'a block names a Huffman table that the file does not hold');
      blocks.push({ table, data: takeCodedData(file, RESTART) });
    }
  }
  const { frame, filters, quantiser, ppi } = found;
  if (!frame || !filters || !quantiser) {
    throw damaged(WSQ, 'expected a frame header, a transform table and a quantisation table');
  }
  return { frame, filters, quantiser, blocks, ppi };
}
