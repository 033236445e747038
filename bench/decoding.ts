/** Each format beside a native decoder, and how soon input past a limit is refused. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { output } from '../scripts/programs.ts';
import { DEFAULT_LIMITS } from '../src/decode/index.ts';
import { DIST, nodeLibrary } from './built.ts';
import { type Encoder, encoders } from './encoders.ts';
import { figure, findPeer, mean, printTable, timeEach, timePeer } from './harness.ts';
import { SHARED, slaps, usualPrints, writeFiles } from './images.ts';
import type { Library } from './jobs.ts';
import { besidePillow } from './pillow.ts';

const REFERENCE_FILES = join(SHARED, 'formats/wsq');

async function besideDwsq({ decode }: Library, wsq: Encoder | undefined): Promise<void> {
  const dwsq = findPeer('dwsq');
  const inputs = new Map<string, Uint8Array[]>();
  if (existsSync(REFERENCE_FILES)) {
    const names = readdirSync(REFERENCE_FILES).filter((name) => name.endsWith('.wsq'));
    const files = names.map((name) => readFileSync(join(REFERENCE_FILES, name)));
    inputs.set(`${files.length} reference files`, files);
  }
  if (wsq) {
    inputs.set('A usual print, 640x480', await Promise.all((await usualPrints(8)).map(wsq)));
    inputs.set('A four-finger slap at 1000 ppi', await Promise.all(slaps(1).map(wsq)));
  }
  const rows = [];
  for (const [name, files] of inputs) {
    const ours = await timeEach(files, (file) => decode(file));
    const peer = dwsq ? mean(writeFiles(files, 'wsq').map((path) => timePeer(dwsq, ['raw', path, '-raw_out']))) : NaN;
    rows.push([name, ours, peer, figure(peer / ours, '×')]);
  }
  printTable('Decoding WSQ, in ms a file', ['Input', 'ridgescore', '`dwsq`', 'Ratio'], rows);
}

/** Prints the milliseconds of two refusals in a new process. */
const REFUSE_TWICE = `const { decode } = await import(${JSON.stringify(pathToFileURL(join(DIST, 'node/decode.js')))});
  const file = (await import('node:fs')).readFileSync(process.argv[1]);
  for (let i = 0; i < 2; i++) {
    const start = performance.now();
    const { code } = await decode(file, { limits: { maxPixels: Number(process.argv[2]) } }).catch((error) => error);
    if (code !== 'too-large') throw new Error('expected a refusal for size, but got ' + code);
    console.log(performance.now() - start);
  }`;

async function refusals(formats: Map<string, Encoder>): Promise<void> {
  const [print] = await usualPrints(1);
  const twice = (name: string, file: Uint8Array, maxPixels: number): (string | number)[] => {
    const args = ['--input-type=module', '-e', REFUSE_TWICE, ...writeFiles([file], 'bin'), String(maxPixels)];
    return [name, ...output(process.execPath, args).trim().split('\n').map(Number)];
  };
  const { maxBytes, maxPixels } = DEFAULT_LIMITS;
  const rows = [twice('A byte past the limit', new Uint8Array(maxBytes + 1), maxPixels)];
  for (const [format, encode] of formats) {
    rows.push(twice(`${format}, a pixel past the limit`, await encode(print), print.data.length - 1));
  }
  printTable('A refusal for size, in ms', ['Input', "First, with the codec's loading", 'Second'], rows);
}

export async function run(): Promise<void> {
  const [library, formats] = [await nodeLibrary(), encoders()];
  await refusals(formats);
  await besideDwsq(library, formats.get('WSQ'));
  await besidePillow(library);
}
