import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { unwrap } from '../../src/unwrap/index.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { plyFile, xyzFile } from '../../synth/scans/files.ts';
import { simulateScan } from '../../synth/scans/scan.ts';
import { ridgescore, scratchFolder } from '../support/cli.ts';
import { differences } from '../support/differences.ts';

const cloud = simulateScan(synthesizePrint({ seed: 1, width: 280, height: 340 }), { finger: 1, seed: 1, spacing: 0.1 });

function folderWith(name, bytes) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), bytes);
  return { cwd };
}

it("writes the library's image as a PNG file that states its resolution", async () => {
  const folder = folderWith('finger.ply', plyFile(cloud, 'binary_little_endian'));
  expect(ridgescore(['unwrap', 'finger.ply', '-o', 'finger.png'], folder)).toMatchObject({ status: 0, stderr: '' });
  const [image] = await decode(readFileSync(join(folder.cwd, 'finger.png')));
  expect(image.ppi).toBe(500);
  expect(differences(image, await unwrap(cloud)).greatest).toBe(0);
});

it('works in a pipe, with its options', async () => {
  const input = xyzFile({ ...cloud, points: cloud.points.map((value) => value / 10) });
  const args = ['unwrap', '-', '--format', 'pgm', '--scale', '10', '--mirror', '--no-enhance'];
  const { stdout } = ridgescore(args, { input, encoding: 'buffer' });
  const expected = await unwrap(input, { scale: 10, mirror: true, enhance: false });
  expect(stdout.toString('latin1', 0, 2)).toBe('P5');
  expect(differences((await decode(stdout))[0], expected).greatest).toBe(0);
});

it.each([
  [['bare.xyz', '-o', 'out.png'], 1, /bare\.xyz: the cloud has no texture/],
  [['missing.ply', '-o', 'out.png'], 1, /missing\.ply: /],
  [['bare.xyz', 'bare.xyz', '-o', 'out.png'], 2, /expected one cloud, but got 2/],
  [['bare.xyz', '-o', 'out.jpg'], 2, /ends in \.png or \.pgm/],
  [['bare.xyz', '-o', 'bare.xyz', '--format', 'png'], 2, /is an input/],
  [['bare.xyz', '--scale', 'metres'], 2, /scale/],
])('refuses %j with status %i, and writes nothing', (args, status, message) => {
  const folder = folderWith('bare.xyz', '1 2 3\n');
  expect(ridgescore(['unwrap', ...args], folder)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(folder.cwd, 'out.png'))).toBe(false);
  expect(readFileSync(join(folder.cwd, 'bare.xyz'), 'utf8')).toBe('1 2 3\n');
});
