// Finger image records: ISO/IEC 19794-4 of 2005 and 2011, and INCITS 381, which is the former with four more bytes.
import { NOT_COMPUTED, type StoredQuality } from '../../image/stored-quality.ts';
import type { Density, Part } from '../codec.ts';
import { Cursor } from '../cursor.ts';
import { densityOf } from '../density.ts';
import { damaged, unsupported } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { collectParts, partOrLoss } from '../losses.ts';
import { type Finger, fingerPart, SCALE_UNITS } from './finger.ts';

const RECORD = 'the ISO/IEC 19794-4 record';
const FINGER_HEADER_BYTES_2005 = 14;

/** Both editions have this run of fields: units, the scanner's resolution, the image's, depth and compression. */
function readCoding(header: Cursor): { density?: Density; depth: number; storage: Finger['storage'] } {
  const unit = SCALE_UNITS[header.uint(1)];
  const density = densityOf(header.skip(4).uint(2), header.uint(2), unit);
  return { density, depth: header.uint(1), storage: (['bytes', 'packed'] as const)[header.uint(1)] ?? 'file' };
}

/** A sub-record that starts with its own length. */
function takeView(file: Cursor): Cursor {
  const length = file.uint(4);
  if (length < FINGER_HEADER_BYTES_2005) throw damaged(RECORD, `an image has a length of ${length} bytes`);
  return new Cursor(file.take(length - 4), `an image in ${RECORD}`);
}

function parts2005(file: Cursor, budget: Budget): Part[] {
  const { bytes } = file;
  const length = file.uint(6);
  // Byte 32 is INCITS 381's depth, and in ISO's layout the top byte of a length that is no greater than the record's.
  const isIncits = bytes[23] in SCALE_UNITS && bytes[32] * 2 ** 24 > length;
  const fingers = file.skip(isIncits ? 8 : 4).uint(1);
  budget.checkImages(fingers);
  const coding = readCoding(file);
  file.skip(2);
  function* walk(): Generator<Part> {
    // A finger may have several views, so the count of fingers is only the least number of images.
    for (let count = 1; count <= fingers || file.at + FINGER_HEADER_BYTES_2005 <= length; count++) {
      budget.checkImages(count);
      const view = takeView(file);
      const [position, score] = [view.uint(1), view.skip(2).uint(1)];
      const [width, height] = [view.skip(1).uint(2), view.uint(2)];
      const storedQuality = score === NOT_COMPUTED ? [] : [{ score }];
      yield fingerPart({ ...coding, position, storedQuality, width, height, data: view.skip(1).take(view.left) });
    }
  }
  return collectParts(walk(), fingers);
}

function readQualityBlock(view: Cursor): StoredQuality {
  return { score: view.uint(1), vendor: view.uint(2), algorithm: view.uint(2) };
}

function representation2011(view: Cursor, certified: boolean): Part {
  // The capture's date and device, then blocks of quality and of certification.
  const blocks = Array.from({ length: view.skip(14).uint(1) }, () => readQualityBlock(view));
  const storedQuality = blocks.filter(({ score }) => score !== NOT_COMPUTED);
  if (certified) view.skip(3 * view.uint(1));
  const position = view.uint(1);
  const coding = readCoding(view.skip(1));
  const [width, height] = [view.skip(1).uint(2), view.uint(2)];
  return fingerPart({ ...coding, position, storedQuality, width, height, data: view.take(view.uint(4)) });
}

function parts2011(file: Cursor, budget: Budget): Part[] {
  const [count, certified] = [file.skip(4).uint(2), file.uint(1) === 1];
  budget.checkImages(count);
  file.skip(1);
  function* walk(): Generator<Part> {
    for (let index = 0; index < count; index++) {
      const view = takeView(file);
      yield partOrLoss(() => representation2011(view, certified));
    }
  }
  return collectParts(walk(), count);
}

export function isoParts(bytes: Uint8Array, budget: Budget): Part[] {
  const file = new Cursor(bytes, RECORD).skip(4);
  const version = file.text(4);
  if (version !== '010\0' && version !== '020\0') throw unsupported(RECORD, 'an edition other than 2005 or 2011');
  const parts = (version === '010\0' ? parts2005 : parts2011)(file, budget);
  if (parts.length === 0) throw damaged(RECORD, 'it holds no image');
  return parts;
}
