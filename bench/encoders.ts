/** Writes grey images in each format, as scanners' software does: 8 bits a pixel, at the usual settings. */
import { readFileSync } from 'node:fs';
import { Jimp } from 'jimp';
import { output } from '../scripts/programs.ts';
import { bigEndian, joined } from '../src/encode/bytes.ts';
import { greyPng } from '../src/encode/png.ts';
import type { GreyImage, Image } from '../src/image/image.ts';
import { findPeer } from './harness.ts';
import { pgm, writeFiles } from './images.ts';

export type Encoder = (image: GreyImage) => Uint8Array | Promise<Uint8Array>;

const GREYS = Array.from({ length: 256 }, (_, grey) => grey * 0x01010100 + 0xff);

export function rgba(image: GreyImage): Image {
  return picture(image).bitmap;
}

function picture({ data, width, height }: GreyImage): InstanceType<typeof Jimp> {
  const colours = new Jimp({ width, height, color: 0xffffffff });
  for (let i = 0; i < 4 * data.length; i++) if (i % 4 < 3) colours.bitmap.data[i] = data[i >> 2];
  return colours;
}

/** One uncompressed strip, with each tag as one long. */
function tiff({ data, width, height }: GreyImage): Uint8Array {
  const tags = Object.entries({ 256: width, 257: height, 258: 8, 262: 1, 273: 8, 279: data.length });
  const fields = tags.map(([tag, value]) => [...bigEndian(2, Number(tag), 4), ...bigEndian(4, 1, value)]);
  const header = bigEndian(4, 0x4d4d002a, 8 + data.length);
  return joined([header, data, bigEndian(2, tags.length), ...fields, bigEndian(4, 0)]);
}

/** At the usual 15:1. */
function wsq(cwsq: string): Encoder {
  return ({ data, width, height }) => {
    const [path] = writeFiles([data], 'raw');
    output(cwsq, ['0.75', 'wsq', path, '-raw_in', `${width},${height},8,500`]);
    return readFileSync(path.replace(/raw$/, 'wsq'));
  };
}

/** Lossy, at 15:1. */
function jpeg2000(compress: string): Encoder {
  return (image) => {
    const [path] = writeFiles([pgm(image)], 'pgm');
    output(compress, ['-i', path, '-o', `${path}.jp2`, '-I', '-r', '15']);
    return readFileSync(`${path}.jp2`);
  };
}

/** By the format's name. WSQ and JPEG 2000 need NBIS and OpenJPEG to write them. */
export function encoders(): Map<string, Encoder> {
  const all = new Map<string, Encoder>([
    ['PGM', pgm],
    ['TIFF', tiff],
    ['BMP', (image) => picture(image).getBuffer('image/bmp', { bitPP: 8, palette: GREYS })],
    ['PNG', (image) => greyPng(image, { deflateLevel: 6, deflateStrategy: 1 })],
    ['JPEG', (image) => picture(image).getBuffer('image/jpeg', { quality: 90 })],
  ]);
  const [cwsq, compress] = [findPeer('cwsq'), findPeer('opj_compress')];
  if (cwsq) all.set('WSQ', wsq(cwsq));
  if (compress) all.set('JPEG 2000', jpeg2000(compress));
  return all;
}
