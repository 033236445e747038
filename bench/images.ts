/** The benchmarks' inputs: real prints where the benchmark data exists, and synthetic ones otherwise. */

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../research/shared-data.ts';
import { decode } from '../src/decode/index.ts';
import type { GreyImage } from '../src/image/image.ts';
import { rescaled, synthesizePrint, synthesizeSlap } from '../synth/index.ts';
import { scratchFolder } from './harness.ts';

export { SHARED };

const DATA = join(SHARED, 'data');
/** The set of 640x480 captures, the commonest frame of an optical scanner. */
const USUAL_SET = 'fvc2004-db1-b';

export interface ImageSet {
  name: string;
  images: GreyImage[];
}

function sequence<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `count` images spread evenly over a shared set. */
async function sharedImages(set: string, count: number): Promise<GreyImage[]> {
  const folder = join(DATA, set, 'images');
  const names = readdirSync(folder).sort();
  const files = sequence(count, (i) => readFileSync(join(folder, names[Math.floor((i * names.length) / count)])));
  return Promise.all(files.map(async (file) => (await decode(file))[0]));
}

function syntheticImages(count: number, width: number, height: number): GreyImage[] {
  return sequence(count, (i) => synthesizePrint({ seed: 9000 + i, width, height, impression: 1 }));
}

/** `count` distinct prints from each shared set, or else from three synthetic sensors. */
export async function imageSets(count: number): Promise<ImageSet[]> {
  if (!existsSync(DATA)) {
    const sizes = [300, 300, 388, 374, 640, 480];
    return sequence(sizes.length / 2, (i) => ({
      name: 'synthetic',
      images: syntheticImages(count, sizes[2 * i], sizes[2 * i + 1]),
    }));
  }
  const names = readdirSync(DATA).filter((name) => existsSync(join(DATA, name, 'images')));
  return Promise.all(names.sort().map(async (name) => ({ name, images: await sharedImages(name, count) })));
}

/** Distinct prints of 640x480 at 500 ppi. */
export async function usualPrints(count: number): Promise<GreyImage[]> {
  return existsSync(DATA) ? sharedImages(USUAL_SET, count) : syntheticImages(count, 640, 480);
}

/** Distinct frames of a 96x96 sensor. */
export function smallFrames(count: number): GreyImage[] {
  return syntheticImages(count, 96, 96);
}

/** Distinct four-finger slaps at 1000 ppi. */
export function slaps(count: number): GreyImage[] {
  return sequence(count, (i) => ({ ...rescaled(synthesizeSlap({ seed: 9000 + i }).image, 2), ppi: 1000 }));
}

export function pgm({ data, width, height }: GreyImage): Uint8Array {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
}

/** Writes files into a new scratch folder, and gives their paths. */
export function writeFiles(files: Uint8Array[], extension: string): string[] {
  const folder = scratchFolder();
  return files.map((bytes, i) => {
    const path = join(folder, `${i}.${extension}`);
    writeFileSync(path, bytes);
    return path;
  });
}
