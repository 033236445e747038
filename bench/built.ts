/** The package as `npm run build:dist` made it, which is what users run. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram, output, ROOT } from '../scripts/programs.ts';
import { note, scratchFolder } from './harness.ts';
import type { Library } from './jobs.ts';

export const DIST: string = join(ROOT, 'dist');

/** A program with the arguments that make it `ridgescore`. */
export type Program = [path: string, ...args: string[]];

export const COMMAND: Program = [process.execPath, join(DIST, 'command/cli.cjs')];

export async function nodeLibrary(): Promise<Library> {
  const entries = ['index', 'decode', 'models'].map((name) => import(pathToFileURL(`${DIST}/node/${name}.js`).href));
  return Object.assign({}, ...(await Promise.all(entries)));
}

/** A new kiosk executable, where Bun is installed to make it. */
export function executable(): Program | undefined {
  if (!findProgram('bun')) {
    note('Bun is not installed (`npm ci --prefix tests/runtimes`), so the executable is left out.');
    return undefined;
  }
  const path = join(scratchFolder(), 'ridgescore');
  output(process.execPath, ['scripts/kiosk.ts', path]);
  return [path];
}
