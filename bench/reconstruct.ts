/** Two pictures to a cloud, against the work on either side of it: decoding the pictures and unwrapping the cloud. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { synthesizePrint } from '../synth/index.ts';
import { simulateCapture } from '../synth/rig/capture.ts';
import { colourPng } from '../synth/rig/files.ts';
import { COMMAND, DIST } from './built.ts';
import { fastest, figure, printTable, timeEach, timeProcess } from './harness.ts';
import { writeFiles } from './images.ts';

const CAPTURES = {
  'Squares of 0.6 mm': { square: 0.6 },
  'Squares of 1 mm': { square: 1 },
  'Squares of 1.8 mm': { square: 1.8 },
  '1 mm, on a backdrop too': { square: 1, backdrop: 25 },
  '1 mm, with motion': { square: 1, motion: 0.15 },
};

export async function run(): Promise<void> {
  const [{ reconstruct, unwrap }, { decode }] = await Promise.all(
    ['unwrap', 'decode'].map((name) => import(pathToFileURL(join(DIST, `node/${name}.js`)).href)),
  );
  const [node, ...command] = COMMAND;
  const print = synthesizePrint({ seed: 9000 });
  const rows = [];
  for (const [name, options] of Object.entries(CAPTURES)) {
    const { left, right, calibration } = simulateCapture(print, { finger: 1, seed: 9000, ...options });
    const pngs = [left, right].map(colourPng);
    const decoding = 2 * (await timeEach(pngs, (png) => decode(png, { colour: true })));
    const own = await timeEach([calibration], (text) => reconstruct(left, right, text));
    const unwrapping = await timeEach([await reconstruct(left, right, calibration)], unwrap);
    const files = [...writeFiles(pngs, 'png'), '--calibration', ...writeFiles([Buffer.from(calibration)], 'yml')];
    const byCommand = fastest(2, () => timeProcess(node, [...command, 'reconstruct', ...files]));
    rows.push([name, own, decoding, unwrapping, figure(own / (decoding + unwrapping), '×'), byCommand]);
  }
  const header = ['Capture', 'Reconstruct', 'Decode both', 'Unwrap', 'Against those two', 'Command, from start to PLY'];
  printTable('Reconstructing from two 1280x960 pictures, in ms', header, rows);
}
