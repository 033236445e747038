import { type DecodeJpegOptions, decodeJpeg } from '@jimp/jpeg-js';
import type { Density, Job, Picture } from './codec.ts';
import { Cursor, characters } from './cursor.ts';
import { densityOf, INCHES } from './density.ts';
import { readExif } from './exif.ts';
import { damaged, unfinished, unsupported, viaLibrary } from './faults.ts';
import { uprightPicture } from './upright.ts';

const JPEG = 'the JPEG file';
const [JFIF, EXIF, START_OF_SCAN, END_OF_IMAGE, FIRST_RESTART] = [0xe0, 0xe1, 0xda, 0xd9, 0xd0];
/** A scan of a few bytes can cost a pass over the image. Progressive files have about ten. */
const MAX_SCANS = 64;
/** Sequential and progressive frames, with Huffman or arithmetic codes. */
const DCT_FRAMES = [0xc0, 0xc1, 0xc2, 0xc9, 0xca];
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xcb, 0xcd, 0xce, 0xcf];
const JFIF_UNITS: Record<number, number> = { 1: INCHES.inch, 2: INCHES.centimetre };

interface Header {
  width: number;
  height: number;
  density?: Density;
  exif?: Uint8Array;
}

function takeSegment(file: Cursor): Cursor {
  return new Cursor(file.take(Math.max(0, file.uint(2) - 2)), `a segment of ${JPEG}`);
}

/** Reads up to the first scan. The library tells neither the size before it decodes, nor the resolution. */
function readHeader(file: Cursor): Header {
  const header: Header = { width: 0, height: 0 };
  for (let marker = 0; marker !== START_OF_SCAN; ) {
    if (file.uint(1) !== 0xff) throw damaged(JPEG, `expected a marker at byte ${file.at - 1}`);
    for (marker = 0xff; marker === 0xff; ) marker = file.uint(1);
    const segment = takeSegment(file);
    const name = characters(segment.bytes.subarray(0, 5));
    if (OTHER_FRAMES.includes(marker)) throw unsupported(JPEG, 'lossless or hierarchical coding');
    if (DCT_FRAMES.includes(marker)) [header.height, header.width] = [segment.skip(1).uint(2), segment.uint(2)];
    if (marker === EXIF && name === 'Exif\0') header.exif = segment.bytes.subarray(6);
    if (marker === JFIF && name === 'JFIF\0') {
      const unit = JFIF_UNITS[segment.skip(7).uint(1)];
      header.density = densityOf(segment.uint(2), segment.uint(2), unit);
    }
  }
  return header;
}

/** Throws unless a few scans, from the first one's data on, come to an end marker. */
function checkScans(file: Cursor): void {
  const { bytes } = file;
  for (let scans = 1; scans <= MAX_SCANS; ) {
    const at = bytes.indexOf(0xff, file.at);
    if (at < 0) throw unfinished(JPEG, bytes.length);
    const marker = bytes[at + 1];
    if (marker === END_OF_IMAGE) return;
    if (marker === START_OF_SCAN) scans++;
    const hasSegment = marker >= 0xc0 && marker < 0xff && (marker < FIRST_RESTART || marker > END_OF_IMAGE);
    file.seek(at + 1);
    if (hasSegment) takeSegment(file.skip(1));
  }
  throw unsupported(JPEG, `more than ${MAX_SCANS} scans`);
}

/** `checkSize` may throw before anything is allocated. So does damaged data, which by default the library paints over. */
export function decodeRgb(
  bytes: Uint8Array,
  checkSize: (width: number, height: number) => void,
  options?: DecodeJpegOptions,
): Header & { data: Uint8Array } {
  const file = new Cursor(bytes, JPEG).skip(2);
  const header = readHeader(file);
  checkSize(header.width, header.height);
  checkScans(file);
  const maxResolutionInMP = (header.width * header.height + 1) / 1e6;
  const { data, width, height } = viaLibrary(JPEG, () =>
    decodeJpeg(bytes, { ...options, formatAsRGBA: false, tolerantDecoding: false, maxResolutionInMP }),
  );
  return { ...header, data, width, height };
}

export function readJpeg(bytes: Uint8Array, job: Job): Picture {
  const { budget } = job;
  const { data, width, height, ...header } = decodeRgb(bytes, (...size) => budget.spend(...size));
  const { orientation, density } = readExif(header.exif);
  return uprightPicture(job, { data, width, height, channels: 3, orientation }, header.density ?? density);
}
