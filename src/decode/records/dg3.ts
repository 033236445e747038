// A passport's data group 3 (ICAO Doc 9303, part 10): finger image records in CBEFF templates of BER tags and lengths.
import { RidgescoreError } from '../../error.ts';
import type { Part } from '../codec.ts';
import { Cursor } from '../cursor.ts';
import { damaged, unsupported } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { collectParts, lostPart } from '../losses.ts';
import { formatOf, otherRecordOf } from '../signatures.ts';
import { isoParts } from './iso19794-4.ts';

const DG3 = "the passport's DG3";
const TAG = { count: 0x02, template: 0x7f60, header: 0xa1, subtype: 0x82, data: 0x5f2e, enciphered: 0x7f2e };
/** The low bits of a tag's first byte where a second follows, and the bit of a length that counts its own bytes. */
const [LONG_TAG, LONG_LENGTH] = [0x1f, 0x80];

function readHead(file: Cursor): [tag: number, length: number] {
  const first = file.uint(1);
  const tag = (first & LONG_TAG) === LONG_TAG ? 256 * first + file.uint(1) : first;
  const length = file.uint(1);
  if (length > LONG_LENGTH + 4) throw damaged(DG3, `expected a length at byte ${file.at - 1}`);
  return [tag, length & LONG_LENGTH ? file.uint(length - LONG_LENGTH) : length];
}

function takeValue(file: Cursor, wanted: number): Cursor {
  const [tag, length] = readHead(file);
  if (tag !== wanted) throw damaged(DG3, `expected the tag ${wanted.toString(16)}, but got ${tag.toString(16)}`);
  return new Cursor(file.take(length), DG3);
}

function valuesIn(bytes: Uint8Array = new Uint8Array()): Map<number, Uint8Array> {
  const [file, values] = [new Cursor(bytes, DG3), new Map<number, Uint8Array>()];
  while (file.left > 0) {
    const [tag, length] = readHead(file);
    values.set(tag, file.take(length));
  }
  return values;
}

/** CBEFF's subtype has the hand in its two low bits, 1 for right and 2 for left, and the finger from the thumb above. */
function positionOf(subtype = 0): number | undefined {
  const [hand, finger] = [subtype & 3, subtype >> 2];
  return (hand === 1 || hand === 2) && finger >= 1 && finger <= 5 ? finger + 5 * (hand - 1) : undefined;
}

function templateParts(template: Cursor, budget: Budget): Part[] {
  let stated: number | undefined;
  try {
    const values = valuesIn(template.bytes);
    stated = positionOf(valuesIn(values.get(TAG.header)).get(TAG.subtype)?.[0]);
    const data = values.get(TAG.data) ?? values.get(TAG.enciphered);
    if (!data) throw damaged(DG3, 'a finger has no data');
    if (formatOf(data) === 'iso19794-4') {
      return isoParts(data, budget).map((part) => ({ ...part, position: part.position || (stated ?? part.position) }));
    }
    if (!values.has(TAG.data)) throw unsupported(DG3, 'a finger that is encrypted or in ISO/IEC 39794-4');
    if (otherRecordOf(data)) return [];
    throw damaged(DG3, 'expected an ISO/IEC 19794-4 record');
  } catch (error) {
    return [{ ...lostPart(error), position: stated }];
  }
}

export function dg3Parts(bytes: Uint8Array, budget: Budget): Part[] {
  const file = new Cursor(bytes, DG3);
  // The lengths of the group and of its list are not held to, so that a cut costs only the fingers after it.
  readHead(file);
  readHead(file);
  const count = takeValue(file, TAG.count).uint(1);
  budget.checkImages(count);
  function* walk(): Generator<Part> {
    for (let index = 0; index < count; index++) yield* templateParts(takeValue(file, TAG.template), budget);
  }
  const parts = collectParts(walk(), count);
  if (parts.length > 0) return parts;
  throw new RidgescoreError('not-an-image', `expected fingerprint images, but ${DG3} holds none`);
}
