import { spawnSync } from 'node:child_process';
import { deflateSync } from 'node:zlib';
import { expect, inject, it } from 'vitest';
import { folderOf, jsonRows } from '../cli/files.ts';
import { fixture } from '../support/files.ts';
import { big, indexOf, patched } from '../support/writers/bytes.ts';
import { png } from '../support/writers/png.ts';

/** Of 64 KiB, for each WebAssembly memory. */
const PAGES = 256;

it('names a lack of memory in each decoder, and reads the next file', () => {
  const [jp2, jpeg] = [fixture('print.jp2'), fixture('progressive.jpg')];
  const cwd = folderOf({
    'a.png': png({ width: 4000, height: 4000 }, { channels: 4, stream: deflateSync(new Uint8Array(9)) }),
    'b.jpg': patched(jpeg, indexOf(jpeg, 0xff, 0xc2) + 5, big(2, 4000, 4000)),
    'c.jp2': patched(jp2, indexOf(jp2, 0xff, 0x4f, 0xff, 0x51) + 8, big(4, 4000, 4000, 0, 0, 4000, 4000)),
    'd.jp2': jp2,
    'e.jpg': jpeg,
  });
  const args = [`--wasm-max-mem-pages=${PAGES}`, inject('command'), '.', '--format=jsonl', '-j1'];
  const rows = jsonRows(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
  const refused = expect.stringMatching(/expected enough memory/);
  expect(rows.map(({ error, score }) => error ?? typeof score)).toEqual([
    refused,
    refused,
    refused,
    'number',
    'number',
  ]);
});

it('refuses 8 MB of broken XML on one line in a heap of 96 MB', () => {
  const args = ['--max-old-space-size=96', inject('command'), '-', '--format=jsonl'];
  const input = `<a><b>${'A'.repeat(8e6)}</a>`;
  const [{ error }] = jsonRows(spawnSync(process.execPath, args, { input, encoding: 'utf8' }).stdout);
  expect(error).toMatch(/XML is damaged: it breaks the syntax at character 8000006/);
});
