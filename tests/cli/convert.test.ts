import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { synthesizeSlap } from '../../synth/index.ts';
import { ridgescore } from '../support/cli.ts';
import { BLANK, folderOf, GOOD, jsonRows, pgm } from './files.ts';

function convert(cwd, line) {
  return ridgescore(['convert', ...line.split(' ')], { cwd });
}

function read(cwd, name) {
  return decode(readFileSync(join(cwd, name)));
}

describe('convert', () => {
  it('writes the format that the name tells', async () => {
    const cwd = folderOf({ 'a.pgm': GOOD });
    for (const [name, start] of Object.entries({ 'b.wsq': 'ffa0', 'b.PNG': '8950', 'b.iso': '4649' })) {
      expect(convert(cwd, `a.pgm -o ${name}`)).toMatchObject({ status: 0, stderr: '' });
      expect(readFileSync(join(cwd, name), 'hex').slice(0, 4)).toBe(start);
    }
    expect((await read(cwd, 'b.PNG'))[0].data).toEqual((await decode(GOOD))[0].data);
  });

  it("puts the print's score in its record", () => {
    const cwd = folderOf({ 'a.pgm': GOOD });
    convert(cwd, 'a.pgm -o a.iso --vendor 258 --algorithm 3');
    const [{ score }] = jsonRows(ridgescore(['a.pgm', '--format', 'jsonl'], { cwd }).stdout);
    expect([...readFileSync(join(cwd, 'a.iso')).subarray(34, 40)]).toEqual([1, score, 1, 2, 0, 3]);
  });

  it("dates a record by the file's last change, unless it is told", () => {
    const cwd = folderOf({ 'a.pgm': GOOD });
    utimesSync(join(cwd, 'a.pgm'), 0, new Date('2020-01-02T03:04:05Z'));
    const timeOf = (...options) =>
      ridgescore(['convert', 'a.pgm', '--format=iso', ...options], { cwd, encoding: 'hex' }).stdout.slice(40, 58);
    expect(timeOf('--split')).toBe('07e401020304050000');
    expect(timeOf('--captured-at=2021-06-07T10:00+02:00')).toBe('07e506070800000000');
    expect(timeOf('--captured-at=unknown')).toBe('ff'.repeat(9));
  });

  it('saves the fingers of a slap, in one record or in numbered files', async () => {
    const cwd = folderOf({ 'slap.pgm': pgm(synthesizeSlap({ seed: 1 }).image) });
    expect(convert(cwd, 'slap.pgm --split --position 13 -o a.iso')).toMatchObject({ status: 0, stderr: '' });
    expect((await read(cwd, 'a.iso')).map(({ position }) => position)).toEqual([2, 3, 4, 5]);
    expect(convert(cwd, 'a.iso -o f.png').stdout).toBe('f.0.png\nf.1.png\nf.2.png\nf.3.png\n');
  });

  it("gives each of a slap's fingers its time, and leaves whole what is stated to be one finger", async () => {
    const { image } = synthesizeSlap({ seed: 1 });
    const cwd = folderOf({ 'slap.pgm': pgm(image) });
    convert(cwd, 'slap.pgm slap.pgm --position 13,2 --split --captured-at 2021-06-07T08:09:10Z -o a.iso');
    expect(readFileSync(join(cwd, 'a.iso'), 'hex').match(/07e5060708090a0000/g)).toHaveLength(5);
    const whole = (await read(cwd, 'a.iso')).filter(({ width }) => width === image.width);
    expect(whole).toMatchObject([{ position: 2, height: image.height }]);
  });

  it('works in a pipe', async () => {
    const { stdout } = ridgescore(['convert', '-', '--format', 'png'], { input: BLANK, encoding: 'buffer' });
    expect(await decode(stdout)).toMatchObject([{ width: 200, height: 200 }]);
  });

  it.each([
    ['a.png -o a.png', /is an input/],
    ['a.png a.0.png -o ./a.0.png', /is an input/],
    ['a.png -o a.0.png', /holds an image/],
    ['a.png cut.pgm -o new.iso', /cut\.pgm: .*truncated/],
    ['a.png -o new.jpg', /ends in \.wsq, \.png or \.iso/],
    ['a.png --position 2,3 -o new.iso', /a --position for each/],
    ['a.png --captured-at 2025-02-31 -o new.iso', /--captured-at to be like/],
    ['a.0.png --split -o new.wsq', /found none/],
  ])('refuses %s, and changes nothing', (line, message) => {
    const files = { 'a.0.png': BLANK, 'a.png': GOOD, 'cut.pgm': GOOD.subarray(0, 500) };
    const cwd = folderOf(files);
    const { status, stderr } = convert(cwd, line);
    expect(stderr).toMatch(message);
    expect(status).not.toBe(0);
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name)).equals(files[name]))).toEqual([
      true,
      true,
      true,
    ]);
  });
});
