// What OpenCV's FileStorage writes after stereoCalibrate.
import { loadAll } from 'js-yaml';
import { RidgescoreError } from '../../error.ts';
import { cross, dot, times, type Vector } from '../vector.ts';
import { type Camera, type Rig, type Rotation, UNTURNED } from './camera.ts';
import { invalidCalibration } from './refusals.ts';

/** A file's text or bytes, or an object with its entries. Each matrix may also be an array, flat or by rows. */
export type CalibrationPart = string | ArrayBuffer | ArrayBufferView | Record<string, unknown>;
/** One part, or several that hold the entries between them. */
export type Calibration = CalibrationPart | readonly CalibrationPart[];

/** A calibration takes 2 KB. This leaves room for the corners of every chessboard picture beside it. */
export const MAX_CALIBRATION_BYTES = 2 ** 22;
/** How many numbers each entry may have. */
const ENTRIES = { M1: [9], D1: [4, 5, 8, 12, 14], M2: [9], D2: [4, 5, 8, 12, 14], R: [9], T: [3] };
type Name = keyof typeof ENTRIES;
/** The distortion's coefficients from this one on are for a tilted sensor. */
const FIRST_TILT = 12;
/** A rotation that was typed with four decimals is still this near to one. */
const ROTATION_TOLERANCE = 1e-3;

function documentsOf(part: CalibrationPart): unknown[] {
  if (typeof part !== 'string' && !('byteLength' in Object(part))) return [part];
  const size = typeof part === 'string' ? part.length : (part as ArrayBuffer).byteLength;
  if (size > MAX_CALIBRATION_BYTES) {
    throw new RidgescoreError(
      'too-large',
      `expected a calibration of at most ${MAX_CALIBRATION_BYTES} bytes, but got ${size}`,
    );
  }
  const text = typeof part === 'string' ? part : new TextDecoder().decode(part as ArrayBuffer);
  const expected = 'expected a calibration in YAML or JSON';
  if (/^\s*</.test(text))
    throw invalidCalibration(`${expected}, but got XML: give FileStorage a name that ends in .yml`);
  if (/!!binary|"\$base64\$/.test(text))
    throw invalidCalibration(`${expected}, but got Base64: write it without that flag`);
  if (text.includes('\0')) throw invalidCalibration(`${expected}, but got a file that is not UTF-8 text`);
  // JSON is YAML. OpenCV's own are the directive "%YAML:1.0", the tags of matrices, and "//" comments in JSON.
  const standard = text.replace(/^\uFEFF?%YAML.*|!!opencv-[\w-]+/gm, '').replace(/(^|[ \t])\/\/ .*/gm, '');
  try {
    return loadAll(standard);
  } catch (cause) {
    throw invalidCalibration(`${expected}, but cannot read it: ${(cause as Error).message.split('\n')[0]}`, cause);
  }
}

function numbersOf(name: Name, entry: unknown): number[] {
  const data = Object(entry).data ?? entry;
  // Nothing longer is flattened: YAML's aliases can make a short file a vast array.
  const short = (value: unknown): boolean => !Array.isArray(value) || value.length <= Math.max(...ENTRIES.D1);
  const values: unknown[] = Array.isArray(data) ? (short(data) && data.every(short) ? data.flat() : data) : [];
  if (!ENTRIES[name].includes(values.length)) {
    throw invalidCalibration(
      `expected ${ENTRIES[name].join(' or ')} numbers in the calibration's ${name}, but got ${values.length}`,
    );
  }
  const wrong = values.findIndex((value) => !Number.isFinite(value));
  if (wrong >= 0)
    throw invalidCalibration(`expected numbers in the calibration's ${name}, but its value ${wrong + 1} is none`);
  return values as number[];
}

function entriesOf(calibration: Calibration): Record<Name, number[]> {
  const documents = [calibration].flat().flatMap(documentsOf).map(Object);
  const names = Object.keys(ENTRIES) as Name[];
  const missing = names.filter((name) => documents.every((document) => document[name] === undefined));
  if (missing.length > 0) {
    const advice =
      missing.length < names.length ? "; if they are in a second file, as OpenCV's sample writes them, give both" : '';
    throw invalidCalibration(
      `expected ${names.join(', ')} in the calibration, but it has no ${missing.join(', ')}${advice}`,
    );
  }
  const only = (name: Name): number[] => {
    const [first, ...others] = documents
      .filter((each) => each[name] !== undefined)
      .map((each) => numbersOf(name, each[name]));
    if (others.some((other) => String(other) !== String(first))) {
      throw invalidCalibration(`expected one ${name} in the calibration, but got two that differ`);
    }
    return first;
  };
  return Object.fromEntries(names.map((name) => [name, only(name)])) as Record<Name, number[]>;
}

function lensOf(number: number, matrix: number[], distortion: number[]): Pick<Camera, 'matrix' | 'distortion'> {
  if (!(matrix[0] > 0 && matrix[4] > 0 && String([1, 3, 6, 7, 8].map((i) => matrix[i])) === '0,0,0,0,1')) {
    throw invalidCalibration(
      `expected fx, 0, cx, 0, fy, cy, 0, 0, 1 in the calibration's M${number}, but got ${matrix.join(', ')}`,
    );
  }
  if (distortion.slice(FIRST_TILT).some((tilt) => tilt !== 0)) {
    throw invalidCalibration(
      `the calibration's D${number} is for a tilted sensor: calibrate without CALIB_TILTED_MODEL`,
    );
  }
  return { matrix, distortion };
}

function rotationOf(values: number[]): Rotation {
  const [x, y, z] = [0, 3, 6].map((i): Vector => [values[i], values[i + 1], values[i + 2]]);
  const faults = [dot(x, x) - 1, dot(y, y) - 1, dot(x, y), ...cross(x, y).map((value, i) => value - z[i])];
  if (faults.some((fault) => Math.abs(fault) > ROTATION_TOLERANCE)) {
    throw invalidCalibration(`expected a rotation in the calibration's R, but got ${values.join(', ')}`);
  }
  return [x, y, z];
}

/** `scale` is the millimetres in one of the calibration's units. */
export function readCalibration(calibration: Calibration, scale: number): Rig {
  const { M1, D1, M2, D2, R, T } = entriesOf(calibration);
  if (T.every((value) => value === 0))
    throw invalidCalibration("expected cameras that stand apart, but the calibration's T is 0");
  return [
    { ...lensOf(1, M1, D1), rotation: UNTURNED, translation: [0, 0, 0] },
    { ...lensOf(2, M2, D2), rotation: rotationOf(R), translation: times([T[0], T[1], T[2]], scale) },
  ];
}
