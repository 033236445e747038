// A finger is an image with a `position`. Its `file`, if it has one, is stored in place of its pixels.
import { big, join } from './bytes.ts';

const WSQ = 2;

function isoCoding({ unit = 1, resolution = 500, depth = 8, compression }, { file }) {
  return [unit, big(2, resolution, resolution, resolution, resolution), depth, compression ?? (file ? WSQ : 0)];
}

export function iso2005(fingers, options = {}) {
  const views = fingers.map(({ data, file = data, width, height, position = 0, storedQuality }) => [
    big(4, 14 + file.length),
    [position, 1, 1, storedQuality?.[0].score ?? 254, 0],
    big(2, width, height),
    [0, file],
  ]);
  const product = options.incits ? big(4, 0x00420001) : [];
  const body = join(
    product,
    big(2, 0, 31),
    options.count ?? fingers.length,
    isoCoding(options, fingers[0]),
    0,
    0,
    views,
  );
  return join('FIR\x00010\0', big(6, 14 + body.length), body);
}

export function iso2011(fingers, options = {}) {
  const views = fingers.map((finger) => {
    const { data, file = data, width, height, position = 0, storedQuality = [] } = finger;
    const view = join(
      new Uint8Array(14),
      storedQuality.length,
      storedQuality.map(({ score, vendor, algorithm }) => [score, big(2, vendor, algorithm)]),
      options.certified ? [1, big(2, 1), 1] : [],
      [position, 0, isoCoding(options, finger), 0],
      big(2, width, height),
      big(4, file.length),
      file,
    );
    return [big(4, 4 + view.length), view];
  });
  const body = join(big(2, fingers.length), options.certified ? 1 : 0, fingers.length, views);
  return join('FIR\x00020\0', big(4, 12 + body.length), body);
}

/** An ANSI/NIST-ITL record of tagged fields, as [type, bytes]. */
export function tagged(type, fields) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  const text = (value) => (typeof value === 'number' ? String(value) : value);
  const rest = join(
    entries.map(([field, value]) => [`\x1d${type}.${field.padStart(3, '0')}:`, text(value)]),
    '\x1c',
  );
  const tag = `${type}.001:`;
  return [type, join(tag, String(tag.length + 8 + rest.length).padStart(8, '0'), rest)];
}

export function type4({ data, file, width, height, position = 255 }, { native } = {}) {
  const body = join(
    1,
    0,
    position,
    Array(5).fill(255),
    native ? 1 : 0,
    big(2, width, height),
    file ? 1 : 0,
    file ?? data,
  );
  return [4, join(big(4, 4 + body.length), body)];
}

export function type14({ data, file, width, height, position = 0 }, fields = {}) {
  const scale = { 8: 1, 9: 500, 10: 500 };
  const coding = { 11: file ? 'WSQ20' : 'NONE', 12: 8, 999: file ?? data };
  return tagged(14, { 2: 1, 6: width, 7: height, ...scale, ...coding, 13: position, ...fields });
}

export function ansiNist(records, fields = {}) {
  const contents = [`1\x1f${records.length}`, ...records.map(([type], i) => `${type}\x1f${i}`)].join('\x1e');
  const header = tagged(1, { 2: '0500', 3: contents, 11: '19.69', 12: '19.69', ...fields });
  return join([header, ...records].map(([, bytes]) => bytes));
}

function tlv(tag, ...parts) {
  const value = join(parts);
  return join(big(tag > 255 ? 2 : 1, tag), value.length < 128 ? value.length : [0x83, big(3, value.length)], value);
}

/** A passport's DG3 of { data, subtype, tag }. */
export function dg3(blocks) {
  const templates = blocks.map(({ data, subtype = 0, tag = 0x5f2e }) =>
    tlv(0x7f60, tlv(0xa1, tlv(0x81, 8), tlv(0x82, subtype), tlv(0x87, 1, 1), tlv(0x88, 0, 7)), tlv(tag, data)),
  );
  return tlv(0x63, tlv(0x7f61, tlv(0x02, blocks.length), templates));
}

export function ihead({ data, width, height }, { depth = 8, ppi = 500, compression = 0 } = {}) {
  const numbers = [width, height, depth, ppi, compression].map((value) => String(value).padEnd(8, '\0'));
  return join(('288'.padEnd(114, '\0') + numbers.join('')).padEnd(296, '\0'), data);
}
