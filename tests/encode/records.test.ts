import { describe, expect, it } from 'vitest';
import { qualityBlock } from '../../src/assess/quality-block.ts';
import { decode } from '../../src/decode/index.ts';
import { encodeIso, encodePng } from '../../src/encode/index.ts';
import { decodeOne, expectPixels, mapped } from '../support/decoding.ts';
import { noiseImage } from '../support/images.ts';

const image = noiseImage(85, 90, 1);

describe('encodePng', () => {
  it('keeps every pixel and the resolution', async () => {
    const file = await encodePng({ ...image, ppi: 1000 });
    await expectPixels(file, image);
    expect(await decodeOne(file)).toMatchObject({ ppi: 1000, ppiSource: 'tag' });
    expect((await decodeOne(await encodePng(image))).ppi).toBeUndefined();
  });

  it("takes a canvas's pixels", async () => {
    const data = Uint8ClampedArray.from(mapped(image, (grey) => [grey, grey, grey, 255]).data);
    await expectPixels(await encodePng({ ...image, data }), image);
  });
});

describe('encodeIso', () => {
  it('lays out each field as the standard does', async () => {
    const finger = {
      ...{ width: 2, height: 1, data: Uint8Array.of(0xab, 0xcd), ppi: 500, position: 7, impression: 1 },
      qualityBlocks: [qualityBlock(80, { vendor: 0x1234, algorithm: 5 })],
      capturedAt: new Date('2005-12-15T17:35:19.007Z'),
    };
    const fields = `46495200 30323000 00000040 0001 00 01
      00000030 07d50c0f1123130007 00 0000 0000 01 5012340005 07 00 01 01f401f4 01f401f4 08 00 01 0002 0001 00000002 abcd`;
    const record = await encodeIso(finger, { compression: 'none' });
    expect(Buffer.from(record).toString('hex')).toBe(fields.replace(/\s/g, ''));
  });

  it.each(['wsq', 'png', 'none'])('holds several fingers as %s', async (compression) => {
    const fingers = [
      { ...image, position: 2, ppi: 500 },
      { ...noiseImage(96, 82, 2), position: 12, ppi: 1000 },
      { ...image, position: 2 },
    ];
    const entries = await decode(await encodeIso(fingers, { compression }));
    expect(entries).toMatchObject([
      { position: 2, ppi: 500, width: 85, height: 90 },
      { position: 6, ppi: 1000, width: 96, height: 82 },
      { position: 2, ppi: 500 },
    ]);
    if (compression !== 'wsq') expect(entries.map(({ data }) => data)).toEqual(fingers.map(({ data }) => data));
  });

  it.each([
    [[], {}, /at least one image/],
    [{ ...image, position: 16 }, {}, /a position out of/],
    [{ ...image, impression: 99 }, {}, /an impression out of/],
    [{ ...image, capturedAt: new Date('never') }, {}, /valid Date/],
    [{ ...image, qualityBlocks: [80] }, {}, /what qualityBlock returns/],
    [new Array(17).fill(image), {}, /at most 16 images/],
    [image, { compression: 'jpeg' }, /a compression out of/],
  ])('refuses what a record cannot hold (%#)', async (images, options, message) => {
    await expect(encodeIso(images, options)).rejects.toThrow(message);
  });
});
