/** Writes the synthetic captures in samples/. The seeds are fixed, so every run gives the same files. */
import { writeFile } from 'node:fs/promises';
import { Jimp, PNGColorType } from 'jimp';
import type { GreyImage } from '../src/image/image.ts';
import { dry, noisy, partial, shifted, synthesizePrint, wet } from '../synth/index.ts';

const samples: Record<string, GreyImage> = {
  good: synthesizePrint({ seed: 1, pattern: 'loop' }),
  dry: dry(synthesizePrint({ seed: 2, pattern: 'whorl' }), 1.1, 2),
  wet: wet(synthesizePrint({ seed: 3, pattern: 'loop' }), 0.9, 1),
  noisy: noisy(synthesizePrint({ seed: 4, pattern: 'arch' }), 0.9, 4),
  partial: partial(synthesizePrint({ seed: 5, pattern: 'loop' }), 0.9, 5),
  'off-centre': shifted(synthesizePrint({ seed: 6, pattern: 'whorl' }), 140, 0),
};

for (const [name, { data, width, height }] of Object.entries(samples)) {
  const picture = new Jimp({ width, height, color: 0xffffffff });
  for (const [index, grey] of data.entries()) picture.bitmap.data.fill(grey, 4 * index, 4 * index + 3);
  const png = await picture.getBuffer('image/png', { colorType: PNGColorType.GRAYSCALE });
  await writeFile(new URL(`../samples/${name}.png`, import.meta.url), png);
}
