import { Jimp } from 'jimp';
import { expect, it } from 'vitest';
import { loadKernels } from '../../src/kernels/load.ts';
import { greyFromRaster } from '../../src/kernels/raster.ts';
import { decodeOne } from '../support/decoding.ts';
import { differences } from '../support/differences.ts';
import { fixture } from '../support/files.ts';

const [width, height] = [24, 16];
const pixelAt = (i) => [20 + 4 * (i % width), 200 - 5 * Math.floor(i / width), 90, 255];
const data = Buffer.from(Array.from({ length: width * height }, (_, i) => pixelAt(i)).flat());

it.each([
  ['image/png', 0],
  ['image/bmp', 0],
  ['image/tiff', 0],
  ['image/jpeg', 8],
])('keeps the colours of %s when asked', async (type, within) => {
  const file = await Jimp.fromBitmap({ data: Buffer.from(data), width, height }).getBuffer(type);
  const image = await decodeOne(file, { colour: true });
  expect(image.data.length).toBe(data.length);
  expect(differences(image, { data, width, height }).greatest).toBeLessThanOrEqual(within);
  expect((await decodeOne(file)).data.length).toBe(width * height);
});

it.each(['image/png', 'image/bmp', 'image/tiff', 'image/jpeg'])('keeps how red %s was with its greys', async (type) => {
  const tintsOf = async (color) => (await decodeOne(await new Jimp({ width, height, color }).getBuffer(type))).tints;
  const skin = await tintsOf(0xc8a08cff);
  expect(skin.length).toBe(32 * 32);
  expect(Math.abs(skin[500] - 51)).toBeLessThanOrEqual(3);
  expect(await tintsOf(0xa0a0a0ff)).toBeUndefined();
});

it('gives RGBA for colour JPEG 2000, and grey for a grey file', async () => {
  const bytesPerPixel = ({ data, width, height }) => data.length / width / height;
  expect(bytesPerPixel(await decodeOne(fixture('rgb.jp2'), { colour: true }))).toBe(4);
  expect(bytesPerPixel(await decodeOne(fixture('patch.pgm'), { colour: true }))).toBe(1);
});

it("looks up a palette's colours, and turns them upright", async () => {
  const palette = Uint8Array.of(1, 2, 3, 255, 4, 5, 6, 255);
  const raster = { data: Uint8Array.of(0, 1), width: 2, height: 1, palette, orientation: 8, colour: true };
  const turned = { data: Uint8Array.of(4, 5, 6, 255, 1, 2, 3, 255), width: 1, height: 2 };
  expect(greyFromRaster(await loadKernels(), raster)).toEqual(turned);
});
