// The headers of a JPEG file's frame and scans (ITU-T T.81, B.2.2 and B.2.3).
import type { Component, JpegFrame, Scan } from '../../kernels/jpeg.ts';
import type { Cursor } from '../cursor.ts';
import { damaged, unsupported } from '../faults.ts';
import { STANDARD_TABLES } from './standard-tables.ts';

export const JPEG = 'the JPEG file';
/** The bits of a frame's marker. The lowest two say how it is coded. */
const [PROGRESSIVE, LOSSLESS, HIERARCHICAL, ARITHMETIC] = [2, 3, 4, 8];
/** The class of a table for all but a block's first coefficient. */
const AC = 0x10;
/** Arithmetic coding's conditioning, where the file states none. */
const [DC_BOUNDS, AC_SPLIT] = [0x10, 5];
const MAX_SAMPLING = 4;
const MAX_LOW_BIT = 13;

/** The tables in force, by their ids. */
export interface Tables {
  huffman: Uint8Array[];
  conditioning: number[];
  steps: number[][];
  /** The units between restart markers, or 0. */
  interval: number;
}

export interface Frame extends JpegFrame {
  progressive: boolean;
  components: (Component & { id: number; stepsId: number })[];
}

/** `checkSize` may throw. */
export function readFrame(segment: Cursor, marker: number, checkSize: (width: number, height: number) => void): Frame {
  const [lossless, progressive] = [LOSSLESS, PROGRESSIVE].map((coding) => (marker & 3) === coding);
  const arithmetic = (marker & ARITHMETIC) !== 0;
  if (marker & HIERARCHICAL) throw unsupported(JPEG, 'hierarchical coding');
  if (lossless && arithmetic) throw unsupported(JPEG, 'lossless arithmetic coding');
  const [bits, height, width, count] = [segment.uint(1), segment.uint(2), segment.uint(2), segment.uint(1)];
  checkSize(width, height);
  if (lossless ? bits < 2 || bits > 16 : bits !== 8 && bits !== 12) throw unsupported(JPEG, `samples of ${bits} bits`);
  if (!(lossless ? [1, 3] : [1, 3, 4]).includes(count)) throw unsupported(JPEG, `${count} components`);
  const components = Array.from({ length: count }, () => {
    const [id, sampling, stepsId] = [segment.uint(1), segment.uint(1), segment.uint(1)];
    // A lone component has the image's size, whatever it states.
    const [across, down] = count === 1 ? [1, 1] : [sampling >> 4, sampling & 15];
    if (Math.min(across, down) < 1 || Math.max(across, down) > MAX_SAMPLING) {
      throw damaged(JPEG, `a component is sampled ${across}x${down}`);
    }
    if (lossless && across * down > 1) throw unsupported(JPEG, 'subsampled lossless components');
    return { id, across, down, stepsId };
  });
  return { width, height, bits, lossless, progressive, arithmetic, components };
}

function huffmanTable({ lossless }: Frame, { huffman }: Tables, id: number): Uint8Array {
  // NBIS gives its lossless tables the wrong class.
  const table = huffman[id] ?? (lossless ? huffman[AC | id] : STANDARD_TABLES[id]);
  if (!table) throw damaged(JPEG, 'a scan uses a Huffman table that it lacks');
  return Uint8Array.from(table);
}

/** Which coefficients and bits a scan gives. A lossless one has its predictor in `first`. */
function readBand(segment: Cursor, frame: Frame, count: number): Pick<Scan, 'first' | 'last' | 'lowBit' | 'refines'> {
  const [first, last, bits] = [segment.uint(1), segment.uint(1), segment.uint(1)];
  const lowBit = bits & 15;
  if (frame.lossless) {
    if (first < 1 || first > 7 || lowBit >= frame.bits) throw damaged(JPEG, 'a scan has an unknown predictor');
    return { first, last: 0, lowBit, refines: false };
  }
  // Some writers of sequential files leave these fields at 0.
  if (!frame.progressive) return { first: 0, last: 63, lowBit: 0, refines: false };
  if ((first === 0 ? last > 0 : last < first || last > 63 || count > 1) || lowBit > MAX_LOW_BIT) {
    throw damaged(JPEG, `a scan states coefficients ${first} to ${last} from bit ${lowBit}`);
  }
  return { first, last, lowBit, refines: bits >> 4 > 0 };
}

/** A component keeps the quantiser's steps that are in force at its first scan. */
export function readScanHeader(segment: Cursor, frame: Frame, tables: Tables): Omit<Scan, 'data'> {
  const unused = [...frame.components];
  const stated = Array.from({ length: segment.uint(1) }, () => {
    const id = segment.uint(1);
    const at = unused.findIndex((component) => component.id === id);
    if (at < 0) throw damaged(JPEG, 'a scan holds a component that the frame lacks');
    return { component: unused.splice(at, 1)[0], ids: segment.uint(1) };
  });
  if (stated.length === 0) throw damaged(JPEG, 'a scan holds no component');
  const band = readBand(segment, frame, stated.length);
  const needs = [frame.lossless || (band.first === 0 && !band.refines), band.last > 0];
  const codes: Scan['codes'] = new Map();
  const parts = stated.map(({ component, ids }) => {
    component.steps ??= tables.steps[component.stepsId];
    if (!component.steps && !frame.lossless) throw damaged(JPEG, 'a scan uses a quantisation table that it lacks');
    const [dc, ac] = [ids >> 4, AC | (ids & 15)];
    for (const [index, id] of [dc, ac].entries()) {
      if (frame.arithmetic) codes.set(id, Uint8Array.of(tables.conditioning[id] ?? (index ? AC_SPLIT : DC_BOUNDS)));
      else if (needs[index]) codes.set(id, huffmanTable(frame, tables, id));
    }
    return { index: frame.components.indexOf(component), dc, ac };
  });
  if (frame.lossless && tables.interval % frame.width) throw damaged(JPEG, 'it restarts in the middle of a row');
  return { ...band, parts, codes, interval: tables.interval };
}
