import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, vi } from 'vitest';
import { SCORING } from '../../src/cli/batch/file-scores.ts';
import { runOnThreads } from '../../src/cli/batch/threads.ts';
import { ridgescore, startRidgescore } from '../support/cli.ts';
import { jsonRows, largeFolder } from './files.ts';

const JSONL = ['--format', 'jsonl'];

it('gives the same rows in the same order on three threads as on one', () => {
  const { cwd, names } = largeFolder(6000);
  const [one, three] = ['1', '3'].map((j) => ridgescore(['many', '-j', j, ...JSONL], { cwd, maxBuffer: 1e8 }));
  expect(jsonRows(one.stdout).map(({ file }) => file)).toEqual(names);
  expect(three.stdout === one.stdout).toBe(true);
  expect(three.stderr).toBe('ridgescore: 2000 of 6000 could not be read\n');
});

it('reads only a bounded way ahead of a reader that waits', async () => {
  let given = 0;
  function* endless() {
    for (;;) yield { file: `${given++}`, error: 'none' };
  }
  const files = runOnThreads(SCORING, { decode: {} }, endless(), 1);
  await files.next();
  await new Promise((resolve) => setTimeout(resolve, 50));
  await files.return();
  expect(given).toBeLessThan(1000);
});

it('answers each name of a list before the next one comes', async () => {
  const { cwd, names } = largeFolder(2);
  const child = startRidgescore(['--files-from', '-', ...JSONL], { cwd });
  for (const file of names) {
    child.stdin.write(`${file}\n`);
    expect(JSON.parse(await once(child.stdout, 'data'))).toMatchObject({ file });
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('stops quietly when the reader goes, though the list has no end', async () => {
  const { cwd } = largeFolder(1);
  const child = startRidgescore(['--files-from', '-', ...JSONL], { cwd });
  child.stdin.on('error', () => {}).write('0\n'.repeat(20_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

it('leaves whole rows on standard output at Ctrl-C', async () => {
  const { cwd, names } = largeFolder(900);
  const child = startRidgescore([...Array(200).fill('many'), ...JSONL], { cwd });
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(printed.endsWith('}\n')).toBe(true);
  expect(jsonRows(printed).every(({ file }, i) => file === names[i % names.length])).toBe(true);
});

it('puts the finished rows in the output file at Ctrl-C', async () => {
  const { cwd } = largeFolder(1);
  const child = startRidgescore(['--files-from', '-', '-o', 'out.jsonl'], { cwd });
  const drafts = () => readdirSync(cwd).filter((name) => name.endsWith('.part'));
  child.stdin.write('0\n');
  await vi.waitUntil(() => drafts().length > 0, 60_000);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(jsonRows(readFileSync(join(cwd, 'out.jsonl'), 'utf8'))).toMatchObject([{ file: '0', accept: true }]);
  expect(drafts()).toEqual([]);
});
