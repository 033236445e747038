// The finger image record of ISO/IEC 19794-4:2011, with no certification blocks and no extended data.
import { RidgescoreError } from '../error.ts';
import type { Image } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { type Bytes, bigEndian, joined, lengthOf } from './bytes.ts';

/** One image of a record. What `decode` and `split` give is one. */
export interface RecordImage extends Image {
  /** 0 unknown (the default), 1 to 10 from right thumb to left little finger, 13 to 15 slaps, or another of the standard's. */
  position?: number;
  /** The standard's impression type: 0 live plain, 1 live rolled, 8 swipe, 24 contactless, 29 unknown (the default). */
  impression?: number;
  /** Five bytes each, as `qualityBlock` makes them. */
  qualityBlocks?: readonly Uint8Array[];
  /** Without it, the record says that the time is unknown. */
  capturedAt?: Date;
}

/** The standard's code for each. */
export const COMPRESSIONS = { wsq: 2, png: 6, none: 0 };
export type Compression = keyof typeof COMPRESSIONS;

type Ranges = [first: number, last: number][];

/** Fingers, slaps, palms, and two or three fingers together. */
const POSITIONS: Ranges = [
  [0, 10],
  [13, 15],
  [20, 36],
  [40, 50],
];
/** ANSI/NIST-ITL's codes for plain thumbs, which this standard lacks. */
const PLAIN_THUMBS: Record<number, number> = { 11: 1, 12: 6 };
const IMPRESSIONS: Ranges = [
  [0, 15],
  [24, 24],
  [28, 29],
];
const [LIVE_PLAIN, UNKNOWN_IMPRESSION] = [0, 29];
/** The images of one position are numbered from 0 to 15. */
const MAX_VIEWS = 16;
const QUALITY_BLOCK_BYTES = 5;
const GENERAL_HEADER_BYTES = 16;
const PIXELS_PER_INCH = 1;

function invalid(expected: string, came: unknown): RidgescoreError {
  return new RidgescoreError('invalid-option', `expected ${expected}, but got ${String(came)}`);
}

function checkedCode(what: string, code: number, ranges: Ranges): number {
  if (Number.isInteger(code) && ranges.some(([first, last]) => code >= first && code <= last)) return code;
  throw invalid(`${what} out of ${ranges.map((range) => [...new Set(range)].join(' to ')).join(', ')}`, code);
}

/** In UTC. Fields of all ones are unknown. */
function timeField(time: Date | undefined): number[] {
  if (time === undefined) return new Array(9).fill(0xff);
  if (!(time instanceof Date && time.getUTCFullYear() >= 1 && time.getUTCFullYear() < 0xffff)) {
    throw invalid('capturedAt to be a valid Date', time);
  }
  const day = [
    time.getUTCMonth() + 1,
    time.getUTCDate(),
    time.getUTCHours(),
    time.getUTCMinutes(),
    time.getUTCSeconds(),
  ];
  return [...bigEndian(2, time.getUTCFullYear()), ...day, ...bigEndian(2, time.getUTCMilliseconds())];
}

function qualityField(blocks: readonly Uint8Array[] = []): number[] {
  if (!Array.isArray(blocks) || blocks.length > 0xff || blocks.some((block) => block?.length !== QUALITY_BLOCK_BYTES)) {
    throw invalid('qualityBlocks to be a list of what qualityBlock returns', 'something else');
  }
  return [blocks.length, ...blocks.flatMap((block) => [...block])];
}

/** A record of `images`, each of whose data `compress` gives. */
export function writeRecord(
  images: readonly RecordImage[],
  compression: Compression,
  compress: (image: RecordImage) => Uint8Array,
): Uint8Array<ArrayBuffer> {
  if (images.length === 0) throw invalid('at least one image for a record', 'none');
  const views = new Map<number, number>();
  const representations = images.flatMap((image): Bytes[] => {
    const stated = image.position ?? 0;
    const position = checkedCode('a position', PLAIN_THUMBS[stated] ?? stated, POSITIONS);
    const impression = image.impression ?? (stated in PLAIN_THUMBS ? LIVE_PLAIN : UNKNOWN_IMPRESSION);
    const view = views.get(position) ?? 0;
    if (view === MAX_VIEWS) throw invalid(`at most ${MAX_VIEWS} images of position ${position} in a record`, 'more');
    views.set(position, view + 1);
    const ppi = Math.round(image.ppi ?? WORKING_PPI);
    const header = [
      timeField(image.capturedAt),
      // The device's technology, vendor and type are not stated.
      [0, 0, 0, 0, 0],
      qualityField(image.qualityBlocks),
      [position, view, PIXELS_PER_INCH],
      // The scanner's resolution and the image's, across and down.
      bigEndian(2, ppi, ppi, ppi, ppi),
      [8, COMPRESSIONS[compression], checkedCode('an impression', impression, IMPRESSIONS)],
      bigEndian(2, image.width, image.height),
    ];
    const data = compress(image);
    const body = [...header, bigEndian(4, data.length), data];
    return [bigEndian(4, 4 + lengthOf(body)), ...body];
  });
  const certified = 0;
  return joined([
    new TextEncoder().encode('FIR\x00020\x00'),
    bigEndian(4, GENERAL_HEADER_BYTES + lengthOf(representations)),
    [...bigEndian(2, images.length), certified, views.size],
    ...representations,
  ]);
}
