import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { RidgescoreError } from '../../src/error.ts';
import { readCalibration } from '../../src/unwrap/stereo/calibration.ts';
import { pixelOf } from '../../src/unwrap/stereo/camera.ts';
import { rectify } from '../../src/unwrap/stereo/rectify.ts';

// The JSON has a comment, as OpenCV writes one, so it is kept from the linter under another ending.
const [intrinsics, extrinsics, json] = ['intrinsics.yml', 'extrinsics.yml', 'rig-json.txt'].map((name) =>
  readFileSync(join(import.meta.dirname, 'opencv', name), 'utf8'),
);
const rig = readCalibration([intrinsics, extrinsics], 1);
const plain = {
  M1: rig[0].matrix,
  D1: rig[0].distortion,
  M2: rig[1].matrix,
  D2: rig[1].distortion,
  R: rig[1].rotation,
  T: rig[1].translation,
};

it("projects as OpenCV's projectPoints does", () => {
  const expected = [
    [1140.3330112, 87.31784354000007],
    [1084.5986013779939, 26.228769198930877],
  ];
  expect(rig.map((camera) => pixelOf(camera, [20, -15, 250]))).toEqual(
    expected.map((pixel) => pixel.map((value) => expect.closeTo(value, 6))),
  );
});

it('triangulates any point from its two pixels', async () => {
  const { placeOf, triangulate } = rectify(rig);
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(fc.tuple(between(-25, 25), between(-20, 20), between(200, 320)), (point) => {
    const places = rig.map((camera) => placeOf(camera, pixelOf(camera, point)));
    expect(triangulate(...places)).toEqual(point.map((value) => expect.closeTo(value, 3)));
  });
  await fc.assert(property, { seed: 1 });
});

it.each([
  ['JSON', json],
  ['the two files in the other order', [extrinsics, intrinsics]],
  ['the two files joined', intrinsics + extrinsics],
  ['bytes from Notepad', Buffer.from(`\uFEFF${json.replaceAll('\n', '\r\n')}`)],
  ["OpenCV 5's directive", [intrinsics.replace('%YAML:1.0', '%YAML 1.2'), extrinsics]],
  ["OpenCV 2's, with no dashes", [intrinsics.replace('---\n', ''), extrinsics]],
  ['an object of arrays', plain],
])('reads %s', (_, calibration) => {
  expect(readCalibration(calibration, 1)).toEqual(rig);
});

it.each([
  [intrinsics, /has no R, T; if they are in a second file/],
  ['', /has no M1, D1, M2, D2, R, T$/],
  [undefined, /has no M1/],
  ['<?xml version="1.0"?>', /got XML/],
  ['M1:\n  data: !!binary |\n    MWQg', /got Base64/],
  [json.slice(0, 300), /cannot read it/],
  [[json, { T: [1, 2, 3] }], /one T .* two that differ/],
  [json.replace('6400.0', '.Nan'), /numbers in the calibration's M1/],
  [{ ...plain, R: [0.01, 0.17, -0.02] }, /9 numbers in the calibration's R, but got 3/],
  [{ ...plain, R: [1, 0, 0, 0, 1, 0, 0, 0, -1] }, /a rotation/],
  [{ ...plain, T: [0, 0, 0] }, /stand apart/],
  [{ ...plain, M1: [6400, 0, 0, 0, 6400, 0, 640, 480, 1] }, /fx, 0, cx/],
  [{ ...plain, D2: plain.D2.with(13, 0.01) }, /tilted sensor/],
])('refuses a wrong file: %#', (calibration, message) => {
  expect(() => readCalibration(calibration, 1)).toThrow(message);
});

it('throws only its own error, however a file is damaged', async () => {
  const property = fc.property(fc.nat(json.length), fc.nat(20), fc.string(), (at, cut, text) => {
    try {
      readCalibration(json.slice(0, at) + text + json.slice(at + cut), 1);
    } catch (error) {
      expect(error).toBeInstanceOf(RidgescoreError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
