import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { noiseImage } from '../support/images.ts';
import { join, little } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';
import { pgm } from '../support/writers/pgm.ts';
import { pixelsPerMetre, png } from '../support/writers/png.ts';
import { iso2005, iso2011 } from '../support/writers/records.ts';
import { base64, cbeff, token, xml, xmlTransaction, xmlType4, xmlType14 } from '../support/writers/wrappers.ts';

const json = JSON.stringify;
const file = png(patch);
const image = base64(file);
const face = jpeg(patch);
const template = join('FMR\0 20\0', new Uint8Array(90));
const { width, height } = patch;
const random = (outputLength) => createHash('shake256', { outputLength }).digest();
const positions = async (text) => (await decode(text)).map(({ position }) => position);

describe('an image', () => {
  it.each([
    ['a member', json({ ErrorCode: 0, name: 'Zoë 👍', BMPBase64: image }, null, 2)],
    ['a list', json([image])],
    [
      'a data URL with escapes',
      json({ src: `data:image/png;base64,${image}` })
        .replaceAll('/', '\\/')
        .replaceAll('+', '\\u002B'),
    ],
    ['base64url of JSON', base64({ Data: base64(file, 'base64url') }, 'base64url')],
    ['base64 of base64', json({ Data: base64(image) })],
    ['JSON in a string', json({ body: json({ image }) })],
    ['a token', token({ bioValue: image })],
    [
      'a token in JSON',
      json({ biometrics: [{ data: token({ digitalId: token({ make: 'a'.repeat(99) }), bioValue: image }) }] }),
    ],
    ['JSON Lines', `${json({ status: 'ready' })}\n${json({ image })}\n`],
    ['an element with line breaks', `\ufeff<a xmlns="urn:a">\r\n<b>${image.replace(/.{76}/g, '$&&#13;\r\n')}</b></a>`],
    ['an attribute', `<a b="${image}"/>`],
    ['CDATA', `<a><![CDATA[${image}]]></a>`],
    ['escaped XML in SOAP', xml({ 's:Envelope': { 's:Body': xml({ b: file }).replaceAll('<', '&lt;') } })],
    ['XML in JSON in a token', token({ pid: base64(xml({ b: file })) })],
  ])('is found in %s, as a string or a file', async (_, text) => {
    await expectPixels(text, patch);
    await expectPixels(Buffer.from(text), patch);
  });

  it('is found among any other JSON', () =>
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), async (before, after) => {
        expect(await decode(json({ a: [before, { fingerprint: image }], b: after }))).toMatchObject([patch]);
      }),
      { seed: 1, numRuns: 100 },
    ));

  it('fails alone among several', async () => {
    const entries = await decode(json({ leftThumb: image.slice(0, 400), rightThumb: image }));
    expect(entries).toMatchObject([
      { position: 6, error: { code: 'truncated' } },
      { ...patch, position: 1 },
    ]);
  });
});

describe('what is passed over', () => {
  it.each([
    json({ template: base64(template), finger: image, faceImage: base64(face), photo: base64(face) }),
    json({ width, height, IsoTemplate: base64(random(5000)), image, signature: base64(face) }),
    json([
      { bioType: 'Iris', bioSubType: 'Left', value: base64(face) },
      { bioType: 'Finger', value: image },
    ]),
    json({ face: { type: 'face', dpi: 1000 }, capture: { image } }),
    cbeff([
      ['Face', '', face],
      ['Finger', 'Left Thumb', template],
      ['Iris', 'Left', join('IIR\0', face)],
      ['Finger', '', file],
    ]),
  ])('leaves the finger: %#', async (text) => expect(await decode(text)).toEqual([{ ...patch, encoding: 'png' }]));

  it('is no photo that stands alone', () => expectPixels(json({ photo: image }), patch));

  it.each([
    [json({ template: base64(template) }), 'not-an-image', /JSON that holds a minutiae template/],
    [xml({ Portrait: face }), 'not-an-image', /XML that holds a face/],
    [json({ ErrorCode: 54, hash: base64(random(64)) }), 'unknown-format', /JSON with no image in it/],
    [json({ image: base64(join('GIF89a', face)) }), 'unsupported', /another format \(GIF\)/],
    [Buffer.from(`<!DOCTYPE html><img src="data:image/png;base64,${image}">`), 'unknown-format', /an HTML page/],
    [Buffer.from(`HTTP/1.1 200 OK\r\n\r\n${json({ image })}`), 'unsupported', /base64 amid other text/],
    [Buffer.from(`\ufeff${json({ image })}`, 'utf16le'), 'unsupported', /UTF-16 text/],
  ])('is named where nothing is left: %#', (text, code, message) => expectRefusal(text, code, message));
});

describe('what stands beside an image', () => {
  it.each([
    [{ bioSubType: 'Right IndexFinger', image }, [2]],
    [{ hand: 'LEFT', finger: 'pinky', image }, [10]],
    [{ fingerPosition: '04', capture: { image } }, [4]],
    [{ left: { ring: image, thumb: image }, right_slap: image, bothThumbs: image }, [9, 6, 13, 15]],
    [{ position: 13, slap: image, fingers: [{ image }, { image, position: 3 }] }, [13, undefined, 3]],
    [{ fingerIndex: 3, copyright: 'string', image }, [undefined]],
    [{ finger1: 'Left Thumb', finger2: 'Right Index', image1: image, image2: image }, [undefined, undefined]],
    [{ position: 3, a: base64(iso2005([{ ...patch, position: 7 }])), b: base64(iso2005([patch])) }, [7, 3]],
  ])('gives its position: %#', async (value, expected) => expect(await positions(json(value))).toEqual(expected));

  it("gives CBEFF's subtypes", async () => {
    const subtypes = [
      'Left IndexFinger MiddleFinger RingFinger LittleFinger',
      'Left Right Thumb',
      'Right MiddleFinger',
      '',
    ];
    expect(await positions(cbeff(subtypes.map((subtype) => ['Finger', subtype, file])))).toEqual([
      14,
      15,
      3,
      undefined,
    ]);
  });

  it.each([
    [{ ImageDPI: 1000 }, 1000],
    [{ info: { resolution: '508 dpi' } }, 508],
    [{ resolution: 197 }, 500],
    [{ resolution: '320x400', dpi: 0 }, 600],
  ])("gives its resolution, before the image's own tag: %j", async (stated, ppi) => {
    const tagged = base64(png(patch, { chunks: [pixelsPerMetre(23622)] }));
    expect((await decodeOne(json({ ...stated, tagged }))).ppi).toBe(ppi);
  });

  it("does not overrule a record's resolution", async () =>
    expect((await decodeOne(json({ dpi: 1000, record: base64(iso2011([patch])) }))).ppi).toBe(500));

  it.each([
    ['grey', patch.data],
    ['grey before a checksum', join(patch.data, 1, 2)],
    ['16 bits', join(little(2, ...mapped(patch, (grey) => (grey << 4) | (grey >> 4)).data))],
    ['RGB', join(mapped(patch, (grey) => [grey, grey, grey]).data)],
    ['RGBA', join(mapped(patch, (grey) => [grey, grey, grey, 255]).data)],
  ])('gives the size of bare pixels: %s', async (_, data) => {
    const Format = { iWidth: width, iHeight: height, iXdpi: 500, iYdpi: 500 };
    expect(await decode(json({ Data: base64(data), Format }))).toMatchObject([{ ...patch, ppi: 500 }]);
    await expectPixels(`<frame width="${width}" height="${height}">${base64(data)}</frame>`, patch);
  });

  it("leaves the size of bare pixels to the caller, or says what is wrong with the wrapper's", async () => {
    const data = base64(join(Array(3).fill(patch.data)));
    await expectPixels(json({ data: base64(patch.data) }), patch, { raw: { width, height } });
    await expectRefusal(json({ data }), 'unsupported', /5130 bytes .* bare pixels need their size/);
    await expectRefusal(
      json({ data, width: 70, height: 80 }),
      'damaged',
      /expected 5600 bytes for 70x80, but got 5130/,
    );
  });
});

describe('encrypted data', () => {
  it.each([
    json({ data: token({ bioValue: base64(random(300)) }), sessionKey: base64(random(256)) }),
    json({ encrypted: true, width, height, data: base64(random(width * height)) }),
    json({ data: base64(random(9000)) }),
    xml({ EncryptedData: { CipherData: { CipherValue: random(2000) } } }),
    [base64({ alg: 'RSA-OAEP', enc: 'A256GCM' }, 'base64url'), 'a', 'b', base64(random(2000), 'base64url'), 'c'].join(
      '.',
    ),
  ])('is refused as such: %#', (text) => expectRefusal(text, 'unsupported', /encrypted/));

  it('is not lost in silence beside a plain finger', async () => {
    const blocks = [{ image }, { finger: 'left thumb', encryption: 'AES', image: base64(random(2000)) }];
    expect(await decode(json(blocks))).toMatchObject([patch, { position: 6, error: { code: 'unsupported' } }]);
  });
});

describe('ANSI/NIST-ITL in XML', () => {
  it('gives Type-4 and Type-14 images with their positions and resolutions, and no other', async () => {
    const records = [
      xmlType4({ ...patch, position: 1 }),
      xmlType4({ ...patch, position: 2, file }, { native: true }),
      { 'itl:PackageLatentImageRecord': { 'nc:BinaryBase64Object': file } },
      xmlType14({ ...patch, position: 3 }, { 'biom:ImageScaleUnitsCode': 0 }),
      xmlType14({ ...patch, position: 4, file }),
    ];
    expect((await decode(xmlTransaction(records))).map(({ data, position, ppi }) => [data, position, ppi])).toEqual(
      [500, 1000, undefined, 500].map((ppi, i) => [patch.data, i + 1, ppi]),
    );
  });

  it('gives absent fingers and stored quality values', async () => {
    const missing = (finger) => ({
      'biom:FingerprintImageFingerMissing': { 'biom:FingerPositionCode': finger, 'biom:FingerMissingCode': 'XX' },
    });
    const slap = xmlType14(
      { ...patch, position: 13 },
      {
        ...missing(5),
        'biom:FingerprintImageNISTQuality': { 'biom:FingerPositionCode': 2, 'biom:NISTQualityMeasure': 4 },
        'biom:FingerprintImageQuality': {
          'biom:FingerPositionCode': 3,
          'biom:QualityAlgorithmProductIdentification': { 'nc:IdentificationID': 17 },
          'biom:QualityAlgorithmVendorIdentification': { 'nc:IdentificationID': '00FF' },
          'biom:QualityValue': 80,
        },
      },
    );
    expect(await decodeOne(xmlTransaction([slap, xmlType14({ position: 1 }, missing(1))]))).toMatchObject({
      position: 13,
      absent: [1, 5],
      storedQuality: [
        { score: 4, vendor: 15, algorithm: 14205, position: 2 },
        { score: 80, vendor: 255, algorithm: 17, position: 3 },
      ],
    });
  });
});

describe('XML of one very long line', () => {
  const large = noiseImage(700, 601, 1);
  const long = base64(pgm(large));
  const inJson = json({ dpi: 500, image: long });

  it.each([
    ['an element', `<a>${long}</a>`],
    ['an attribute', `<a dpi="500" image="${long}"/>`],
    ['CDATA', `<a><![CDATA[${long}]]></a>`],
    ['XML in CDATA', `<a><![CDATA[<b><c>${long}</c></b>]]></a>`],
    ['a spacious tag', `<a${' '.repeat(999)}b="${long}"/>`],
    ['JSON in an element', `<string>${inJson}</string>`],
    ['JSON in an attribute', `<a b="${inJson.replaceAll('"', '&quot;')}"/>`],
    ['a token in an element', `<a>${token({ image: long })}</a>`],
    ['an element after many short ones', `<a>${'<minutia>12</minutia>'.repeat(40_000)}<b>${long}</b></a>`],
    ['an element after a long comment', `<!--${'a b '.repeat(99_999)}--><a>${long}</a>${' '.repeat(99_999)}`],
  ])('gives the image in %s', (_, text) => expectPixels(text, large));

  it('has its fault placed', () =>
    expectRefusal(`<a><b>${long}</a>`, 'damaged', new RegExp(`at character ${long.length + 6}$`)));

  it('is refused if it is nothing but markup', () =>
    expectRefusal(`<a b="${image}">${'>'.repeat(300_000)}</a>`, 'too-large', /262144 characters of markup in a row/));
});

describe('a broken or outsize wrapper', () => {
  const nested = (count) => (count ? base64({ a: nested(count - 1) }) : image);

  it.each([
    [json({ image }).slice(0, -99), 'truncated', /JSON is truncated: expected its end/],
    [xml({ a: file }).slice(0, -99), 'truncated', /XML is truncated: expected its end/],
    [
      `{"name": Smith, "image": "${image}"}`,
      'damaged',
      /^the JSON is damaged: it breaks the syntax( at character \d+)?$/,
    ],
    [`<a><b>${image}</a>`, 'damaged', /XML is damaged: it breaks the syntax at character \d+$/],
    ['{"a": 1, /* a note */}', 'unknown-format', /JSON that shows no image and cannot be read/],
    [json([image, ...Array(100_000).fill(0)]), 'too-large', /at most 100000 values/],
    [`${'<a>'.repeat(20_000)}${image}${'</a>'.repeat(20_000)}`, 'too-large', /at most 64 levels/],
    [`${'{"a":'.repeat(65)}"${image}"${'}'.repeat(65)}`, 'too-large', /at most 64 levels/],
    [nested(7), 'too-large', /at most 6 wrappers/],
    [json(Array(65).fill(image)), 'too-large', /at most 64 images/],
  ])('says why: %#', (text, code, message) => expectRefusal(text, code, message));

  it('is read up to the limit', () => expectPixels(nested(6), patch));

  it('has no entity expanded', () =>
    expectRefusal(`<!DOCTYPE a [<!ENTITY b "${image}">]><a>&b;</a>`, 'unknown-format', /XML with no image in it/));
});
