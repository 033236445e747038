import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { greyPng } from '../../src/encode/png.ts';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { GREYS } from '../support/writers/bmp.ts';
import { indexOf, patched } from '../support/writers/bytes.ts';
import { chunk, png } from '../support/writers/png.ts';

const black = GREYS.map(() => [0, 0, 0]);
const everyAlpha = chunk('tRNS', [...GREYS.keys()].reverse());

it.each([
  ['grey', (grey) => grey, {}],
  ['RGB', (grey) => [grey, grey, grey], { channels: 3 }],
  ['RGBA from a canvas', (grey) => [grey, grey, grey, 255], { channels: 4 }],
  ['ink in alpha', (grey) => [0, 0, 0, 255 - grey], { channels: 4 }],
  ['grey with ink in alpha', (grey) => [0, 255 - grey], { channels: 2 }],
  ['16-bit ink in alpha', (grey) => [0, 257 * (255 - grey)], { channels: 2, bits: 16 }],
  ['a reversed palette', (grey) => 255 - grey, { palette: GREYS.toReversed() }],
  ["ink in a palette's alpha", (grey) => grey, { palette: black, chunks: [everyAlpha] }],
  ['16 bits', (grey) => 257 * grey, { bits: 16 }],
  ['12 bits in 16', (grey) => (grey << 4) | (grey >> 4), { bits: 16 }],
])('reads %s', (_, samplesOf, options) => expectPixels(png(mapped(patch, samplesOf), options), patch));

it.each([0, 1, 2, 3, 4])('reads filter %i, interlaced or not', async (filterType) => {
  for (const interlace of [false, true]) await expectPixels(greyPng(patch, { filterType, interlace }), patch);
});

it.each([1, 2, 4])('reads %i bits', (bits) => {
  const levels = mapped(patch, (grey) => grey >> (8 - bits));
  const expected = mapped(levels, (level) => (255 * level) / (2 ** bits - 1));
  return expectPixels(png(levels, { bits }), expected);
});

it('shows a transparent grey as white', () => {
  const [clear] = patch.data;
  const expected = mapped(patch, (grey) => (grey === clear ? 255 : grey));
  return expectPixels(png(patch, { chunks: [chunk('tRNS', 0, clear)] }), expected);
});

it('inflates neither metadata nor more than the image needs', async () => {
  const bomb = deflateSync(new Uint8Array(15_000_000));
  // Inflated, these would be 6 GB.
  const chunks = Array(400).fill(chunk('zTXt', 'a\0\0', bomb));
  const { data } = await decodeOne(png(patch, { chunks, stream: bomb }));
  expect(data).toEqual(new Uint8Array(patch.data.length));
});

it('refuses changed or missing pixels', async () => {
  const file = png(patch);
  await expectRefusal(patched(file, indexOf(file, 'IDAT') + 100, 'oops'), 'damaged', /the PNG file is damaged: CRC/);
  await expectRefusal(png(patch, { stream: deflateSync(new Uint8Array(99)) }), 'damaged', /Not enough image data/);
});
