import { decodeJpeg, encodeJpeg } from '@jimp/jpeg-js';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSegments } from '../../src/decode/jpeg/segments.ts';
import { STANDARD_TABLES } from '../../src/decode/jpeg/standard-tables.ts';
import { decodeOne, expectPixels, expectRefusal, patch } from '../support/decoding.ts';
import { differences } from '../support/differences.ts';
import { fixture } from '../support/files.ts';
import { anyImage, noiseImage } from '../support/images.ts';
import { indexOf, join, patched } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';

it.each([{}, { progressive: true }, { chromaSubsampling: '4:2:0' }])('reads a file written with %j', (options) =>
  expectPixels(jpeg(patch, { ...options, quality: 100 }), patch, { within: 2 }),
);

it('shows an image whose Exif data is broken', async () => {
  expect(await decodeOne(jpeg(patch, { exif: join('MM\0*oops') }))).toEqual(await decodeOne(jpeg(patch)));
});

it('refuses a file that lacks some of its data, though it has an end', () =>
  expectRefusal(join(jpeg(patch).subarray(0, -300), 0xff, 0xd9), 'damaged', /the JPEG file is damaged/));

it('refuses scan after scan', () => {
  const file = jpeg(patch, { progressive: true });
  const lastScan = file.subarray(Buffer.from(file).lastIndexOf(join(0xff, 0xda)), -2);
  return expectRefusal(join(file.subarray(0, -2), Array(100).fill(lastScan), 0xff, 0xd9), 'unsupported', /64 scans/);
});

it.each(['restarts', 'progressive', 'arithmetic', 'arithmetic-progressive', 'rgb', 'sampled-3x1', 'depth-12'])(
  "reads %s.jpg, from libjpeg-turbo, as jimp's port of it does",
  async (name) => {
    const file = fixture(`${name}.jpg`);
    const { greatest } = differences(await decodeOne(file, { colour: true }), decodeJpeg(file));
    // Colour that is stored smaller is enlarged with another filter.
    expect(greatest).toBeLessThanOrEqual(name === 'sampled-3x1' ? 6 : 3);
  },
);

it.each(['cmyk.jpg', 'ycck.jpg'])('reads %s', (name) => expectPixels(fixture(name), patch, { within: 3 }));

it.each([1, 2, 3, 4, 5, 6, 7, 'rgb', 'depth-12', 'nbis'])('reads lossless-%s.jpg', (name) =>
  expectPixels(fixture(`lossless-${name}.jpg`), patch),
);

it('reads any size as jimp does', () => {
  const options = fc.record({
    progressive: fc.boolean(),
    quality: fc.integer({ min: 1, max: 100 }),
    chromaSubsampling: fc.constantFrom('4:4:4', '4:2:2', '4:2:0'),
  });
  return fc.assert(
    fc.property(anyImage(40), options, fc.boolean(), (image, options, isGrey) => {
      const file = isGrey ? encodeJpeg(image, options) : jpeg(image, options);
      const data = decodeJpeg(file).data.filter((_, at) => at % 4 === 0);
      return expectPixels(file, { ...image, data }, { within: 1 });
    }),
  );
});

it("reads a camera's frame, which leaves out the standard's Huffman tables", async () => {
  const whole = encodeJpeg(noiseImage(64, 64, 1, 4), { optimizeHuffman: false, quality: 95 });
  const [tables, scan] = [0xc4, 0xda].map((marker) => indexOf(whole, 0xff, marker));
  await expectPixels(join(whole.subarray(0, tables), whole.subarray(scan)), await decodeOne(whole));
  const stated = readSegments(whole, () => {}).tables.huffman;
  for (const [id, table] of Object.entries(STANDARD_TABLES)) expect(table).toEqual([...stated[id]]);
});

it('reads spare bytes after a scan', async () => {
  const file = jpeg(patch);
  await expectPixels(join(file.subarray(0, -2), 0, 0, 0, 0xff, 0xff, 0xff, 0xd9), await decodeOne(file));
});

it('refuses a lost restart marker', () => {
  const file = fixture('restarts.jpg');
  return expectRefusal(patched(file, indexOf(file, 0xff, 0xd1), 0xff, 0xd2), 'damaged', /a scan stops early/);
});

it('names hierarchical JPEG', () => {
  const file = jpeg(patch);
  return expectRefusal(patched(file, indexOf(file, 0xff, 0xc0), 0xff, 0xc5), 'unsupported', /hierarchical/);
});
