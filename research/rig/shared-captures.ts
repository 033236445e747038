// The two captures that were rendered outside this project, through OpenCV's camera model.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../../src/decode/index.ts';
import type { Image } from '../../src/image/image.ts';
import type { Vector } from '../../src/unwrap/vector.ts';
import { SHARED } from '../shared-data.ts';

/** Each capture's folder, and the print that its finger carries. */
export const SHARED_CAPTURES = { 1: 'fvc2002-db1-b/images/107_2.png', 2: 'neurotech-uareu/images/012_3_1.png' };

export async function readSharedCapture(
  name: string,
): Promise<{ left: Image; right: Image; calibration: Uint8Array; truth: Vector[] }> {
  const read = (file: string): Buffer => readFileSync(join(SHARED, 'field/rig', name, file));
  const [[left], [right]] = await Promise.all(
    ['left.png', 'right.png'].map((file) => decode(read(file), { colour: true })),
  );
  const lines = read('surface.xyz').toString().trim().split('\n');
  const truth = lines.map((line) => line.split(' ').map(Number)).map(([x, y, z]): Vector => [x, y, z]);
  return { left, right, calibration: read('calibration.yml'), truth };
}
