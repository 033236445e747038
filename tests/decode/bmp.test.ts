import * as fc from 'fast-check';
import { it } from 'vitest';
import { expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { anyImage } from '../support/images.ts';
import { bmp, GREYS } from '../support/writers/bmp.ts';
import { join, little, patched } from '../support/writers/bytes.ts';

const RGBA_MASKS = [0xff0000, 0xff00, 0xff, 0xff000000];
const rgb = (grey) => grey * 0x010101;

it.each([
  ['a grey palette', (grey) => grey, {}],
  ['a reversed palette', (grey) => 255 - grey, { palette: GREYS.toReversed() }],
  ['a long header', (grey) => grey, { headerBytes: 124 }],
  ['RLE8', (grey) => grey, { runLengths: true }],
  ['24 bits', rgb, { bits: 24 }],
  ['24 bits with a palette', rgb, { bits: 24, palette: GREYS }],
  ['32 bits', rgb, { bits: 32 }],
  ['32 bits with a long header and no masks', rgb, { bits: 32, headerBytes: 124 }],
  ['an alpha channel left at 0', rgb, { bits: 32, masks: RGBA_MASKS }],
])('reads %s, at any size and either way up', (_, pixelOf, options) =>
  fc.assert(
    fc.property(anyImage(9), fc.boolean(), (image, topDown) =>
      expectPixels(bmp(mapped(image, pixelOf), { ...options, topDown }), image),
    ),
  ),
);

it.each([false, true])('weighs red, green and blue, with rows from the top: %s', async (topDown) => {
  const expected = { width: 3, height: 1, data: [77, 149, 29] };
  const palette = [0, 1, 2].map((lit) => [0, 1, 2].map((colour) => (colour === lit ? 255 : 0)));
  await expectPixels(bmp({ ...expected, data: [0, 1, 2] }, { palette, topDown }), expected);
  await expectPixels(bmp({ ...expected, data: RGBA_MASKS.slice(0, 3) }, { bits: 24, topDown }), expected);
});

it.each([
  [1, false],
  [4, false],
  [4, true],
])('reads a palette of %i bits, with run lengths: %s', (bits, runLengths) => {
  const palette = GREYS.filter((_, grey) => grey % (255 / (2 ** bits - 1)) === 0);
  const indices = mapped(patch, (grey) => grey >> (8 - bits));
  const expected = mapped(indices, (index) => palette[index][0]);
  return expectPixels(bmp(indices, { bits, runLengths, palette }), expected);
});

it.each([
  [undefined, 0b1_00001_00001],
  [[0xf800, 0x07c0, 0x001f, 0], 0b1_00001_000001],
])('gives 16 bits the whole range of greys, with masks %j', (masks, unit) => {
  const levels = { width: 32, height: 1, data: [...Array(32).keys()] };
  const expected = mapped(levels, (level) => Math.round((255 * level) / 31));
  return expectPixels(
    bmp(
      mapped(levels, (level) => level * unit),
      { bits: 16, masks },
    ),
    expected,
  );
});

/** A file of 4x3 pixels with these runs. */
function withRuns(bits, ...runs) {
  const file = bmp(
    { width: 4, height: 3, data: Array(12).fill(0) },
    { bits, runLengths: true, topDown: true, palette: GREYS.slice(0, 16) },
  );
  return patched(join(file.subarray(0, 118), runs), 34, little(4, join(runs).length));
}

it('reads literal runs and moves, and drops what passes a row', async () => {
  const expected = { width: 4, height: 3, data: [1, 2, 3, 0, 0, 0, 0, 4, 5, 5, 0, 0] };
  await expectPixels(withRuns(8, [0, 3, 1, 2, 3, 0], [0, 2, 0, 1], [9, 4], [0, 0], [2, 5], [0, 1]), expected);
  await expectPixels(withRuns(4, [0, 3, 0x12, 0x30], [0, 2, 0, 1], [9, 0x41], [0, 0], [2, 0x55], [0, 1]), expected);
});

it('refuses runs that stop early, and an index past the palette', async () => {
  await expectRefusal(withRuns(8, [4, 1], [0, 0]), 'damaged', /runs stop before/);
  await expectRefusal(withRuns(8, [4, 16], [0, 1]), 'damaged', /palette of 16 colours, but got 16/);
});

it('puts ink in alpha on white', () => {
  const pixels = mapped(patch, (grey) => (255 - grey) * 2 ** 24);
  return expectPixels(bmp(pixels, { bits: 32, masks: RGBA_MASKS }), patch);
});

it("reads a file that lacks its last row's padding, or has bytes after it", async () => {
  await expectPixels(bmp(patch).subarray(0, -3), patch);
  await expectPixels(join(bmp(patch), 'more'), patch);
});

it('names what it cannot read', async () => {
  await expectRefusal(patched(bmp(patch), 30, 4), 'unsupported', /an embedded JPEG file/);
  await expectRefusal(patched(bmp(patch), 14, 12), 'unsupported', /OS\/2/);
  await expectRefusal(patched(bmp(patch), 46, little(4, 2 ** 30)), 'damaged', /at most 256 colours/);
});
