import type { Scan } from '../../kernels/jpeg.ts';
import type { Density } from '../codec.ts';
import { Cursor, characters } from '../cursor.ts';
import { densityOf, INCHES } from '../density.ts';
import { damaged, unsupported } from '../faults.ts';
import { readHuffmanTables, takeCodedData } from '../huffman.ts';
import { type Frame, JPEG, readFrame, readScanHeader, type Tables } from './frame.ts';

const [HUFFMAN_TABLES, CONDITIONING, FIRST_RESTART, END_OF_IMAGE, START_OF_SCAN] = [0xc4, 0xcc, 0xd0, 0xd9, 0xda];
const [QUANTISATION_TABLES, RESTART_INTERVAL, JFIF, EXIF, ADOBE] = [0xdb, 0xdd, 0xe0, 0xe1, 0xee];
/** A scan of a few bytes can cost a pass over the image. Progressive files have about ten. */
const MAX_SCANS = 64;
const JFIF_UNITS: Record<number, number> = { 1: INCHES.inch, 2: INCHES.centimetre };

export interface Segments {
  frame?: Frame;
  scans: Scan[];
  tables: Tables;
  isJfif?: boolean;
  /** Adobe's word on the colours: 0 for RGB or CMYK, 1 for YCbCr, 2 for YCCK. */
  transform?: number;
  density?: Density;
  exif?: Uint8Array;
}

function readMarker(file: Cursor): number {
  if (file.uint(1) !== 0xff) throw damaged(JPEG, `expected a marker at byte ${file.at - 1}`);
  let marker = 0xff;
  while (marker === 0xff) marker = file.uint(1);
  return marker;
}

function readTables(marker: number, segment: Cursor, tables: Tables): void {
  if (marker === HUFFMAN_TABLES) readHuffmanTables(segment, tables.huffman, JPEG);
  if (marker === RESTART_INTERVAL) tables.interval = segment.uint(2);
  while (marker === CONDITIONING && segment.left > 0) tables.conditioning[segment.uint(1)] = segment.uint(1);
  while (marker === QUANTISATION_TABLES && segment.left > 0) {
    const id = segment.uint(1);
    tables.steps[id & 15] = new Array(64).fill(0).map(() => segment.uint(id >> 4 ? 2 : 1));
  }
}

function readMetadata(marker: number, segment: Cursor, found: Segments): void {
  const name = characters(segment.bytes.subarray(0, 5));
  if (marker === EXIF && name === 'Exif\0') found.exif = segment.bytes.subarray(6);
  if (marker === ADOBE && name === 'Adobe') found.transform = segment.bytes[11];
  if (marker === JFIF && name === 'JFIF\0') {
    const unit = JFIF_UNITS[segment.skip(7).uint(1)];
    found.density = densityOf(segment.uint(2), segment.uint(2), unit);
    found.isJfif = true;
  }
}

/** Reads a file up to its end marker, with any `tables` that it leaves out. `checkSize` may throw. */
export function readSegments(
  bytes: Uint8Array,
  checkSize: (width: number, height: number) => void,
  tables: Tables = { huffman: [], conditioning: [], steps: [], interval: 0 },
): Segments {
  const file = new Cursor(bytes, JPEG).skip(2);
  const found: Segments = { scans: [], tables };
  for (let marker = readMarker(file); marker !== END_OF_IMAGE; marker = readMarker(file)) {
    const segment = new Cursor(file.take(Math.max(0, file.uint(2) - 2)), `a segment of ${JPEG}`);
    if (marker === START_OF_SCAN) {
      if (!found.frame) throw damaged(JPEG, 'expected a frame before its first scan');
      const scan = { ...readScanHeader(segment, found.frame, tables), data: takeCodedData(file, FIRST_RESTART) };
      if (found.scans.push(scan) > MAX_SCANS) throw unsupported(JPEG, `more than ${MAX_SCANS} scans`);
    } else if (marker >= JFIF) readMetadata(marker, segment, found);
    // Frames have the markers from 0xc0 to 0xcf, but for three in their midst.
    else if (marker >> 4 !== 0xc || (marker > 0xc0 && marker % 4 === 0)) readTables(marker, segment, tables);
    else if (found.frame) throw damaged(JPEG, 'it has a second frame');
    else found.frame = readFrame(segment, marker, checkSize);
  }
  return found;
}
