import { describe, expect, it } from 'vitest';
import { decode, decodeEach } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { fixture } from '../support/files.ts';
import { big, join, pack, patched } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';
import { png } from '../support/writers/png.ts';
import { ansiNist, dg3, ihead, iso2005, iso2011, tagged, type4, type14 } from '../support/writers/records.ts';
import { wsq } from '../support/writers/wsq.ts';

const FILES = { wsq: wsq(patch), jpeg2000: fixture('lossless.jp2'), png: png(patch), jpeg: jpeg(patch) };
const fingers = [2, 7, 13].map((position) => ({ ...patch, position }));
const stated = { ppi: 500, ppiSource: 'record' };

describe.each([
  ['ISO/IEC 19794-4:2005', iso2005],
  ['INCITS 381', (held) => iso2005(held, { incits: true })],
  ['ISO/IEC 19794-4:2011', iso2011],
  ['ISO/IEC 19794-4:2011 with certification', (held) => iso2011(held, { certified: true })],
  ["a passport's DG3", (held) => dg3(held.map((finger) => ({ data: iso2005([finger]) })))],
  ['Type-4', (held) => ansiNist(held.map((finger) => type4(finger)))],
  ['Type-14', (held) => ansiNist(held.map((finger) => type14(finger)))],
])('%s', (_, record) => {
  it('gives each image with its position and resolution', async () => {
    expect(await decode(record(fingers))).toEqual(
      fingers.map((finger) => ({ ...finger, ...stated, encoding: 'none' })),
    );
  });

  it.each(Object.entries(FILES))('holds %s', async (encoding, file) => {
    const { data } = await decodeOne(file);
    expect(await decode(record([{ ...fingers[0], file }]))).toEqual([{ ...fingers[0], ...stated, data, encoding }]);
  });

  it('loses only a damaged image, which the scorer refuses with the same error', async () => {
    const files = [FILES.png, FILES.wsq.subarray(0, 900), FILES.png];
    const entries = await decode(record(fingers.map((finger, i) => ({ ...finger, file: files[i] }))));
    expect(entries).toMatchObject([fingers[0], { position: 7, error: { code: 'truncated' } }, fingers[2]]);
    const scorer = await createScorer();
    expect(() => scorer.assess(entries[1])).toThrow(entries[1].error);
  });

  it('keeps the images before a cut, and accounts for those after it', async () => {
    const cut = { error: { code: 'truncated' } };
    expect(await decode(record(fingers).subarray(0, -2500))).toMatchObject([fingers[0], cut, cut]);
  });

  it('refuses pixels that do not fit the stated size', async () => {
    const [{ error }] = await decode(record([{ ...patch, width: 40 }]));
    expect(error.message).toMatch(/expected 1520 bytes for 40x38 at 8 bits, but got 1710/);
  });

  it('keeps to the limits on images and pixels', async () => {
    const file = record(fingers);
    await expectRefusal(file, 'too-large', /at most 2 images in a file, but got 3/, { limits: { maxImages: 2 } });
    const first = decodeEach(file, { limits: { maxTotalPixels: 5000 } }).next();
    await expect(first).rejects.toThrow(/at most 5000 pixels in all the images of a file, but got 5130/);
  });

  it('counts the pixels that an image has, whatever its record states', async () => {
    const understated = record(Array(2).fill({ width: 1, height: 1, file: FILES.png }));
    const entries = await decode(understated, { limits: { maxTotalPixels: 2000 } });
    expect(entries).toMatchObject([patch, { error: { code: 'too-large' } }]);
  });
});

describe('ISO/IEC 19794-4', () => {
  it.each([iso2005, iso2011])('reads packed and deep samples, and pixels a centimetre', async (record) => {
    const { data } = mapped(patch, (grey) => (grey << 4) | (grey >> 4));
    await expectPixels(record([{ ...patch, data: pack(data, 12) }], { depth: 12, compression: 1 }), patch);
    await expectPixels(record([{ ...patch, data: join(big(2, ...data)) }], { depth: 12 }), patch);
    expect(await decodeOne(record([patch], { unit: 2, resolution: 197 }))).toMatchObject(stated);
  });

  it('gives every view of a finger', async () => expect(await decode(iso2005(fingers, { count: 1 }))).toHaveLength(3));

  it('gives the stored quality values', async () => {
    const storedQuality = [
      { score: 61, vendor: 0x0101, algorithm: 2 },
      { score: 255, vendor: 0x1234, algorithm: 0xabcd },
    ];
    expect((await decodeOne(iso2011([{ ...patch, storedQuality }]))).storedQuality).toEqual(storedQuality);
    expect((await decodeOne(iso2005([{ ...patch, storedQuality }]))).storedQuality).toEqual([{ score: 61 }]);
  });

  it('names another edition', () => expectRefusal(patched(iso2011(fingers), 4, '030'), 'unsupported', /2005 or 2011/));
});

describe('ANSI/NIST-ITL', () => {
  it('passes over other records, and over an amputated finger', async () => {
    const [face, signature] = [tagged(10, { 999: FILES.jpeg }), [8, join(big(4, 20), new Uint8Array(16))]];
    const amputated = type14(fingers[2], { 18: '13\x1fXX', 999: undefined });
    const records = [tagged(2, { 3: Buffer.from('größer') }), type4(fingers[0]), signature, face, amputated];
    expect(await decode(ansiNist([...records, type14(fingers[1])]))).toMatchObject(fingers.slice(0, 2));
  });

  it('says which fingers are amputated or bandaged, also where their own records have no image', async () => {
    const slap = type14({ ...patch, position: 14 }, { 18: '9\x1fXX\x1e7\x1fUP\x1e8\x1fSR' });
    expect((await decode(ansiNist([slap, type14(patch)]))).map(({ absent }) => absent)).toEqual([[7, 9], undefined]);
    const thumb = type14({ position: 11 }, { 18: '11\x1fXX' });
    expect((await decodeOne(ansiNist([slap, thumb]))).absent).toEqual([1, 7, 9]);
  });

  it("gives the stored quality values, with the finger of each of a slap's", async () => {
    const fields = { 22: '2\x1f3\x1e3\x1f254', 24: '13\x1f70\x1f010A\x1f10' };
    expect((await decodeOne(ansiNist([type14(fingers[2], fields)]))).storedQuality).toEqual([
      { score: 3, vendor: 15, algorithm: 14205, position: 2 },
      { score: 70, vendor: 0x010a, algorithm: 10 },
    ]);
  });

  it('reads uncompressed colour', async () => {
    const record = (depth, data) => ansiNist([type14({ ...patch, data }, { 12: depth })]);
    const { data } = mapped(patch, (grey) => [grey, 255 - grey, 7]);
    const grey = await decodeOne(png({ ...patch, data }, { channels: 3 }));
    await expectPixels(record(24, join(data)), grey);
    await expectPixels(record(48, join(data.map((sample) => [sample, sample]))), grey);
  });

  it('reads both kinds of resolution', async () => {
    const records = [type4(patch, { native: true }), type4(patch), type14(patch, { 8: 2, 9: 394, 10: 394 })];
    const entries = await decode(ansiNist(records, { 11: '39.37', 12: '39.37' }));
    expect(entries.map(({ ppi }) => ppi)).toEqual([1000, 500, 1000]);
  });

  it('says what a transaction with no fingerprint image holds', () =>
    expectRefusal(ansiNist([tagged(9, { 2: 1 })]), 'not-an-image', /Type-4 or Type-14.*Type-1, Type-9 \(minutiae\)/));
});

describe("a passport's DG3", () => {
  const data = iso2005([patch]);

  it("takes the template's finger where the record states none, and passes over minutiae", async () => {
    const blocks = [{ data, subtype: 0b01010 }, { data: join('FMR\0 20\0') }, { data, subtype: 0b00101 }];
    expect((await decode(dg3(blocks))).map(({ position }) => position)).toEqual([7, 1]);
  });

  it('names an encrypted finger', async () => {
    const [, { error, position }] = await decode(dg3([{ data }, { data: patch.data, tag: 0x7f2e, subtype: 0b01001 }]));
    expect([position, error.message]).toEqual([2, expect.stringMatching(/encrypted/)]);
  });

  it('says that it holds no finger', () => expectRefusal(dg3([]), 'not-an-image', /DG3 holds none/));
});

describe('IHead', () => {
  it('gives the pixels, and the resolution if there is one', async () => {
    expect(await decode(ihead(patch))).toEqual([{ ...patch, ...stated, encoding: 'none' }]);
    expect(await decode(ihead(patch, { ppi: -1 }))).toEqual([{ ...patch, encoding: 'none' }]);
    await expectPixels(
      ihead(
        mapped(patch, (grey) => [grey, grey, grey]),
        { depth: 24 },
      ),
      patch,
    );
  });

  it('names what it cannot read', async () => {
    await expectRefusal(ihead(patch, { compression: 2 }), 'unsupported', /CCITT Group 4 compression/);
    await expectRefusal(ihead(patch).subarray(0, -1), 'truncated', /at least 2006 bytes, but got 2005/);
  });
});
