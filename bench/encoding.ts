/** Writing WSQ beside NBIS's encoder, and the time of each format. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { output } from '../scripts/programs.ts';
import type * as Encoding from '../src/encode/index.ts';
import type { GreyImage } from '../src/image/image.ts';
import { DIST } from './built.ts';
import { figure, findPeer, mean, printTable, timeEach, timePeer } from './harness.ts';
import { imageSets, slaps, smallFrames, usualPrints, writeFiles } from './images.ts';

/** `cwsq` refuses a shorter side. */
const CWSQ_MIN_SIDE = 256;

/** The peak signal to noise ratio in dB, after `dwsq` has decoded the file. */
function psnr(dwsq: string, file: Uint8Array, { data }: GreyImage): number {
  const [path] = writeFiles([file], 'wsq');
  output(dwsq, ['raw', path, '-raw_out']);
  const decoded = readFileSync(path.replace(/wsq$/, 'raw'));
  const squares = data.reduce((sum, grey, i) => sum + (grey - decoded[i]) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * data.length) / squares);
}

async function besideCwsq({ encodeWsq }: typeof Encoding, cwsq: string, dwsq: string): Promise<void> {
  const prints = (await imageSets(2))
    .flatMap(({ images }) => images)
    .filter(({ width, height }) => Math.min(width, height) >= CWSQ_MIN_SIDE);
  const cases: [string, GreyImage[], number][] = [
    [`${prints.length} prints`, prints, 0.75],
    [`${prints.length} prints`, prints, 2.25],
    ['A four-finger slap at 1000 ppi', slaps(1), 0.75],
  ];
  const rows = [];
  for (const [name, images, bitRate] of cases) {
    const [times, sizes, losses]: number[][] = [[], [], []];
    for (const image of images) {
      const [path] = writeFiles([image.data], 'raw');
      times.push(timePeer(cwsq, [String(bitRate), 'wsq', path, '-raw_in', `${image.width},${image.height},8,500`]));
      const [ours, theirs] = [await encodeWsq(image, { bitRate }), readFileSync(path.replace(/raw$/, 'wsq'))];
      sizes.push(Math.abs(ours.length / theirs.length - 1));
      losses.push(Math.abs(psnr(dwsq, ours, image) - psnr(dwsq, theirs, image)));
    }
    const ours = await timeEach(images, (image) => encodeWsq(image, { bitRate }));
    const gaps = [figure(100 * Math.max(...sizes), '%'), `${Math.max(...losses).toFixed(3)} dB`];
    rows.push([`${name}, ${bitRate} bits a pixel`, ours, mean(times), figure(mean(times) / ours, '×'), ...gaps]);
  }
  const header = ['Input', 'ridgescore', '`cwsq`', 'Ratio', 'Widest gap in size', 'Widest gap in PSNR'];
  printTable('Writing WSQ, in ms a file', header, rows);
}

async function eachFormat({ encodeWsq, encodePng, encodeIso }: typeof Encoding): Promise<void> {
  const inputs = [smallFrames(8), await usualPrints(8), slaps(1)];
  const rows = [];
  for (const [name, encode] of Object.entries({ WSQ: encodeWsq, PNG: encodePng, 'ISO/IEC 19794-4': encodeIso })) {
    const times = [];
    for (const images of inputs) times.push(await timeEach(images, (image) => encode(image)));
    rows.push([name, ...times]);
  }
  printTable('Writing each format, in ms a file', ['Format', '96x96', '640x480', 'A slap at 1000 ppi'], rows);
}

export async function run(): Promise<void> {
  const library: typeof Encoding = await import(pathToFileURL(join(DIST, 'node/encode.js')).href);
  const [cwsq, dwsq] = [findPeer('cwsq'), findPeer('dwsq')];
  if (cwsq && dwsq) await besideCwsq(library, cwsq, dwsq);
  await eachFormat(library);
}
