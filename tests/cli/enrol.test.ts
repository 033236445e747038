import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { ridgescore } from '../support/cli.ts';
import { imageAt } from '../support/person.ts';
import { ansiNist, type14 } from '../support/writers/records.ts';
import { BLANK, folderOf, jsonRows, pgm } from './files.ts';

const scorer = await createScorer();
const short = imageAt(13, { lifted: [4] });
const FILES = {
  'r.pgm': pgm(imageAt(13)),
  'l.pgm': pgm(imageAt(14)),
  't.pgm': pgm(imageAt(15)),
  'short.pgm': pgm(short),
};
const run = (cwd, line, input) => ridgescore(line.split(' '), { cwd, input });

describe('enrol', () => {
  it('prints the fingers in words, and writes the kept ones as a record with their quality', async () => {
    const cwd = folderOf(FILES);
    const { status, stdout, stderr } = run(cwd, 'enrol r.pgm l.pgm t.pgm --position 13,14,15 --check -o p.iso');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/\nleft ring +\d+ +\w+ +yes +no +l\.pgm.*\nComplete\.\n$/s);
    const { fingers } = JSON.parse(run(cwd, 'enrol r.pgm l.pgm t.pgm --position 13,14,15 --format json').stdout);
    expect(fingers[8]).toMatchObject({ finger: 9, name: 'left ring', file: 'l.pgm', attempt: 0 });
    const kept = await decode(readFileSync(join(cwd, 'p.iso')));
    expect(kept.map(({ position, storedQuality }) => [position, storedQuality[0].score])).toEqual(
      fingers.map(({ finger, score }) => [finger, score]),
    );
  });

  it('rejects several fingers where a position names one, as the library does', () => {
    const { status, stdout } = run(folderOf(FILES), 'r.pgm --position 2 --check --format csv');
    expect([status, stdout.trim().split('\n').length]).toEqual([3, 2]);
    expect(stdout).toContain('multiple-fingers');
  });

  it('takes the positions from a record, and says what is left to do', () => {
    const cwd = folderOf({
      'card.an2': ansiNist([type14(imageAt(13)), type14({ ...imageAt(13, { attempt: 1 }), position: 14 })]),
    });
    const { status, stdout } = run(cwd, 'enrol card.an2 --check');
    expect(status).toBe(3);
    expect(stdout).toMatch(/\nleft ring .*duplicate-finger/);
    expect(stdout).toMatch(/\nleft thumb .*missing-finger/);
    expect(stdout).toContain('Next, capture the left four fingers (position 14).');
    expect(run(cwd, 'enrol card.an2').status).toBe(0);
  });

  it('excuses absent fingers, and expects only what it is told to', () => {
    const { status, stdout } = run(folderOf(FILES), 'enrol short.pgm --position 13 --expect 13 --absent 4 --check');
    expect([status, stdout]).toEqual([0, expect.stringContaining('Amputated or bandaged: right ring.\nComplete.')]);
  });

  it('writes no record where no finger was kept', () => {
    const cwd = folderOf({ 'b.pgm': BLANK });
    expect([run(cwd, 'enrol b.pgm --position 2 -o p.iso').status, existsSync(join(cwd, 'p.iso'))]).toEqual([3, false]);
  });

  it.each([
    ['b.pgm', 2, 'expected --position, since b.pgm does not say'],
    ['b.pgm b.pgm b.pgm --position 2,3', 2, 'one for each of 3 files'],
    ['b.pgm --position 21', 2, 'expected a position'],
    ['b.pgm --position 2 --expect 21', 2, '21'],
    ['b.pgm --position 2 -o b.pgm', 2, 'b.pgm'],
    ['b.pgm gone.pgm --position 2', 1, 'gone.pgm'],
  ])('refuses %s', (line, status, message) => {
    const ended = run(folderOf({ 'b.pgm': BLANK }), `enrol ${line}`);
    expect(ended).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('--position', () => {
  const { fingers } = scorer.assess(short);

  it("gives the library's verdict on each finger, the missing one too", () => {
    const cwd = folderOf(FILES);
    const { status, stdout } = run(cwd, 'short.pgm --position 13 --ppi 500 --format jsonl --check');
    expect(status).toBe(3);
    expect(jsonRows(stdout)).toMatchObject(fingers);
    expect(run(cwd, 'short.pgm --position 13 --absent 4 --check')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('(position 13, right little)'),
    });
  });

  it('makes stream judge slaps', () => {
    const line = 'stream --raw 1600x1500 --ppi 500 --fps 1 --position 13';
    const lines = jsonRows(run('.', line, Buffer.concat([short.data, imageAt(13).data, imageAt(13).data])).stdout);
    expect(lines).toMatchObject([
      { hint: 'missing-finger', fingers },
      { accept: true },
      { state: 'captured', best: { frame: 1 } },
    ]);
    expect(jsonRows(run('.', `${line} --absent 4`, short.data).stdout)).toMatchObject([{ accept: true }]);
  });
});
