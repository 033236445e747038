import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { fixture } from '../support/files.ts';
import { anyImage, noiseImage } from '../support/images.ts';
import { join, packFields, patched } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';
import { COMPRESSIONS, lzw, tiff, tiffPages } from '../support/writers/tiff.ts';

const levels = [...Array(256).keys()];
const colourMap = (gain) => [0, 1, 2].flatMap(() => levels.map((index) => gain * (255 - index)));

it.each([
  ['lzw.tif', 0],
  ['tiled.tif', 0],
  ['jpeg.tif', 8],
  ['jpeg-ycbcr.tif', 8],
])('reads %s, from LibTIFF', (name, within) => expectPixels(fixture(name), patch, { within }));

it.each(Object.keys(COMPRESSIONS))('reads compression %s in any layout', (compression) => {
  const layout = fc.record({
    bigEndian: fc.boolean(),
    bits: fc.constantFrom(8, 16),
    channels: fc.constantFrom(1, 3),
    predictor: fc.constantFrom(false, ['lzw', 'deflate'].includes(compression)),
    rowsPerStrip: fc.constantFrom(1, 7, 2 ** 32 - 1),
    tile: fc.constantFrom(undefined, undefined, [16, 32]),
  });
  return fc.assert(
    fc.property(anyImage(36), layout, (image, options) => {
      const samples = mapped(image, (grey) => Array(options.channels).fill(options.bits === 16 ? 257 * grey : grey));
      return expectPixels(tiff(samples, { ...options, compression }), image);
    }),
  );
});

it('reads LZW whose table fills, and long runs', async () => {
  for (const image of [noiseImage(150, 100, 1), mapped(noiseImage(150, 100, 1), () => 200)]) {
    for (const compression of ['lzw', 'packbits']) await expectPixels(tiff(image, { compression }), image);
  }
});

it.each([
  ['white as zero', (grey) => 255 - grey, { tags: { 262: 0 } }],
  ['a palette', (grey) => 255 - grey, { tags: { 262: 3, 320: colourMap(257) } }],
  ['a palette of 8-bit values', (grey) => 255 - grey, { tags: { 262: 3, 320: colourMap(1) } }],
  ['ink in alpha', (grey) => [0, 0, 0, 255 - grey], { channels: 4 }],
  ['a fourth channel that is not alpha', (grey) => [grey, grey, grey, 0], { channels: 4, tags: { 338: 0 } }],
  ['12 bits', (grey) => (grey << 4) | (grey >> 4), { bits: 12 }],
  ['12 bits in 16', (grey) => (grey << 4) | (grey >> 4), { bits: 16 }],
  ['12 bits in 16, high byte first', (grey) => (grey << 4) | (grey >> 4), { bits: 16, bigEndian: true }],
  ['no byte counts', (grey) => grey, { tags: { 279: undefined } }],
])('reads %s', (_, samplesOf, options) => expectPixels(tiff(mapped(patch, samplesOf), options), patch));

it('reads old-style LZW, whose codes come low bit first', async () => {
  for (const image of [patch, noiseImage(150, 100, 1)]) {
    await expectPixels(tiff(image, { compression: 'lzw', pieces: [lzw(image.data, { oldStyle: true })] }), image);
  }
});

it('puts premultiplied alpha on white', async () => {
  // Grey 100 at half cover is stored as 50, and shows as 50 + 127.
  const [options, expected] = [{ tags: { 338: 1 } }, { width: 3, height: 1, data: [177, 255, 100] }];
  await expectPixels(tiff({ ...expected, data: [50, 128, 0, 0, 100, 255] }, { ...options, channels: 2 }), expected);
  const data = [50, 50, 50, 128, 0, 0, 0, 0, 100, 100, 100, 255];
  await expectPixels(tiff({ ...expected, data }, { ...options, channels: 4 }), expected);
});

it('reads a last strip that is padded to full height', () => {
  const strips = [patch.data.subarray(0, 45 * 32), join(patch.data.subarray(45 * 32), new Uint8Array(45 * 26))];
  const pieces = strips.map((strip) => deflateSync(strip));
  return expectPixels(tiff(patch, { compression: 'deflate', rowsPerStrip: 32, pieces }), patch);
});

it('gives each page but thumbnails, and a damaged page as an error', async () => {
  const small = noiseImage(5, 4, 1);
  const entries = await decode(
    tiffPages([[patch], [small, { tags: { 254: 1 } }], [patch, { pieces: [join(1)] }], [small]]),
  );
  expect(entries).toMatchObject([patch, { error: { code: 'damaged' } }, small]);
});

it('ends a loop of pages', () => {
  const file = tiff(patch);
  return expectPixels(patched(file, file.length - 4, file.subarray(4, 8)), patch);
});

it.each([
  ['a short strip', 'none', patch.data.subarray(1)],
  ['a short LZW strip', 'lzw', lzw(patch.data.subarray(1))],
  ['a short PackBits strip', 'packbits', join(0x81, 7)],
  ['a short deflated strip', 'deflate', deflateSync(patch.data.subarray(1))],
  ['a false LZW code', 'lzw', packFields([256, 7, 400, 400, 258].map((code) => [code, 9]))],
  ['a deflated strip with a false checksum', 'deflate', join(deflateSync(patch.data).subarray(0, -4), 'oops')],
  ['a strip that inflates on and on', 'deflate', deflateSync(new Uint8Array(3_000_000))],
])('refuses %s', (_, compression, piece) =>
  expectRefusal(tiff(patch, { compression, pieces: [piece] }), 'damaged', /the TIFF file is damaged: a strip/),
);

it('refuses pieces that are far larger than their place', async () => {
  await expectRefusal(tiff(patch, { tags: { 322: 16, 323: 2 ** 20 } }), 'damaged', /tiles of 16x1048576/);
  const strips = { rowsPerStrip: 1, pieces: Array(38).fill(jpeg(patch)), tags: { 259: 7 } };
  await expectRefusal(tiff(patch, strips), 'damaged', /JPEG strip or tile of 45x1, but got 45x38/);
});

it.each([
  ['a plane for each colour', fixture('planes.tif')],
  ['reversed bits', fixture('reversed-bits.tif')],
  ['CCITT Group 4 fax compression', tiff(patch, { tags: { 259: 4 } })],
  ['an unknown compression', tiff(patch, { tags: { 259: 999 } })],
  ['CMYK colour', tiff(patch, { tags: { 262: 5 } })],
  ['the floating-point predictor', tiff(patch, { compression: 'lzw', tags: { 317: 3 } })],
  ['signed or floating-point samples', tiff(patch, { tags: { 339: 3 } })],
])('names %s', (feature, file) => expectRefusal(file, 'unsupported', feature));
