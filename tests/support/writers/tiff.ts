import { deflateSync } from 'node:zlib';
import { big, join, little, pack, packFields, rowsOf } from './bytes.ts';

const [CLEAR, END, LAST_CODE] = [256, 257, 4094];
const RATIONAL_TAGS = [282, 283];

function reversed(value, bits) {
  return Number.parseInt([...value.toString(2).padStart(bits, '0')].reverse().join(''), 2);
}

export function lzw(bytes, { oldStyle = false } = {}) {
  const fields = [[CLEAR, 9]];
  const table = new Map();
  // TIFF widens its codes one entry early, but for the old style.
  const put = (code) => fields.push([code, 32 - Math.clz32(END + (oldStyle ? 0 : 1) + table.size)]);
  let prefix = bytes[0];
  for (const byte of bytes.subarray(1)) {
    const key = prefix * 256 + byte;
    if (table.has(key)) {
      prefix = table.get(key);
      continue;
    }
    put(prefix);
    table.set(key, END + 1 + table.size);
    prefix = byte;
    if (END + 1 + table.size === LAST_CODE) {
      put(CLEAR);
      table.clear();
    }
  }
  put(prefix);
  table.set(-1, 0);
  put(END);
  if (!oldStyle) return packFields(fields);
  return packFields(fields.map(([code, bits]) => [reversed(code, bits), bits])).map((byte) => reversed(byte, 8));
}

function packBits(bytes) {
  const isRun = (part) => part.length > 1 && part.every((byte) => byte === part[0]);
  return join(rowsOf(bytes, 7).map((part) => (isRun(part) ? [257 - part.length, part[0]] : [part.length - 1, part])));
}

export const COMPRESSIONS = {
  none: [1, (bytes) => bytes],
  lzw: [5, lzw],
  deflate: [8, deflateSync],
  packbits: [32773, packBits],
};

function piecesOf({ data, width, height }, options, uint) {
  const { channels = 1, bits = 8, compression = 'none', predictor, tile, rowsPerStrip = height } = options;
  const [across, down] = tile ?? [width, rowsPerStrip];
  const pieces = [];
  for (let top = 0; top < height; top += down) {
    for (let left = 0; left < width; left += across) {
      const rows = Array.from({ length: tile ? down : Math.min(down, height - top) }, (_, y) => {
        const at = (i) => (i < 0 ? 0 : (data[((top + y) * width + left) * channels + i] ?? 0));
        const row = Array.from({ length: across * channels }, (_, i) => at(i) - (predictor ? at(i - channels) : 0));
        return bits === 16 ? uint(2, ...row) : pack(row, bits);
      });
      pieces.push(COMPRESSIONS[compression][1](join(rows)));
    }
  }
  return pieces;
}

/** A directory at `offset`, with its long values behind it. A tag is a number, a list of them, or bytes. */
function directory(tags, offset, isLast, uint) {
  const entries = Object.entries(tags).filter(([, value]) => value !== undefined);
  const overflow = [];
  let end = offset + 6 + 12 * entries.length;
  const fields = entries.map(([tag, value]) => {
    const values = [value].flat();
    const short = values.every((each) => each < 0x10000);
    let [type, count, bytes] = [short ? 3 : 4, values.length, []];
    if (value instanceof Uint8Array) [type, count, bytes] = [7, value.length, value];
    else if (RATIONAL_TAGS.includes(Number(tag))) [type, bytes] = [5, join(uint(4, Math.round(100 * value), 100))];
    else bytes = join(uint(short ? 2 : 4, ...values));
    const head = [uint(2, tag, type), uint(4, count)];
    if (bytes.length <= 4) return [head, bytes, new Uint8Array(4 - bytes.length)];
    overflow.push(bytes);
    end += bytes.length;
    return [head, uint(4, end - bytes.length)];
  });
  return join(uint(2, entries.length), fields, uint(4, isLast ? 0 : end), overflow);
}

/** Pages of [image, options]. Their `tags` overrule what is written, and `pieces` stand in for the strips. */
export function tiffPages(pages, { bigEndian } = {}) {
  const uint = bigEndian ? big : little;
  const parts = [];
  let end = 8;
  const append = (bytes) => {
    parts.push(bytes);
    end += bytes.length;
    return end - bytes.length;
  };
  const tagSets = pages.map(([image, options = {}]) => {
    const { channels = 1, bits = 8, compression = 'none', predictor, tile, rowsPerStrip, tags } = options;
    const pieces = options.pieces ?? piecesOf(image, options, uint);
    const [offsets, counts] = [pieces.map(append), pieces.map(({ length }) => length)];
    return {
      256: image.width,
      257: image.height,
      258: Array(channels).fill(bits),
      259: COMPRESSIONS[compression][0],
      262: channels < 3 ? 1 : 2,
      277: channels,
      317: predictor ? 2 : undefined,
      338: channels % 2 ? undefined : 2,
      ...(tile
        ? { 322: tile[0], 323: tile[1], 324: offsets, 325: counts }
        : { 273: offsets, 278: rowsPerStrip, 279: counts }),
      ...tags,
    };
  });
  const [first] = tagSets.map((tags, i) => append(directory(tags, end, i === pages.length - 1, uint)));
  return join(bigEndian ? 'MM' : 'II', uint(2, 42), uint(4, first), parts);
}

export function tiff(image, options = {}) {
  return tiffPages([[image, options]], options);
}

/** Exif data is a TIFF directory with no image. */
export function exif(tags) {
  return join('MM', big(2, 42), big(4, 8), directory(tags, 8, true, big));
}
