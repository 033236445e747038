import { decode } from '../../src/decode/index.ts';
import { greyPng } from '../../src/encode/png.ts';
import { fixture } from '../support/files.ts';
import { bmp, GREYS } from '../support/writers/bmp.ts';
import { join } from '../support/writers/bytes.ts';
import { jpeg } from '../support/writers/jpeg.ts';
import { pgm } from '../support/writers/pgm.ts';
import { chunk, pixelsPerMetre, png } from '../support/writers/png.ts';
import { ansiNist, dg3, ihead, iso2005, iso2011, tagged, type4, type14 } from '../support/writers/records.ts';
import { COMPRESSIONS, exif, lzw, tiff, tiffPages } from '../support/writers/tiff.ts';
import { FILTERS } from '../support/writers/wavelet.ts';
import { base64, cbeff, token, xmlTransaction, xmlType4, xmlType14 } from '../support/writers/wrappers.ts';
import { wsq } from '../support/writers/wsq.ts';

const [patch] = await decode(fixture('patch.pgm'));
/** Small, so that most changes hit a file's structure. */
const tiny = { width: 11, height: 7, data: patch.data.slice(0, 77) };
const mapped = (change) => ({ ...tiny, data: Array.from(tiny.data).flatMap(change) });
const [deep, shallow, rgba] = [(grey) => grey << 4, (grey) => grey >> 4, (grey) => [grey, 0, 9, grey]].map(mapped);
const rgb = mapped((grey) => [grey, 0, 9]);
const finger = { ...tiny, position: 2 };
const coded = { ...finger, file: wsq(tiny) };
const turned = exif({ 274: 6, 282: 500, 283: 1000 });

/** Gives each chunk the checksum that it should have, or the decoder would stop at the first change. */
function withChecksums(file) {
  const bytes = Buffer.from(file);
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 12 + bytes.readUInt32BE(at);
    if (end <= bytes.length) bytes.set(chunk('', bytes.subarray(at + 4, end - 4)).subarray(-4), end - 4);
    at = end;
  }
  return bytes;
}

/** For each parser, its sound files. `repair` runs after the mutation, and `options` draws `decode`'s. */
export const TARGETS = {
  wsq: {
    seeds: [
      wsq(patch, { ppi: 500, binWidth: 30 }),
      wsq(patch, { filters: FILTERS['2/6'], binWidth: 60, blocks: 1, interval: 40 }),
      wsq(tiny, { filters: FILTERS['5/3'], binWidth: 0.5 }),
      wsq(tiny, { filters: FILTERS['10/2'] }),
    ],
  },
  'iso19794-4': {
    seeds: [
      iso2005([finger, finger]),
      iso2005([coded], { incits: true, unit: 2, resolution: 197 }),
      iso2005([{ ...finger, width: 22 }], { depth: 4, compression: 1 }),
      iso2011([finger, coded], { certified: true }),
      iso2011([{ ...finger, file: png(tiny) }]),
    ],
  },
  'ansi-nist': {
    seeds: [
      ansiNist([tagged(2, { 2: 0 }), type4(finger, { native: true }), type4(coded)]),
      ansiNist([type14(finger), tagged(9, { 2: 1 }), type14(finger, { 8: 2, 9: 197, 10: 394 })]),
      ansiNist([
        type14(finger, { 18: '3\x1fXX', 999: undefined }),
        type14(coded, { 22: '2\x1f1', 24: '2\x1f9\x1f0F\x1f1' }),
      ]),
      ansiNist([type14({ ...finger, data: join(rgb.data) }, { 12: 24 })]),
    ],
  },
  dg3: { seeds: [dg3([{ data: iso2005([finger]), subtype: 9 }, { data: iso2011([coded]) }])] },
  ihead: { seeds: [ihead(tiny), ihead(rgb, { depth: 24 })] },
  json: {
    seeds: [
      JSON.stringify({ finger: 'Left Thumb', dpi: 500, images: [base64(pgm(tiny)), base64(iso2005([finger]))] }),
      JSON.stringify({ Data: base64(tiny.data), Format: { iWidth: 11, iHeight: 7, iXdpi: 500, iYdpi: 1000 } }),
      JSON.stringify([{ data: token({ bioSubType: 'Right Index', bioValue: base64(pgm(tiny), 'base64url') }) }]),
      base64({ rightSlap: base64(pgm(tiny)) }, 'base64url'),
      token({ image: base64(tiff(tiny)) }),
    ].map((text) => join(text)),
  },
  xml: {
    seeds: [
      cbeff([['Finger', 'Left Thumb', iso2011([finger])]]),
      xmlTransaction([xmlType4(finger, { native: true }), xmlType14(coded)]),
      `<!DOCTYPE a [<!ENTITY b "c">]><a width="11" height="7" c="&b;"><![CDATA[${base64(tiny.data)}]]></a>`,
    ].map((text) => join(text)),
  },
  pgm: {
    seeds: [pgm(tiny, { comment: '# a\n' }), pgm(deep, { maximum: 65535 }), pgm(shallow, { plain: true, maximum: 15 })],
  },
  base64: {
    seeds: [
      `data:image/png;base64,${base64(png(tiny))}`,
      base64(pgm(tiny), 'base64url'),
      `"${base64(tiff(tiny)).replace(/.{64}/g, '$&\\r\\n')}"`,
      `-----BEGIN CERTIFICATE-----\r\n${base64(iso2005([finger]))}\r\n-----END CERTIFICATE-----\r\n`,
    ].map((text) => join(text)),
  },
  raw: {
    seeds: [tiny.data],
    options({ length }, random) {
      const [width, bits] = [1 + Math.floor(12 * random()), 4 << Math.floor(3 * random())];
      const offset = random() < 0.25 ? length % width : undefined;
      return { raw: { width, height: Math.max(1, Math.floor((8 * length) / bits / width)), bits, offset } };
    },
  },
  tiff: {
    seeds: [
      ...Object.keys(COMPRESSIONS).map((compression) => tiff(tiny, { compression, rowsPerStrip: 3 })),
      tiff(deep, { bits: 16, bigEndian: true, compression: 'lzw', predictor: true, tags: { 274: 6, 282: 500 } }),
      tiff(rgba, { channels: 4, tile: [16, 16], compression: 'deflate' }),
      tiffPages([[shallow, { bits: 4, tags: { 262: 3, 320: [...Array(48).keys()] } }], [tiny]]),
      tiff(tiny, { compression: 'lzw', pieces: [lzw(tiny.data, { oldStyle: true })] }),
      fixture('jpeg.tif'),
    ],
  },
  png: {
    seeds: [
      png(tiny, { chunks: [pixelsPerMetre(19685), chunk('eXIf', turned), chunk('zTXt', 'a\0\0')] }),
      png(rgba, { channels: 4 }),
      greyPng(patch, { interlace: true }),
      png(deep, { bits: 16 }),
      png(shallow, { bits: 4, palette: GREYS.slice(0, 16), chunks: [chunk('tRNS', 0, 128)] }),
    ],
    repair: withChecksums,
  },
  bmp: {
    seeds: [
      bmp(shallow, { palette: GREYS.slice(0, 16), perMetre: 19685 }),
      bmp(shallow, { palette: GREYS.slice(0, 16), runLengths: true }),
      bmp(shallow, { palette: GREYS.slice(0, 16), bits: 4, runLengths: true }),
      bmp(deep, { bits: 16 }),
      bmp(deep, { bits: 24 }),
      bmp(deep, { bits: 32, topDown: true, masks: [0xff, 0xff00, 0xff0000, 0xff000000] }),
    ],
  },
  jpeg: {
    seeds: [
      jpeg(tiny, { exif: turned }),
      jpeg(tiny, { progressive: true, density: [1, 500], chromaSubsampling: '4:2:0' }),
      ...['restarts', 'arithmetic', 'arithmetic-progressive', 'ycck', 'lossless-4', 'lossless-rgb'].map((name) =>
        fixture(`${name}.jpg`),
      ),
    ],
  },
  jpeg2000: {
    seeds: ['lossy.jp2', 'tiled.j2k', 'precincts.j2k', 'rgb.jp2', 'depth-12.jp2', 'bypass.j2k'].map(fixture),
  },
};
