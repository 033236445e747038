// The marker segments of a WSQ file, with the fields that NBIS writes.
import type { Filters } from '../../decode/wsq/filters.ts';
import { COMMENT, FRAME, QUANTISATION_TABLE, TRANSFORM_TABLE } from '../../decode/wsq/markers.ts';
import type { Bin, Levels } from '../../kernels/wsq-encoding.ts';
import { type Bytes, bigEndian } from '../bytes.ts';
import { decimal } from './decimal.ts';

/** Where in its bin a decoder puts a coefficient back, as the specification sets it. */
const BIN_CENTRE = { places: 2, digits: 44 };
/** The table has room for four subbands that are never coded. */
const TABLE_BINS = 64;
const ENCODER_NUMBER = 2;

interface Size {
  width: number;
  height: number;
}

export function segment(marker: number, body: Bytes): number[] {
  return bigEndian(2, marker, body.length + 2).concat(Array.from(body));
}

function decimalField(value: number, size = 2): number[] {
  const { places, digits } = decimal(value, size);
  return [places, ...bigEndian(size, digits)];
}

/** NIST's comment, the only place where a WSQ file states its resolution. There, -1 means unknown. */
export function nistComment({ width, height }: Size, ppi: number | undefined, bitRate: number): number[] {
  const lines = [
    `PIX_WIDTH ${width}`,
    `PIX_HEIGHT ${height}`,
    'PIX_DEPTH 8',
    `PPI ${Math.round(ppi ?? -1)}`,
    'LOSSY 1',
    'COLORSPACE GRAY',
    'COMPRESSION WSQ',
    `WSQ_BITRATE ${bitRate.toFixed(6)}`,
  ];
  return segment(COMMENT, new TextEncoder().encode([`NIST_COM ${lines.length + 1}`, ...lines].join('\n')));
}

/** For odd filters. */
export function transformTable({ lowpass, highpass }: Filters): number[] {
  const taps = [...lowpass, ...highpass].flatMap((tap) => [tap < 0 ? 1 : 0, ...decimalField(Math.abs(tap), 4)]);
  return segment(TRANSFORM_TABLE, [2 * lowpass.length - 1, 2 * highpass.length - 1, ...taps]);
}

export function quantisationTable(bins: Bin[]): number[] {
  const body: number[] = [];
  const add = ({ places, digits }: typeof BIN_CENTRE): number => body.push(places, digits >> 8, digits & 0xff);
  add(BIN_CENTRE);
  for (let i = 0; i < TABLE_BINS; i++) {
    add(decimal(bins[i]?.width ?? 0));
    add(decimal(bins[i]?.zeroWidth ?? 0));
  }
  return segment(QUANTISATION_TABLE, body);
}

export function frameHeader({ width, height }: Size, { shift, scale }: Levels): number[] {
  const [black, white, software] = [0, 255, 0];
  const levels = [...decimalField(shift), ...decimalField(scale)];
  return segment(FRAME, [
    black,
    white,
    ...bigEndian(2, height, width),
    ...levels,
    ENCODER_NUMBER,
    ...bigEndian(2, software),
  ]);
}
