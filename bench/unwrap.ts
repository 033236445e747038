/** A cloud to an enhanced image, in each form that users have it. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Cloud } from '../src/unwrap/index.ts';
import { synthesizePrint } from '../synth/index.ts';
import { plyFile, xyzFile } from '../synth/scans/files.ts';
import { simulateScan } from '../synth/scans/scan.ts';
import { COMMAND, DIST } from './built.ts';
import { fastest, printTable, timeEach, timeProcess } from './harness.ts';
import { writeFiles } from './images.ts';

const SIZES = [50_000, 500_000, 2_000_000];
const FORMS: Record<string, (cloud: Cloud) => Cloud | Uint8Array> = {
  Arrays: (cloud) => cloud,
  'Binary PLY': (cloud) => plyFile(cloud, 'binary_little_endian'),
  'ASCII PLY': (cloud) => plyFile(cloud, 'ascii'),
  XYZ: xyzFile,
};

/** A scan of 20 by 25 mm with `count` points. */
function cloudOf(count: number): Cloud {
  const print = synthesizePrint({ seed: 9000, width: 400, height: 500 });
  const { points, intensities } = simulateScan(print, { finger: 1, seed: 1, spacing: Math.sqrt(480 / count) });
  return { points: points.slice(0, 3 * count), intensities: intensities.slice(0, count) };
}

export async function run(): Promise<void> {
  const { unwrap } = await import(pathToFileURL(join(DIST, 'node/unwrap.js')).href);
  const [node, ...command] = COMMAND;
  const rows = [];
  for (const size of SIZES) {
    const cloud = cloudOf(size);
    for (const [name, write] of Object.entries(FORMS)) {
      const source = write(cloud);
      const files = source instanceof Uint8Array ? writeFiles([source], 'cloud') : [];
      const [byCommand] = files.map((file) => fastest(3, () => timeProcess(node, [...command, 'unwrap', file])));
      rows.push([name, cloud.intensities.length, await timeEach([source], unwrap), byCommand]);
    }
  }
  printTable('Unwrapping a cloud, in ms', ['Form', 'Points', 'Library', 'Command, from start to PNG'], rows);
}
