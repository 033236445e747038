// ANSI/NIST-ITL transactions in the traditional encoding, for their Type-4 and Type-14 fingerprint images.
import { RidgescoreError } from '../../error.ts';
import type { Part } from '../codec.ts';
import { Cursor, characters } from '../cursor.ts';
import { damaged, truncated } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { collectParts, partOrLoss } from '../losses.ts';
import { absentFingers, type FieldReader, TYPE_14, type4Density, type14Part, withAbsent } from './ansi-nist-fields.ts';
import { fingerPart } from './finger.ts';

const TRANSACTION = 'the ANSI/NIST-ITL file';
const FIELD_SEPARATOR = 0x1d;
const SUBFIELD_SEPARATOR = '\x1e';
const ITEM_SEPARATOR = '\x1f';
const [CONTENTS, NATIVE_RESOLUTION, NOMINAL_RESOLUTION] = [3, 11, 12];
const IMAGE = 999;
const NO_POSITION = 255;
/** Room for the list of the 1,000 records that a transaction may hold. Other fields that are read are far shorter. */
const MAX_TEXT_BYTES = 10_000;

type Fields = Map<number, Uint8Array>;

/** A tag such as `14.001:` at the cursor, as its field number and its length. */
function tagAt({ bytes, at }: Cursor): [field: number, length: number] {
  const tag = /^\d+\.(\d+):/.exec(characters(bytes.subarray(at, at + 14)));
  if (tag) return [Number(tag[1]), tag[0].length];
  throw damaged(TRANSACTION, 'expected a tagged field');
}

/** The next record. Types 3 to 8 are binary; the others are text whose first field is their length. */
function takeRecord(file: Cursor, type: number): Cursor {
  const { bytes, at } = file;
  if (file.left < 12) throw truncated(TRANSACTION, at + 12, bytes.length);
  const isBinary = type >= 3 && type <= 8;
  const digits = isBinary ? 0 : at + tagAt(file)[1];
  const length = isBinary ? file.uint(4) : Number.parseInt(characters(bytes.subarray(digits, digits + 12)), 10);
  if (!(length >= 1)) throw damaged(TRANSACTION, `expected the length of a Type-${type} record at byte ${at}`);
  return new Cursor(file.seek(at).take(length), `a Type-${type} record`);
}

function readFields(record: Cursor): Fields {
  const fields: Fields = new Map();
  // The last byte ends the record.
  const end = record.bytes.length - 1;
  // Fields are numbered up to the image's, and each comes once.
  for (let count = 0; record.at < end && count < IMAGE; count++) {
    const [field, tagLength] = tagAt(record);
    const start = record.at + tagLength;
    const separator = field === IMAGE ? -1 : record.bytes.indexOf(FIELD_SEPARATOR, start);
    record.seek(separator < 0 ? end : separator);
    if (!fields.has(field)) fields.set(field, record.bytes.subarray(start, record.at));
    record.skip(1);
  }
  return fields;
}

function textIn(fields: Fields, field: number): string {
  return characters(fields.get(field)?.subarray(0, MAX_TEXT_BYTES) ?? new Uint8Array());
}

function type4(record: Cursor, transaction: Fields): Part {
  const position = record.skip(6).uint(1);
  const isNative = record.skip(5).uint(1) !== 0;
  const [width, height, compression] = [record.uint(2), record.uint(2), record.uint(1)];
  const density = type4Density(
    isNative,
    textIn(transaction, NOMINAL_RESOLUTION),
    textIn(transaction, NATIVE_RESOLUTION),
  );
  const storage = compression === 0 ? 'bytes' : 'file';
  const data = record.take(record.left);
  return fingerPart({
    position: position === NO_POSITION ? undefined : position,
    density,
    width,
    height,
    depth: 8,
    storage,
    data,
  });
}

function fieldReader(fields: Fields): FieldReader {
  return (name) =>
    textIn(fields, TYPE_14[name])
      .split(SUBFIELD_SEPARATOR)
      .map((subfield) => subfield.split(ITEM_SEPARATOR));
}

export function ansiNistParts(bytes: Uint8Array, budget: Budget): Part[] {
  const file = new Cursor(bytes, TRANSACTION);
  const transaction = readFields(takeRecord(file, 1));
  const contents = textIn(transaction, CONTENTS).split(SUBFIELD_SEPARATOR).slice(1);
  const types = contents.map((entry) => Number.parseInt(entry, 10));
  if (types.some(Number.isNaN)) throw damaged(TRANSACTION, 'its list of records cannot be read');
  const isFinger = (type: number): boolean => type === 4 || type === 14;
  const fingers = types.filter(isFinger).length;
  budget.checkImages(fingers);

  const absent: number[] = [];
  function type14(record: Cursor): Part | undefined {
    const fields = readFields(record);
    const data = fields.get(IMAGE);
    if (data?.length) return type14Part(fieldReader(fields), data);
    absent.push(...absentFingers(fieldReader(fields)));
    return undefined;
  }

  function* walk(): Generator<Part> {
    for (const type of types.slice(0, types.findLastIndex(isFinger) + 1)) {
      const record = takeRecord(file, type);
      const part = isFinger(type) && partOrLoss(() => (type === 4 ? type4(record, transaction) : type14(record)));
      if (part) yield part;
    }
  }

  const parts = collectParts(walk(), fingers);
  if (parts.length > 0) return withAbsent(parts, absent);
  const held = [...new Set([1, ...types])].map((type) => `Type-${type}${type === 9 ? ' (minutiae)' : ''}`).join(', ');
  throw new RidgescoreError(
    'not-an-image',
    `expected Type-4 or Type-14 fingerprint images, but ${TRANSACTION} holds none; its records are ${held}`,
  );
}
