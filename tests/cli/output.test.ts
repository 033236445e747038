import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { html } from '../../src/cli/render/html.ts';
import { createFormatter } from '../../src/cli/render/row-formats.ts';
import { openRows } from '../../src/cli/render/rows.ts';
import { createProgress } from '../../src/display/progress.ts';
import { ridgescore } from '../support/cli.ts';
import { folderOf, GOOD, jsonRows } from './files.ts';

const anyName = fc.string({ unit: fc.constantFrom(...'a=+-@",;\'<&\t\r\n\x1b\x9b\u202e é'), minLength: 1 });

describe('-o', () => {
  it('takes the format from the name, and may lie in the folder that is scored', () => {
    const cwd = folderOf({ 'a.pgm': GOOD });
    for (const _ of ['new', 'again']) {
      expect(ridgescore(['.', '-o', 'scores.csv'], { cwd })).toMatchObject({ status: 0, stdout: '' });
      expect(parse(readFileSync(join(cwd, 'scores.csv')), { columns: true })).toMatchObject([{ file: './a.pgm' }]);
    }
    expect(readdirSync(cwd)).toEqual(['a.pgm', 'scores.csv']);
  });

  it.each([
    ['by its name', ['d/frame', '-o', 'd/frame']],
    ['found in a folder', ['d', '-o', 'd/frame']],
    ['named in a list', ['--files-from', 'list', '-o', 'd/frame']],
    ['through a link', ['d', '-o', 'soft']],
    ['through a hard link', ['d', '-o', 'hard']],
    ['that the run has not reached', ['d/a.pgm', '-o', 'd/frame']],
    ['that is damaged', ['cut', '--files-from', 'list', '-o', 'cut']],
    ['that is damaged and in a folder', ['.', '-o', 'cut']],
    ['that is the list', ['--files-from', 'list', '-o', 'list']],
    ['that the shell put after -o', ['-o', 'd/a.pgm', 'd/frame']],
  ])('never overwrites an input %s', (_, args) => {
    const files = { 'd/a.pgm': GOOD, 'd/frame': GOOD, cut: GOOD.subarray(0, 99), list: Buffer.from('d/frame\n') };
    const cwd = folderOf(files);
    symlinkSync('d/frame', join(cwd, 'soft'));
    linkSync(join(cwd, 'd/frame'), join(cwd, 'hard'));
    expect(ridgescore(args, { cwd }).status).toBe(2);
    for (const [path, content] of Object.entries(files))
      expect(readFileSync(join(cwd, path)).equals(content)).toBe(true);
    expect(readdirSync(join(cwd, 'd'))).toEqual(['a.pgm', 'frame']);
  });

  it('writes through a link, and keeps a private file private', () => {
    const cwd = folderOf({ 'a.pgm': GOOD, 'old.csv': 'old' });
    chmodSync(join(cwd, 'old.csv'), 0o600);
    symlinkSync('old.csv', join(cwd, 'link.csv'));
    ridgescore(['a.pgm', '-o', 'link.csv'], { cwd });
    expect(lstatSync(join(cwd, 'link.csv')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(cwd, 'old.csv'), 'utf8')).toContain('a.pgm');
    expect(statSync(join(cwd, 'old.csv')).mode & 0o777).toBe(0o600);
  });
});

describe('a name stays text', () => {
  it('in a spreadsheet, where a negative number stays a number', () =>
    fc.assert(
      fc.property(anyName, async (file) => {
        const format = await createFormatter('csv', ['file', 'value'], false);
        const [, record] = parse(format([{ file, value: -1 }]), { delimiter: [',', ';', '\t'] });
        expect(record).toEqual([/^[=+\-@\t\r]/.test(file) ? `'${file}` : file, '-1']);
      }),
    ));

  it.each(['table', 'csv', 'jsonl'])('on a terminal, as %s', (name) =>
    fc.assert(
      fc.property(anyName, async (file) => {
        const text = (await createFormatter(name, ['file', 'error'], true))([{ file, error: file }]);
        expect(text.match(/[\p{Cc}\u202e]/gu)).toEqual(name === 'jsonl' ? ['\n'] : ['\n', '\n']);
        if (name === 'jsonl') expect(JSON.parse(text).file).toBe(file);
      }),
    ),
  );

  it('in a page', () => {
    expect(html`<p title="${'"<'}">${['&', html`<b>${"'"}</b>`, false, 0]}</p>`.markup).toBe(
      '<p title="&#34;&#60;">&#38;<b>&#39;</b>0</p>',
    );
  });
});

it('writes whole lines, in pieces that a pipe takes at once', async () => {
  const pieces = [];
  const writer = await openRows({ write: (data) => pieces.push(Buffer.from(data)), commit() {} }, 'jsonl', []);
  const rows = Array.from({ length: 300 }, (_, i) => ({ file: 'é'.repeat(i === 7 ? 3000 : i) }));
  for (const row of rows) await writer.write(row);
  await writer.end();
  expect(pieces.flatMap((piece) => jsonRows(piece.toString()))).toEqual(rows);
  expect(pieces.filter(({ length }) => length > 4096).map(String)).toEqual([`${JSON.stringify(rows[7])}\n`]);
});

it('draws progress on a terminal only', () => {
  const drawn = (isTTY) => {
    const write = vi.fn();
    const stderr = vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write, columns: 80 });
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    const progress = createProgress('files', 400);
    now.mockReturnValue(2000);
    progress.advance(100);
    progress.finish();
    stderr.mockRestore();
    now.mockRestore();
    return write.mock.calls.join('');
  };
  expect(drawn(true)).toBe(`\r${'█'.repeat(6)}${'░'.repeat(18)} 100 of 400 files, 50/s, 6 s left\x1b[K\r\x1b[K`);
  expect(drawn(false)).toBe('');
});
