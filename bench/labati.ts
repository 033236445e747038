/** `labati2012` beside NFIQ 1 on the same pixels: unwrapped scans, which it is for, and contact prints. */

import { unwrap } from '../src/unwrap/index.ts';
import { synthesizePrint } from '../synth/index.ts';
import { simulateScan } from '../synth/scans/scan.ts';
import { nodeLibrary } from './built.ts';
import { figure, findPeer, mean, printTable } from './harness.ts';
import { pgm, usualPrints } from './images.ts';
import { timeJob } from './jobs.ts';
import { timeNfiq1 } from './nfiq.ts';

const IMAGES = 8;

export async function run(): Promise<void> {
  const [library, nfiq] = [await nodeLibrary(), findPeer('nfiq')];
  const scans = Array.from({ length: IMAGES }, (_, i) => {
    const print = synthesizePrint({ seed: 9000 + i, width: 320, height: 400, impression: 1 });
    return unwrap(simulateScan(print, { finger: i, seed: i }));
  });
  const inputs = { 'Unwrapped scans': await Promise.all(scans), 'Prints of 640x480': await usualPrints(IMAGES) };
  const rows = [];
  for (const [name, images] of Object.entries(inputs)) {
    const ours = await timeJob(library, images.map(pgm), { model: 'labati2012', from: 'pixels' });
    const peer = nfiq ? timeNfiq1(nfiq, images) : Number.NaN;
    rows.push([name, mean(images.map(({ data }) => data.length)), ours, peer, figure(peer / ours, '×')]);
  }
  printTable('labati2012: pixels to assessment, in ms', ['Images', 'Pixels', 'labati2012', 'NFIQ 1', 'Ratio'], rows);
}
