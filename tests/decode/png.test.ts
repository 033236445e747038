import { deflateSync } from 'node:zlib';
import { decode, encode } from '@jimp/pngjs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { anyImage } from '../support/images.ts';
import { GREYS } from '../support/writers/bmp.ts';
import { big, indexOf, join, patched, rowsOf } from '../support/writers/bytes.ts';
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

it("reads what jimp writes as jimp does, in each layout and filter and with each of zlib's strategies", () => {
  const layouts = [
    [0, 1],
    [0, 2],
    [0, 4],
    [0, 8],
    [2, 8],
    [4, 8],
    [6, 8],
    [0, 16],
    [2, 16],
    [4, 16],
    [6, 16],
  ];
  const options = fc.record({
    filterType: fc.integer({ min: -1, max: 4 }),
    interlace: fc.boolean(),
    deflateLevel: fc.constantFrom(0, 1, 9),
    deflateStrategy: fc.integer({ min: 0, max: 4 }),
  });
  const property = fc.property(
    anyImage(40, 4),
    fc.constantFrom(...layouts),
    options,
    async (image, [colorType, bitDepth], options) => {
      const file = encode(image, { ...options, colorType, bitDepth });
      const { data, width, height } = decode(file);
      // Unfiltered RGBA is checked against its own pixels above.
      await expectPixels(file, await decodeOne(png({ data, width, height }, { channels: 4 })));
    },
  );
  return fc.assert(property, { numRuns: 300 });
});

it('inflates long codes, and repeats at any distance', () => {
  const run = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 40, size: 'max' }), fc.integer({ min: 1, max: 700 }));
  // Each grey is half as common as the one before.
  const skewed = Array.from({ length: 60_000 }, (_, i) => Math.clz32(Math.imul(i, 0x9e3779b1)));
  const property = fc.property(fc.array(run, { minLength: 1 }), fc.constantFrom(0, 2), (runs, strategy) => {
    const data = [
      ...runs.flatMap(([period, length]) => Array.from({ length }, (_, i) => period[i % period.length])),
      ...skewed,
    ];
    const image = { width: 200, height: 300, data: Uint8Array.from(data.slice(0, 60_000)) };
    const stream = deflateSync(join(rowsOf(image.data, 200).map((row) => [0, row])), { strategy });
    return expectPixels(png(image, { stream }), image);
  });
  return fc.assert(property, { numRuns: 20 });
});

it.each([1, 2, 4])('reads %i bits', (bits) => {
  const levels = mapped(patch, (grey) => grey >> (8 - bits));
  const expected = mapped(levels, (level) => (255 * level) / (2 ** bits - 1));
  return expectPixels(png(levels, { bits }), expected);
});

it.each([
  [1, 8],
  [1, 16],
  [3, 8],
  [3, 16],
])('shows a transparent colour of %i channels and %i bits as white', (channels, bits) => {
  const [clear] = patch.data;
  const samplesOf = (grey) => Array(channels).fill(bits === 16 ? 257 * grey : grey);
  const file = png(mapped(patch, samplesOf), { channels, bits, chunks: [chunk('tRNS', big(2, ...samplesOf(clear)))] });
  return expectPixels(
    file,
    mapped(patch, (grey) => (grey === clear ? 255 : grey)),
  );
});

it("keeps a palette's tints", async () => {
  const { tints } = await decodeOne(
    png(
      mapped(patch, () => 0),
      { palette: [[200, 160, 140]] },
    ),
  );
  expect(Math.abs(tints[500] - 51)).toBeLessThanOrEqual(3);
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
  await expectRefusal(
    png(patch, { stream: deflateSync(new Uint8Array(99)) }),
    'damaged',
    /expected 1748 bytes of pixels, but got 99/,
  );
});

it.each([
  ['an unknown filter', png(patch, { stream: deflateSync(new Uint8Array(1748).fill(5)) }), 'damaged'],
  ['do not inflate', png(patch, { stream: deflateSync(new Uint8Array(1748)).subarray(0, 12) }), 'damaged'],
  ['a palette of 16 colours', png(patch, { palette: GREYS.slice(0, 16) }), 'damaged'],
  ['colour type 2 at 4 bits', png(patch, { channels: 3, bits: 4 }), 'damaged'],
  ['a chunk of type "CgBI"', png(patch, { chunks: [chunk('CgBI')] }), 'unsupported'],
])('refuses with "%s"', (message, file, code) => expectRefusal(file, code, message));
