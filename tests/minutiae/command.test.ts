import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bozorth3 } from '../../src/datasets/nbis.ts';
import { createScorer, toXyt } from '../../src/index.ts';
import { rescaled, synthesizePrint } from '../../synth/index.ts';
import { BLANK, folderOf } from '../cli/files.ts';
import { isOnPath } from '../docs/installation.ts';
import { ridgescore } from '../support/cli.ts';
import { pgm } from '../support/writers/pgm.ts';
import { iso2005 } from '../support/writers/records.ts';

const scorer = await createScorer();
const PRINTS = [1, 2].map((seed) => synthesizePrint({ seed }));
const [ONE, TWO] = PRINTS.map((print) => Buffer.from(pgm(print)));
const [ONE_XYT, TWO_XYT] = PRINTS.map((print) => toXyt(scorer.minutiae(print), print));
const CARD = iso2005(PRINTS);

function minutiae(cwd, args, input) {
  return ridgescore(['minutiae', ...args], { cwd, input });
}

/** The text of each .xyt file under `folder`. */
function templates(...folder) {
  const names = readdirSync(join(...folder), { recursive: true }).filter((name) => name.endsWith('.xyt'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(...folder, name), 'utf8')]));
}

describe('ridgescore minutiae', () => {
  it("writes one image's minutiae to standard output, a file or a folder", () => {
    const cwd = folderOf({ 'a.pgm': ONE });
    expect(minutiae(cwd, ['-'], ONE)).toMatchObject({ status: 0, stdout: ONE_XYT, stderr: '' });
    for (const output of ['b.xyt', 'new/']) expect(minutiae(cwd, ['a.pgm', '-o', output]).status).toBe(0);
    expect(templates(cwd)).toEqual({ 'b.xyt': ONE_XYT, 'new/a.xyt': ONE_XYT });
  });

  it('mirrors a folder, numbers the images of a record, and passes over documents', () => {
    const cwd = folderOf({ 'in/x/1.pgm': ONE, 'in/y/1.pgm': TWO, 'in/card.fir': CARD, 'in/notes.txt': 'Left hands.' });
    expect(minutiae(cwd, ['in', '-o', 'out'])).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(templates(cwd, 'out')).toEqual({
      'x/1.xyt': ONE_XYT,
      'y/1.xyt': TWO_XYT,
      'card.0.xyt': ONE_XYT,
      'card.1.xyt': TWO_XYT,
    });
  });

  it('may write beside the images, again and again, and the folder still scores', () => {
    const cwd = folderOf({ 'a.pgm': ONE });
    for (const _ of ['new', 'again']) expect(minutiae(cwd, ['.', '-o', '.']).status).toBe(0);
    expect(templates(cwd)).toEqual({ 'a.xyt': ONE_XYT });
    expect(ridgescore(['.'], { cwd }).status).toBe(0);
  });

  it('goes on past a damaged file, a blank one and a second image of one name, and names each', () => {
    const cwd = folderOf({ 'a.pgm': ONE.subarray(0, 99), 'b.pgm': BLANK, 'c.pgm': ONE, 'c.pnm': TWO, 'd.pgm': TWO });
    const { status, stderr } = minutiae(cwd, ['.', '-o', 'out']);
    expect(status).toBe(1);
    expect(stderr).toMatch(/a\.pgm: .*\n.*b\.pgm: found no minutiae\n.*c\.pnm: .*minutiae of \.\/c\.pgm.*\n.*2 of 5/);
    expect(templates(cwd, 'out')).toEqual({ 'b.xyt': '', 'c.xyt': ONE_XYT, 'd.xyt': TWO_XYT });
  });

  it('keeps an older file when the image cannot be read', () => {
    const cwd = folderOf({ 'a.xyt': ONE_XYT });
    expect(minutiae(cwd, ['missing.png', '-o', 'a.xyt']).status).toBe(1);
    expect(templates(cwd)).toEqual({ 'a.xyt': ONE_XYT });
  });

  it.each([
    [[]],
    [['a.pgm', 'b.pgm']],
    [['.']],
    [['.', '-o', 'all.xyt']],
    [['card.fir', '-o', 'card.xyt']],
    [['.', '-o', 'frame']],
  ])('refuses the call %j and writes nothing', (args) => {
    const files = { 'a.pgm': ONE, 'b.pgm': TWO, 'card.fir': CARD, frame: ONE };
    const cwd = folderOf(files);
    expect(minutiae(cwd, args)).toMatchObject({ status: 2, stdout: '' });
    expect(readdirSync(cwd)).toEqual(Object.keys(files));
  });

  it.each([
    ['by its name', ['frame', '-o', 'frame'], 2],
    ['that the shell put after -o', ['-o', 'a.pgm', 'frame'], 2],
    ['that is named .xyt', ['odd.xyt', '-o', '.'], 1],
    ['through a link in the folder', ['a.pgm', 'frame', '-o', 'soft'], 1],
    ['through a hard link', ['frame', '-o', 'hard.xyt'], 2],
  ])('never overwrites an input %s', (_, args, status) => {
    const cwd = folderOf({ 'a.pgm': ONE, frame: ONE, 'odd.xyt': ONE, 'soft/notes.txt': '' });
    symlinkSync('../frame', join(cwd, 'soft/a.xyt'));
    linkSync(join(cwd, 'frame'), join(cwd, 'hard.xyt'));
    expect(minutiae(cwd, args).status).toBe(status);
    for (const name of ['a.pgm', 'frame', 'odd.xyt']) expect(readFileSync(join(cwd, name)).equals(ONE)).toBe(true);
  });

  it('gives files in which Bozorth3 tells fingers apart, across resolutions', async ({ skip }) => {
    skip(!isOnPath('bozorth3'), 'bozorth3 is not on PATH');
    const fine = pgm(rescaled(synthesizePrint({ seed: 1, impression: 1 }), 2));
    const { stdout } = minutiae(folderOf({}), ['-', '--ppi', '1000'], fine);
    const [mated, nonMated] = await bozorth3(
      [stdout, ONE_XYT, TWO_XYT],
      [
        { a: 0, b: 1 },
        { a: 0, b: 2 },
      ],
    );
    expect(mated).toBeGreaterThan(60);
    expect(nonMated).toBeLessThan(30);
  });
});
