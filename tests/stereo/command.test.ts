import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readCloud } from '../../src/unwrap/index.ts';
import { colourPng } from '../../synth/rig/files.ts';
import { ridgescore, scratchFolder } from '../support/cli.ts';
import { captureOf, errorsOf } from './captures.ts';

const capture = captureOf();
const [intrinsics, extrinsics] = capture.calibration.split(/^(?=R:)/m);
const FILES = {
  'l.png': colourPng(capture.left),
  'r.png': colourPng(capture.right),
  'in.yml': intrinsics,
  'ex.yml': extrinsics,
};
const BOTH = ['--calibration', 'in.yml', '--calibration', 'ex.yml'];

function rigFolder() {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  return { cwd };
}

it('writes a PLY file of the finger, over an earlier one too', () => {
  const folder = rigFolder();
  for (const scale of ['1.1', '1']) {
    const args = ['reconstruct', 'l.png', 'r.png', ...BOTH, '--scale', scale, '-o', 'finger.ply'];
    expect(ridgescore(args, folder)).toMatchObject({ status: 0, stderr: '' });
  }
  expect(errorsOf(readCloud(readFileSync(join(folder.cwd, 'finger.ply'))), capture)[0]).toBeLessThan(0.03);
});

it.each([
  [['r.png', 'l.png', ...BOTH], 1, /swapped/],
  [['l.png', 'r.png', '--calibration', 'in.yml'], 1, /has no R, T/],
  [['l.png', 'in.yml', ...BOTH], 1, /in\.yml: /],
  [['l.png', 'r.png', '--calibration', 'in.yml', 'ex.yml'], 2, /put --calibration before each/],
  [['l.png', 'r.png'], 2, /expected --calibration/],
])('refuses %j with status %i, and writes nothing', (args, status, message) => {
  const folder = rigFolder();
  expect(ridgescore(['reconstruct', ...args, '-o', 'out.ply'], folder)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(folder.cwd, 'out.ply'))).toBe(false);
});
