import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS, decode } from '../../src/decode/index.ts';
import { ridgescore, scratchFolder } from '../support/cli.ts';
import { decodeOne, expectPixels, expectRefusal, mapped, patch } from '../support/decoding.ts';
import { fixture, sampleFiles } from '../support/files.ts';
import { bmp } from '../support/writers/bmp.ts';
import { big, indexOf, join, little, patched } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';
import { png } from '../support/writers/png.ts';
import { ansiNist, dg3, type4 } from '../support/writers/records.ts';
import { tiff } from '../support/writers/tiff.ts';
import { wsq } from '../support/writers/wsq.ts';

const files = await sampleFiles();

describe.each(Object.entries(files))('%s', (name, file) => {
  it('is the same from any view of its bytes, which stay as they were', async () => {
    const [image, copy] = [await decodeOne(file), Buffer.from(join(1, 2, 3, file, 4))];
    for (const input of [copy.subarray(3, -1), Uint8Array.from(file).buffer]) await expectPixels(input, image);
    expect(copy.subarray(3, -1).equals(file)).toBe(true);
  });

  it('says that it is truncated, wherever it is cut', async () => {
    for (const share of [0.02, 0.3, 0.7, 0.99]) {
      await expectRefusal(
        file.subarray(0, share * file.length),
        'truncated',
        /is truncated: expected (at least|its end, but it stops after) \d+ bytes/,
      );
    }
  });

  it.skipIf(name.endsWith('.txt'))('is the same as base64', async () => {
    await expectPixels(Buffer.from(file).toString('base64'), await decodeOne(file));
  });
});

it.each(['print.wsq', 'print.jpg'])('does not say how much of %s is missing, since nothing states it', (name) =>
  expectRefusal(files[name].subarray(0, -100), 'truncated', /expected its end, but it stops after \d+ bytes/),
);

it('decodes many files at once', async () => {
  const inTurn = [];
  for (const file of Object.values(files)) inTurn.push(Buffer.from((await decodeOne(file)).data));
  const atOnce = await Promise.all(Object.values(files).map((file) => decodeOne(file)));
  expect(atOnce.filter(({ data }, i) => !inTurn[i].equals(data))).toEqual([]);
});

it('prints nothing but rows through the command, whatever the files are named', () => {
  const folder = scratchFolder();
  for (const [i, file] of Object.values(files).entries()) writeFileSync(joinPath(folder, `${i}.JPG`), file);
  const { status, stdout, stderr } = ridgescore([folder, '--format', 'jsonl']);
  const widths = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).width);
  expect({ status, stderr, widths }).toEqual({ status: 0, stderr: '', widths: Object.keys(files).map(() => 257) });
});

it('takes null for no options', async () => expect(await decode(png(patch), null)).toMatchObject([patch]));

it('says that a buffer was transferred', async () => {
  const file = png(patch);
  structuredClone(file, { transfer: [file.buffer] });
  for (const input of [file, file.buffer]) await expectRefusal(input, 'empty', /its buffer was transferred/);
});

describe('base64', () => {
  const text = Buffer.from(png(patch)).toString('base64');
  it.each([
    ['wrapped lines', `${text.replace(/.{76}/g, '$&\r\n')}\r\n`],
    ['base64url with no padding', Buffer.from(png(patch)).toString('base64url')],
    ['a data URL of the wrong type', `data:image/jpeg;charset=utf-8;base64,${text}`],
    ['a JSON string', JSON.stringify(text.replace(/.{76}/g, '$&\n')).replaceAll('/', '\\/')],
    ['URL escapes', encodeURIComponent(text)],
    ["certutil's armour", `-----BEGIN CERTIFICATE-----\r\n${text}\r\n-----END CERTIFICATE-----\r\n`],
    ['a byte order mark', `\ufeff${text}`],
  ])('is read with %s, as a string or a file', async (_, input) => {
    await expectPixels(input, patch);
    await expectPixels(Buffer.from(input), patch);
  });

  it('is named if it is saved as UTF-16', () =>
    expectRefusal(
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      'unsupported',
      /UTF-16 text; save base64, JSON and XML as UTF-8/,
    ));
});

describe('what is no image', () => {
  it.each([
    ['an empty file', new Uint8Array(), 'empty', /the file is empty/],
    ['a minutiae template', join('FMR\0 20\0', new Uint8Array(30)), 'not-an-image', /minutiae template/],
    ['a face record', join('FAC\x00010\0'), 'not-an-image', /face record/],
    ['GIF', join('GIF89a\x01\0'), 'unknown-format', /expected WSQ, .* but got GIF/],
    ['a raw frame', patch.data, 'unknown-format', /1710 bytes in an unknown format; a raw frame needs its size/],
    ["a passport's face", patched(dg3([{ data: patch.data }]), 0, 0x75), 'not-an-image', /DG2/],
    ['a table', join('file,score\na.png,1\n'), 'unknown-format', /but got a table of text$/],
    ['a point cloud', join('1.0 2.0 3.0 9\n'.repeat(99)), 'unknown-format', /for a point cloud, use unwrap$/],
    [
      'random bytes',
      createHash('shake256', { outputLength: 9000 }).digest(),
      'unknown-format',
      /encrypted, or compressed in an unknown way$/,
    ],
    ['a few bytes', patch.data.subarray(0, 200), 'unknown-format', /200 bytes in an unknown format$/],
    [
      'base64 of a raw frame',
      join(Buffer.from(patch.data).toString('base64')),
      'unknown-format',
      /1710 bytes .* raw frame/,
    ],
    ['a path', './scans/left.wsq', 'unknown-format', /for a path or a URL, pass the bytes/],
    ['a Blob', new Blob([]), 'invalid-image', /but got Blob/],
    ['nothing', undefined, 'invalid-image', /but got undefined/],
  ])('gets its own message: %s', (_, input, code, message) => expectRefusal(input, code, message));

  it('is called text, though it looks like base64', () =>
    expectRefusal(join('Some notes'), 'unknown-format', /but got text that is no base64 of an image$/));
});

describe('limits', () => {
  const colour = mapped(patch, (grey) => Array(3).fill(257 * grey));
  const at = (file, marker, offset, bytes) => patched(file, indexOf(file, marker) + offset, bytes);
  it.each([
    ['WSQ', at(wsq(patch), [0xff, 0xa2], 6, big(2, 6000, 5000))],
    ['JPEG 2000', at(fixture('lossless.jp2'), [0xff, 0x51], 6, big(4, 5000, 6000))],
    ['PNG', at(png(patch), 'IHDR', 4, big(4, 5000, 6000))],
    ['JPEG', at(jpeg(patch), [0xff, 0xc0], 5, big(2, 6000, 5000))],
    ['BMP', patched(bmp(patch), 18, little(4, 5000, 6000))],
    ['TIFF', tiff(patch, { tags: { 256: 5000, 257: 6000 } })],
    ['PGM', join('P5 5000 6000 255 ')],
  ])('refuse %s from the size in its header', (_, file) =>
    expectRefusal(file, 'too-large', /at most 25000000 pixels .* but the image is 5000x6000/),
  );

  it("are the caller's to lower, and hold to the byte and pixel", async () => {
    const file = png(patch);
    await expectPixels(file, patch, { limits: { maxBytes: file.length, maxPixels: 1710 } });
    await expectRefusal(file, 'too-large', /bytes, but got/, { limits: { maxBytes: file.length - 1 } });
    await expectRefusal(file, 'too-large', /at most 1709 pixels/, { limits: { maxPixels: 1709 } });
    await expectRefusal(file, 'invalid-option', /maxImages to be 1 or more/, { limits: { maxImages: Number.NaN } });
  });

  it.each([
    ['16-bit colour PNG', png(colour, { bits: 16, channels: 3 })],
    ['16-bit colour TIFF', tiff(colour, { bits: 16, channels: 3 })],
    ['colour JPEG 2000', fixture('rgb.jp2')],
  ])('are halved for %s', async (_, file) => {
    await expectPixels(file, patch, { limits: { maxPixels: 3420 } });
    await expectRefusal(file, 'too-large', /at most 1709 pixels/, { limits: { maxPixels: 3418 } });
  });

  it('refuse a long input unread', () =>
    expectRefusal(new Uint8Array(DEFAULT_LIMITS.maxBytes + 1), 'too-large', /at most 128000000 bytes/));

  it('let a ten-print card at 1000 ppi through', async () => {
    const sizes = [...Array(10).fill([1600, 1500]), [3200, 3000], [3200, 3000], [1000, 3000], [1000, 3000]];
    const card = ansiNist(
      sizes.map(([width, height]) => type4({ width, height, data: new Uint8Array(width * height) })),
    );
    expect((await decode(card)).map(({ width, height }) => [width, height])).toEqual(sizes);
  });
});
