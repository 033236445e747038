import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadKernels } from '../../src/kernels/load.ts';
import { greyFromRaster } from '../../src/kernels/raster.ts';
import { differences } from '../support/differences.ts';
import { anyImage, noiseImage, poison } from '../support/images.ts';
import { join, pack, rowsOf } from '../support/writers/bytes.ts';

const kernels = await loadKernels();

function grey(raster) {
  poison(kernels);
  return greyFromRaster(kernels, raster);
}

/** BT.601 luma on white, of a pixel's samples from 0 to 1. */
function plainGrey(pixel, opaque) {
  const luma = pixel.length < 3 ? pixel[0] : 0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2];
  const alpha = opaque || pixel.length % 2 ? 1 : pixel.at(-1);
  return Math.round(255 * (1 - alpha + alpha * luma));
}

it('gives the plain grey for any depth, channels and row padding', async () => {
  const [side, channelCount, depth] = [30, 4, 16].map((max) => fc.integer({ min: 1, max }));
  await fc.assert(
    fc.property(side, side, channelCount, depth, fc.boolean(), fc.boolean(), fc.integer(), (...drawn) => {
      const [width, height, channels, bits, opaque, padded, seed] = drawn;
      const white = 2 ** bits - 1;
      const words = new Uint16Array(noiseImage(width, height, seed, 2 * channels).data.buffer);
      const samples = Array.from(words, (word) => word & white);
      const data = join(rowsOf(samples, padded ? width * channels : samples.length).map((row) => pack(row, bits)));
      const rowBits = padded ? undefined : width * channels * bits;
      const image = grey({ data, width, height, channels, bits, opaque, rowBits, white });
      const shares = samples.map((sample) => sample / white);
      const expected = { width, height, data: rowsOf(shares, channels).map((pixel) => plainGrey(pixel, opaque)) };
      // Colour and alpha are each rounded to a byte before they are mixed.
      expect(differences(image, expected).greatest).toBeLessThanOrEqual(channels === 1 && bits <= 8 ? 0 : 2);
    }),
    { numRuns: 200 },
  );
});

it.each([
  ['8 bits in the low byte', (level) => level],
  ['8 bits said twice', (level) => 257 * level],
  ['10 bits', (level) => (level << 2) | (level >> 6)],
  ['12 bits', (level) => (level << 4) | (level >> 4)],
  ['14 bits', (level) => (level << 6) | (level >> 2)],
  ['a narrow span on a pedestal', (level) => 30_000 + 8 * level],
])('finds the levels of words that hold %s', (_, wordOf) => {
  const levels = Uint8Array.from({ length: 256 }, (_, level) => level);
  expect(grey({ data: Uint16Array.from(levels, wordOf), width: 16, height: 16 }).data).toEqual(levels);
});

it('does not stretch the noise of a blank frame into ridges', () => {
  const { data } = grey({
    data: Uint16Array.from(noiseImage(9, 9, 1).data, (noise) => 3900 + (noise >> 3)),
    width: 9,
    height: 9,
  });
  expect(Math.max(...data) - Math.min(...data)).toBeLessThanOrEqual(2);
});

it('looks up a palette, and turns a negative', async () => {
  await fc.assert(
    fc.property(anyImage(20), fc.integer(), (image, seed) => {
      const colours = noiseImage(256, 1, seed, 4);
      const greys = grey({ ...colours, channels: 4 }).data;
      expect(grey({ ...image, palette: colours.data }).data).toEqual(image.data.map((index) => greys[index]));
      expect(grey({ ...image, whiteIsZero: true }).data).toEqual(image.data.map((level) => 255 - level));
    }),
  );
});

it.each([
  [1, '123/456'],
  [2, '321/654'],
  [3, '654/321'],
  [4, '456/123'],
  [5, '14/25/36'],
  [6, '41/52/63'],
  [7, '63/52/41'],
  [8, '36/25/14'],
  [9, '123/456'],
])('shows orientation %i as %s', (orientation, rows) => {
  const { data, width } = grey({ data: Uint8Array.of(1, 2, 3, 4, 5, 6), width: 3, height: 2, orientation });
  expect(rowsOf(data.join(''), width).join('/')).toBe(rows);
});
