import { RidgescoreError } from '../error.ts';
import { allocCloud, type Cloud, checkPointCount } from './cloud.ts';
import { namedColumns, readTextured, storeRow } from './columns.ts';
import { isLineEnd, MAX_COLUMNS, RowReader, startsComment, textOf } from './rows.ts';
import { guessNames } from './xyz-columns.ts';
import { headerNames, isHeader } from './xyz-header.ts';

/** The points must start within this many bytes. */
const MAX_HEADER_BYTES = 1 << 16;
/** Rows with a point that are looked at to tell colours from normals. */
const GUESS_ROWS = 2000;
/** A line that starts with two numbers. */
const POINT_LINE = /^[\s"]*([+-]?\.?\d[\d.e+-]*|-?nan)["\s,;]+([+-]?\.?\d|-?nan)/i;

interface Preamble {
  /** The offset of the first point. */
  start: number;
  /** The last line before it that names x, y and z. */
  header?: string;
  /** A number on a line of its own before it. */
  declared?: number;
}

function readPreamble(bytes: Uint8Array): Preamble {
  const preamble: Preamble = { start: 0 };
  const limit = Math.min(bytes.length, MAX_HEADER_BYTES);
  let stray: string | undefined;
  for (let start = 0, end = 0; start < limit; start = ++end) {
    while (end < limit && !isLineEnd(bytes[end])) end++;
    const line = textOf(bytes, start, end).trim();
    if (POINT_LINE.test(line)) return { ...preamble, start };
    if (isHeader(line)) preamble.header = line;
    else if (/^\d+$/.test(line)) preamble.declared = Number(line);
    else if (line === '' || startsComment(line)) continue;
    // Under the header, or after a spreadsheet's error, a line with numbers is a point, however damaged, and no title.
    else if (line.startsWith('#') || (preamble.header && /\d[.,]\d/.test(line))) return { ...preamble, start };
    else stray ??= line;
  }
  if (stray === undefined) checkPointCount(0);
  const came = JSON.stringify(stray?.slice(0, 24));
  throw new RidgescoreError('unknown-format', `expected a PLY file, or XYZ text with a point a line, but got ${came}`);
}

/** Whether commas are decimal marks: they are where something else stands between the numbers and none has a point. */
function hasDecimalCommas(bytes: Uint8Array, start: number): boolean {
  const text = textOf(bytes, start, start + MAX_HEADER_BYTES).replace(/(#|\/\/).*/g, '');
  return /\d,\d/.test(text) && !text.includes('.') && /\d"?[ \t;]+"?[\d+-]|"\d+,\d+"/.test(text);
}

/** The lines from `start` on that could hold a point. */
function countLines(bytes: Uint8Array, start: number): number {
  let count = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte <= 0x20) continue;
    if (byte !== 0x23 && byte !== 0x2f) count++;
    while (at < bytes.length && bytes[at] !== 0x0a && bytes[at] !== 0x0d) at++;
  }
  return count;
}

/** Text with a point on each line: x, y, z, then an intensity or three colours, with or without normals and a header. */
export function readXyz(bytes: Uint8Array): Cloud {
  const { start, header, declared } = readPreamble(bytes);
  const lines = countLines(bytes, start);
  checkPointCount(lines);
  const decimalComma = hasDecimalCommas(bytes, start);
  const width = new RowReader(bytes, start, decimalComma).next();
  const eachRow = (visit: (row: Float64Array, index: number) => unknown): number => {
    const reader = new RowReader(bytes, start, decimalComma);
    let index = 0;
    for (let count = reader.next(); count > 0; count = reader.next()) {
      if (count !== width) throw reader.damaged(`expected ${width} values, as the first point has, but got ${count}`);
      if (visit(reader.row, index++) === false) break;
    }
    return index;
  };
  const someRows = (): number[][] => {
    const rows: number[][] = [];
    eachRow((row) => !(row[0] || row[1]) || rows.push(Array.from(row.subarray(0, width))) < GUESS_ROWS);
    checkPointCount(rows.length);
    return rows;
  };
  const names = header && width <= MAX_COLUMNS ? headerNames(header, width) : undefined;
  return readTextured(namedColumns(names ?? guessNames(someRows(), declared !== undefined)), (columns) => {
    const cloud = allocCloud(lines);
    const count = eachRow((row, index) => storeRow(cloud, index, row, columns));
    if (count < (declared ?? 0)) {
      throw new RidgescoreError(
        'truncated',
        `expected the ${declared} points that the file declares, but got ${count}`,
      );
    }
    return { points: cloud.points.subarray(0, 3 * count), intensities: cloud.intensities.subarray(0, count) };
  });
}
