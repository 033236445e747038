/** The two peers in scoring, each in milliseconds an image. */

import { output } from '../scripts/programs.ts';
import { greyPng } from '../src/encode/png.ts';
import type { GreyImage } from '../src/image/image.ts';
import { mean, timePeer } from './harness.ts';
import { pgm, writeFiles } from './images.ts';

/** NBIS refuses raw pixels with a side under 256. `nfiq` takes them as a PNG file, and `cwsq` not at all. */
export function fitsNbis({ width, height }: GreyImage): boolean {
  return Math.min(width, height) >= 256;
}

function nfiqArguments(image: GreyImage): string[] {
  const { data, width, height } = image;
  if (fitsNbis(image)) return ['-raw', `${width},${height},8,500`, ...writeFiles([data], 'raw')];
  return writeFiles([greyPng(image, { deflateLevel: 0, filterType: 0 })], 'png');
}

/** NFIQ 1 on uncompressed pixels. */
export function timeNfiq1(nfiq: string, images: GreyImage[]): number {
  return mean(images.map((image) => timePeer(nfiq, nfiqArguments(image))));
}

/** NFIQ 2's features without its random forest, by the program's own clock, after one image to warm up. */
export function timeNfiq2(features: string, images: GreyImage[]): number {
  const paths = writeFiles(images.map(pgm), 'pgm');
  const lines = output(features, [paths[0], ...paths])
    .trim()
    .split('\n')
    .slice(1);
  // An image that it refuses has a word in place of its time.
  return mean(lines.map((line) => Number(line.split('\t')[1])).filter(Number.isFinite));
}
