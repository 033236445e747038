import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RidgescoreError } from '../../src/error.ts';
import { readCloud } from '../../src/unwrap/index.ts';
import { plyFile, xyzFile } from '../../synth/scans/files.ts';

const read = (file) => {
  const { points, intensities } = readCloud(typeof file === 'string' ? Buffer.from(file) : file);
  return { points: [...points], intensities: [...intensities] };
};
const TWO = { points: [1.5, -2.25, 30, 4, 5.5, -600], intensities: [10, 200] };
const header = (format, ...lines) => ['ply', `format ${format} 1.0`, ...lines, 'end_header', ''].join('\n');
const PLACE = ['property float x', 'property float y', 'property float z'];
const ascii = (count, properties, body) => header('ascii', `element vertex ${count}`, ...PLACE, ...properties) + body;
const INTENSITY = ['property float intensity'];

/** Sixteenths, which text with four decimals holds exactly. */
const anyCloud = fc
  .array(fc.array(fc.integer({ min: 1, max: 20_000 }), { minLength: 4, maxLength: 4 }), { minLength: 1 })
  .map((rows) => ({
    points: Float32Array.from(rows.flatMap((row) => row.slice(0, 3).map((value) => value / 16 - 600.5625))),
    intensities: Float32Array.from(rows, (row) => row[3]),
  }));
const WRITERS = {
  XYZ: xyzFile,
  'ASCII PLY': (cloud) => plyFile(cloud, 'ascii'),
  'binary PLY': (cloud) => plyFile(cloud, 'binary_little_endian'),
};

describe.each(Object.entries(WRITERS))('%s', (_, write) => {
  it('reads back what was written', async () => {
    await fc.assert(fc.property(anyCloud, (cloud) => void expect(readCloud(write(cloud))).toEqual(cloud)));
  });

  it('gives a cloud or its own error, whatever bytes are changed, added or dropped', async () => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('09-.,;e#\n\r ')));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(byte, { maxLength: 3 })), {
      minLength: 1,
      maxLength: 4,
    });
    const outcomes = new Set();
    const check = (cloud, changes) => {
      const bytes = [...write(cloud)];
      for (const [at, dropped, added] of changes) bytes.splice(at % bytes.length, dropped, ...added);
      let result = null;
      try {
        result = readCloud(Uint8Array.from(bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(RidgescoreError);
        expect(error.message).not.toMatch(/undefined|\[object/);
      }
      outcomes.add(result === null);
      if (result) expect(result.points.length).toBe(3 * result.intensities.length);
    };
    await fc.assert(fc.property(anyCloud, edits, check), { numRuns: 1000 });
    expect(outcomes.size).toBe(2);
  });
});

// Text that is cut within its last number is a sound file with another number.
it.each([
  ['ascii', 7],
  ['binary_little_endian', 1],
])('refuses %s PLY that is cut short', async (format, leastCut) => {
  await fc.assert(
    fc.property(anyCloud, fc.nat(), (cloud, cut) => {
      const file = plyFile(cloud, format);
      expect(() => readCloud(file.subarray(0, cut % (file.length - leastCut + 1)))).toThrow(RidgescoreError);
    }),
    { numRuns: 200 },
  );
});

it('reads numbers as the language does', async () => {
  const spellings = [(x) => x.toExponential(), (x) => x.toFixed(9), (x) => `+${x.toPrecision(7).toUpperCase()}`];
  await fc.assert(
    fc.property(fc.double({ min: 1e-12, max: 1e12, noNaN: true }), fc.constantFrom(...spellings), (value, spell) => {
      const [x] = read(`${spell(value)} 1 1 1`).points;
      expect(Math.abs(x - Number(spell(value)))).toBeLessThanOrEqual(1e-7 * x);
    }),
    { numRuns: 300 },
  );
});

it.each([
  ['tabs, CRLF and a byte order mark', '\ufeff1.5\t-2.25\t30\t10\r\n4\t5.5\t-600\t200\r\n'],
  ['CR alone', '1.5 -2.25 30 10\r4 5.5 -600 200'],
  ['commas and quotes', '"1.5","-2.25","30","10"\n"4","5.5","-600","200"\n'],
  ['semicolons and decimal commas', '1,5;-2,25;30;10\n4;5,5;-600;200\n;;;\n'],
  ['a title, comments and blank lines', 'Left index\n\n# mm\n1.5 -2.25 30 10\n\n// next\n4 5.5 -600 200 # last\n'],
  ['named columns in another order', 'Intensity,Z (mm),Y (mm),X (mm)\n10,30,-2.25,1.5\n200,-600,5.5,4\n'],
  ["CloudCompare's header", '//X Y Z R G B\n2\n1.5 -2.25 30 10 10 10\n4 5.5 -600 200 200 200\n'],
  [
    "CloudCompare's names with spaces",
    '//X,Y,Z,Intensity,Original cloud index,C2C distances\n1.5,-2.25,30,10,0,7\n4,5.5,-600,200,1,9\n',
  ],
  [
    'such names between spaces',
    '//X Y Z Intensity Original cloud index C2C distances\n1.5 -2.25 30 10 0 7\n4 5.5 -600 200 1 9\n',
  ],
  [
    'such names before the texture',
    '//X Y Z Original cloud index C2C distances Scalar field\n1.5 -2.25 30 0 7 10\n4 5.5 -600 1 9 200\n',
  ],
  ['a title that mentions the axes', 'Points as x y z and a grey\n1.5 -2.25 30 10\n4 5.5 -600 200\n'],
  ["MeshLab's quality", ascii(2, ['property float quality'], '1.5 -2.25 30 10\n4 5.5 -600 200\n')],
  ['normals before colours', '1.5 -2.25 30 0 0 1 10 10 10\n4 5.5 -600 0.6 0.8 0 200 200 200\n'],
  ['normals after an intensity', '1.5 -2.25 30 10 0 0 1\n4 5.5 -600 200 0.6 0.8 0\n'],
  ['colours and alpha', '1.5 -2.25 30 10 10 10 255\n4 5.5 -600 200 200 200 255\n'],
  ['PTS', '2\n1.5 -2.25 30 -900 10 10 10\n4 5.5 -600 700 200 200 200\n'],
  ['white colours beside an intensity', 'x y z r g b i\n1.5 -2.25 30 255 255 255 10\n4 5.5 -600 255 255 255 200\n'],
  ['a PLY file with CRLF', ascii(2, INTENSITY, '1.5 -2.25 30 10\n4 5.5 -600 200\n').replaceAll('\n', '\r\n')],
  [
    'a PLY mesh with a list in each vertex',
    ascii(
      2,
      ['property list uchar int views', ...INTENSITY, 'element face 1', 'property list uchar int vertex_indices'],
      '1.5 -2.25 30 2 7 8 10\n4 5.5 -600 0 200\n3 0 1 0\n',
    ),
  ],
])('reads %s', (_, text) => expect(read(text)).toEqual(TWO));

it('reads big-endian doubles and colours, after another element', () => {
  const properties = [...'xyz'].map((name) => `property double ${name}`);
  const colours = ['red', 'green', 'blue'].map((name) => `property uchar ${name}`);
  const camera = ['element camera 1', 'property list uchar short view'];
  const vertex = Buffer.alloc(27);
  for (const [i, value] of [1.5, -2.25, 30].entries()) vertex.writeDoubleBE(value, 8 * i);
  vertex.set([128, 0, 0], 24);
  const text = header('binary_big_endian', ...camera, 'element vertex 1', ...properties, ...colours);
  const file = Buffer.concat([Buffer.from(text), Buffer.from([2, 0, 1, 0, 2]), vertex]);
  expect(read(file)).toEqual({ points: [1.5, -2.25, 30], intensities: [38.5] });
});

describe('normals of any length', () => {
  // A patch of a ball on which no normal has a part below zero.
  const normals = Array.from({ length: 900 }, (_, i) => {
    const [turn, tilt] = [0.3 + (i % 30) / 40, 0.4 + Math.floor(i / 30) / 40];
    return [Math.cos(turn) * Math.sin(tilt), Math.sin(turn) * Math.sin(tilt), Math.cos(tilt)];
  });
  const greys = normals.map((_, i) => (i * 37) % 256);
  const file = (rest) =>
    normals
      .map((normal, i) =>
        [
          ...normal.map((part) => 8 * part),
          ...rest(
            normal.map((part) => part * (0.2 + (i % 7) / 9)),
            greys[i],
          ),
        ].join(' '),
      )
      .join('\n');

  it('are no texture', () => expect(() => read(file((normal) => normal))).toThrow(/no texture/));

  it.each([
    ['before an intensity', (normal, grey) => [...normal, grey]],
    ['after colours', (normal, grey) => [grey, grey, grey, ...normal]],
  ])('are passed over %s', (_, rest) => expect(read(file(rest)).intensities).toEqual(greys));

  it('are not seen in colours from 0 to 1', () => {
    const { intensities } = read(file((_, grey) => [grey / 256, 0, 0]));
    expect(intensities).toEqual(greys.map((grey) => (77 * grey) / 65536));
  });
});

it('keeps a point that the scanner missed as NaN', () => {
  expect(read('nan nan nan 0\n1 2 3 4\n').points).toEqual([Number.NaN, Number.NaN, Number.NaN, 1, 2, 3]);
});

it.each([
  ['', 'empty', /it is empty/],
  ['x y z i\n', 'empty', /it is empty/],
  [ascii(0, INTENSITY, ''), 'empty', /it is empty/],
  ['1 2 3\n4 5 6\n', 'invalid-cloud', /no texture/],
  ['1 2 3 0 0 1\n4 5 6 1 0 0\n', 'invalid-cloud', /no texture/],
  [ascii(1, ['comment TextureFile skin.png'], '1 2 3\n'), 'invalid-cloud', /no texture.*transfer the texture file/],
  ['1 2 3 -3.8 4.9 0\n', 'invalid-cloud', /no texture/],
  ['//X Y Z C2C absolute distances\n1 2 3 4\n', 'invalid-cloud', /no texture/],
  ['1 2 3 4 5\n', 'invalid-cloud', /which of 5 columns/],
  ['1 2 3 4 5 6 7\n2 3 4 5 6 7 8\n', 'invalid-cloud', /which three of four/],
  ['1 2 3 4\n1 2 3\n1 2 3 4\n', 'damaged', /line 2: expected 4 values.*got 3/],
  ['1 2 3 4\n1 2 three 4\n', 'damaged', /line 2: expected a number, but got "three"/],
  ['x,y,z,i\nn/a,2,3,4\n1,2,3,4\n', 'damaged', /line 2: expected a number, but got "n\/a"/],
  ...['#N/A', '#DIV/0!', '#NAME?', '#NV', '#¡VALOR!', '#ЗНАЧ!'].flatMap((cell) => [
    [`1,2,3,4\n${cell},2,3,4\n1,2,3,4\n`, 'damaged', /line 2: expected a number, but got "#/],
    [`x;y;z;i\n${cell};2;3;4\n1;2;3;4\n`, 'damaged', /line 2: expected a number, but got "#/],
    [`${cell},2,3,4\n1,2,3,4\n`, 'damaged', /line 1: expected a number, but got "#/],
    [`1,2,3,${cell}\n1,2,3,4\n`, 'damaged', /line 1: expected a number, but got "#/],
  ]),
  ['3\n1 2 3 4\n', 'truncated', /the 3 points that the file declares/],
  ['solid finger\n', 'unknown-format', /PLY file, or XYZ text.*"solid finger"/],
  [Buffer.from('\ufeff1 2 3 4', 'utf16le'), 'unsupported', /UTF-16/],
  [ascii(9_000_000, INTENSITY, '1 2 3 4\n'), 'truncated', /expected 9000000 of the PLY element/],
  [ascii(10_000_001, INTENSITY, ''), 'too-large', /at most 10000000 points/],
  [ascii(1, ['property half intensity'], ''), 'damaged', /a type such as float.*"half"/],
])('refuses %j as %s', (file, code, message) => {
  expect(() => read(file)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
