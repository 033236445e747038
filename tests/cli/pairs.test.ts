import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { synthesizePrint } from '../../synth/index.ts';
import { isOnPath } from '../docs/installation.ts';
import { ridgescore, scratchFolder } from '../support/cli.ts';
import { folderOf, GOOD, pgm } from './files.ts';

const PRINTS = Object.fromEntries(
  [1, 2, 3].flatMap((seed) =>
    [0, 1].map((impression) => [`scans/${seed}_${impression}.pgm`, pgm(synthesizePrint({ seed, impression }))]),
  ),
);
const hasNbis = isOnPath('mindtct') && isOnPath('bozorth3');
if (!hasNbis) process.stderr.write('Skipped "pairs with NBIS": mindtct and bozorth3 are not on PATH.\n');

describe.runIf(hasNbis)('pairs with NBIS', () => {
  it('makes a file that evaluate reads, in which mates score highest, and leaves no print behind', () => {
    const [cwd, TMPDIR] = [folderOf(PRINTS), scratchFolder()];
    ridgescore(['pairs', 'scans', '--matcher', 'bozorth3', '-o', 'pairs.csv'], {
      cwd,
      env: { ...process.env, TMPDIR },
    });
    const rows = parse(readFileSync(join(cwd, 'pairs.csv')), { columns: true, cast: true });
    const [mated, others] = [1, 0].map((kind) => rows.filter((row) => row.mated === kind).map((row) => row.bozorth3));
    expect([mated.length, others.length, readdirSync(TMPDIR)]).toEqual([3, 12, []]);
    expect(Math.min(...mated)).toBeGreaterThan(Math.max(...others));
    expect(ridgescore(['evaluate', 'pairs.csv'], { cwd }).stdout).toContain('6 images and 3 mated pairs');
  });

  it('evaluates a plain folder with Bozorth3', () => {
    const { stdout } = ridgescore(['evaluate', 'scans', '--matcher', 'bozorth3'], { cwd: folderOf(PRINTS) });
    expect(stdout).toContain('Matched 15 pairs of 3 fingers with bozorth3.');
  });
});

describe('pairs', () => {
  it('takes the fingers from a table, and adds self scores', () => {
    const cwd = folderOf({ ...PRINTS, 'who.csv': 'File;Finger\n1_0.pgm;x\n2_0.pgm;y\n1_1.pgm;x' });
    const { stdout } = ridgescore(['pairs', 'scans', '--fingers', 'who.csv', '--self', '--non-mated', '0'], { cwd });
    expect(parse(stdout, { from: 2 }).map((row) => row.slice(0, 3).join(' '))).toEqual([
      '1_0.pgm 1_0.pgm 1',
      '1_0.pgm 1_1.pgm 1',
      '2_0.pgm 2_0.pgm 1',
      '1_1.pgm 1_1.pgm 1',
    ]);
  });
});

it.each([
  ['no NBIS', PRINTS, ['--matcher', 'bozorth3'], "from NIST's NBIS, on PATH"],
  ['a name with no finger', { ...PRINTS, 'scans/left.pgm': GOOD }, [], 'left.pgm: expected a name like'],
  ['one finger', { 'scans/1_1.pgm': GOOD, 'scans/1_2.pgm': GOOD }, [], 'expected at least two fingers'],
  ['an output over the labels', PRINTS, ['-o', 'labels.csv'], 'nothing was written'],
])('explains %s, and writes nothing', (_, files, args, message) => {
  const cwd = folderOf(files);
  const { status, stderr } = ridgescore(['pairs', 'scans', '-o', 'pairs.csv', ...args], { cwd, env: { PATH: '' } });
  expect(stderr).toContain(message);
  expect([status > 0, readdirSync(cwd)]).toEqual([true, ['scans']]);
});
