import { describe, expect, it } from 'vitest';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { noiseImage } from '../support/images.ts';
import { big, join, little, pack, rowsOf } from '../support/writers/bytes.ts';
import { pgm } from '../support/writers/pgm.ts';
import { png } from '../support/writers/png.ts';

const twelveBits = mapped(patch, (grey) => (grey << 4) | (grey >> 4));
const fourBits = mapped(patch, (grey) => grey >> 4);
const sixteenGreys = mapped(fourBits, (level) => 17 * level);

describe('PGM', () => {
  it.each([{}, { comment: '# made by 3 scanners\n' }, { newline: '\r\n' }, { newline: ' ' }, { plain: true }])(
    'reads a file written with %j',
    (options) => expectPixels(pgm(patch, options), patch),
  );

  it.each([4095, 65535])('reads 12 bits under a maximum of %i', (maximum) =>
    expectPixels(pgm(twelveBits, { maximum }), patch),
  );

  it('scales a low maximum', () => expectPixels(pgm(fourBits, { maximum: 15 }), sixteenGreys));

  it('keeps first pixels that look like white space', () => {
    const image = { width: 3, height: 1, data: [10, 32, 35] };
    return expectPixels(pgm(image), image);
  });

  it('names a false header', async () => {
    await expectRefusal(join('P5 1 1 0 x'), 'damaged', /maximum from 1 to 65535, but got 0/);
    await expectRefusal(join('P5 0 1 255 x'), 'damaged', /but got 0x1/);
  });
});

describe('raw frames', () => {
  const sized = (bits) => ({ raw: { width: patch.width, height: patch.height, bits } });

  it('reads 8 bits, into pixels of its own', async () => {
    const frame = Buffer.from(patch.data);
    const image = await decodeOne(frame, sized());
    frame.fill(0);
    expect(image).toEqual({ ...patch, encoding: 'none' });
  });

  it.each([big, little])('reads 16 bits in either order, full or not', async (order) => {
    const { data: noise } = noiseImage(patch.width, patch.height, 1);
    const highAligned = mapped(patch, (grey, at) => (grey << 8) | (noise[at] & 0xf0));
    for (const { data } of [twelveBits, highAligned, patch, mapped(patch, (grey) => 257 * grey)]) {
      await expectPixels(join(0, order(2, ...data)).subarray(1), patch, { ...sized(16), within: 1 });
    }
  });

  it('reads 4 bits, whether odd rows end on a whole byte or not', async () => {
    await expectPixels(pack(fourBits.data, 4), sixteenGreys, sized(4));
    await expectPixels(join(rowsOf(fourBits.data, patch.width).map((row) => pack(row, 4))), sixteenGreys, sized(4));
  });

  it('reads base64 of a frame', async () => {
    const text = Buffer.from(patch.data).toString('base64');
    for (const input of [text, join(text)]) await expectPixels(input, patch, sized());
  });

  it('takes a frame that starts like a file as a frame, and a file of another length as a file', async () => {
    const data = join(0xff, 0xd8, 0xff, patch.data.subarray(3));
    await expectPixels(data, { ...patch, data }, sized());
    await expectPixels(png(patch), patch, sized());
  });

  it('reads the pixels between a header and a checksum, unless the size is off by one', async () => {
    const packet = join(0x5a, 0xa5, 1, 0, patch.data, 7, 7);
    const raw = { ...sized().raw, offset: 4 };
    await expectPixels(packet, patch, { raw });
    await expectRefusal(packet, 'invalid-image', /after 4 and before at most 37 others/, {
      raw: { ...raw, width: 44 },
    });
    await expectRefusal(packet, 'invalid-image', /a header or a checksum needs an offset/, sized());
    await expectRefusal(packet, 'invalid-option', /offset of 0 or more/, { raw: { ...raw, offset: -1 } });
  });

  it('gives both lengths for a wrong one', () =>
    expectRefusal(
      patch.data.subarray(10),
      'invalid-image',
      /expected 1710 bytes .* 45x38 at 8 bits, but got 1700/,
      sized(),
    ));

  it.each([{ width: 0, height: 1 }, { width: 1.5, height: 2 }, { width: 2 }, sized(12).raw])('refuses %j', (raw) =>
    expectRefusal(patch.data, 'invalid-option', /expected a raw frame with/, { raw }),
  );
});
