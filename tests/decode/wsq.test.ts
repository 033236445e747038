import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { differences } from '../support/differences.ts';
import { fixture } from '../support/files.ts';
import { noiseImage } from '../support/images.ts';
import { big, indexOf, join, patched } from '../support/writers/bytes.ts';
import { FILTERS } from '../support/writers/wavelet.ts';
import { segment, wsq } from '../support/writers/wsq.ts';

const file = wsq(patch);

it("is within NIST's tolerance of dwsq on a file from cwsq", async () => {
  const image = await decodeOne(fixture('print.wsq'));
  const { greatest, unequalShare } = differences(image, await decodeOne(fixture('print.wsq.png')));
  expect(greatest).toBeLessThanOrEqual(1);
  expect(unequalShare).toBeLessThanOrEqual(0.001);
  expect(image).toMatchObject({ ppi: 500, ppiSource: 'tag', encoding: 'wsq' });
});

it.each(Object.keys(FILTERS))('gives back an image of any size through %s filters', (name) => {
  const side = fc.integer({ min: 1, max: 70 });
  return fc.assert(
    fc.property(side, side, fc.integer(), async (width, height, seed) => {
      // WSQ drops the finest diagonal detail, of which a sum of rows and columns has none.
      const { data: levels } = noiseImage(width + height, 1, seed);
      const halves = levels.map((level) => level >> 1);
      const data = new Uint8Array(width * height).map(
        (_, at) => halves[at % width] + halves[width + Math.floor(at / width)],
      );
      const image = { width, height, data };
      await expectPixels(wsq(image, { filters: FILTERS[name], binWidth: 0.2 }), image);
    }),
    { numRuns: 15 },
  );
});

it('gives the same pixels however the data is cut into blocks and restart intervals', async () => {
  const whole = await decodeOne(wsq(patch, { blocks: 1 }));
  for (const options of [{ blocks: 8 }, { interval: 1 }, { interval: 37 }])
    await expectPixels(wsq(patch, options), whole);
});

it('reads a flat image, whose scale is 0', () => {
  const flat = patched(file, indexOf(file, 0xff, 0xa2) + 14, big(2, 0));
  return expectPixels(
    flat,
    mapped(patch, () => 128),
  );
});

it('passes over comments and fill bytes', async () => {
  await expectPixels(
    join(file.subarray(0, 2), segment(0xa8, 'note'), 0xff, 0xff, file.subarray(2)),
    await decodeOne(file),
  );
});

it.each([
  [1000, 1000],
  [-1, undefined],
  [undefined, undefined],
])('takes PPI %s in the NIST comment as %s', async (ppi, expected) => {
  expect((await decodeOne(wsq(patch, { ppi }))).ppi).toBe(expected);
});

it.each([
  ['a false height', [0xa2, 6, big(2, 60)], /do not decode to the \d+ coefficients of 45x60/],
  ['an odd and an even filter', [0xa4, 4, 8], /two odd or two even filters.*8 and 7/],
  ['an impossible Huffman table', [0xa6, 5, 3], /more codes than its lengths allow/],
  ['a missing Huffman table', [0xa3, 4, 7], /names a Huffman table/],
  ['no quantisation table', [0xa5, 1, 0xa8], /expected a frame header, a transform table and a quantisation/],
])('names %s', (_, [marker, offset, bytes], message) =>
  expectRefusal(patched(file, indexOf(file, 0xff, marker) + offset, bytes), 'damaged', message),
);
