import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from '../../src/decode/index.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { scratchFolder } from '../support/cli.ts';

export function pgm({ data, width, height }) {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
}

export const GOOD = pgm(synthesizePrint({ seed: 1 }));
export const BLANK = pgm({ width: 200, height: 200, data: new Uint8Array(40_000).fill(255) });

/** A scratch folder with `files`, given as contents by path. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A scratch folder whose `many/` has `count` files: good, blank and cut short in turn. */
export function largeFolder(count) {
  const cwd = folderOf({ 0: GOOD, 1: BLANK, 2: GOOD.subarray(0, 500) });
  mkdirSync(join(cwd, 'many'));
  const names = Array.from({ length: count }, (_, i) => `many/${String(i).padStart(6, '0')}.pgm`);
  for (const [i, name] of names.entries()) linkSync(join(cwd, String(i % 3)), join(cwd, name));
  return { cwd, names };
}

export function jsonRows(text) {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Each image that a page holds, in grey. */
export function embeddedImages(page) {
  return Promise.all([...page.matchAll(/"(data:image.*?)"/g)].map(async ([, url]) => (await decode(url))[0]));
}
