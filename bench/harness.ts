/** What the suites share: timing, peers, scratch folders and Markdown tables. Inputs are in images.ts, the suites in run.ts. */

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { markdownTable } from '../src/display/table.ts';

export { mean, median } from '../src/math/statistics.ts';
export { timeEach } from './timing.ts';

/** Milliseconds from a program's start to its end. Throws if it fails. */
export function timeProcess(program: string, args: string[], options: SpawnSyncOptions = {}): number {
  const start = performance.now();
  const { status, error, stderr } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  const elapsed = performance.now() - start;
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
  return elapsed;
}

/** The least of `runs` timings: whatever else the machine does can only add to one. */
export function fastest(runs: number, time: () => number): number {
  return Math.min(...Array.from({ length: runs }, time));
}

/** Milliseconds of an NBIS program's work. Each takes one image a process, so a run that does nothing is taken off. */
export function timePeer(program: string, args: string[]): number {
  const [whole, startUp] = [args, ['-version']].map((call) => fastest(2, () => timeProcess(program, call)));
  return whole - startUp;
}

/** The path of a peer's program on PATH. Where it is absent, prints a note that says so. */
export function findPeer(name: string): string | undefined {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = paths.find((candidate) => existsSync(candidate));
  if (!path) note(`\`${name}\` is not on PATH, so its figures are left out.`);
  return path;
}

let scratch: string | undefined;

/** An empty folder that is removed when the run ends. */
export function scratchFolder(): string {
  if (!scratch) {
    const root = mkdtempSync(join(tmpdir(), 'ridgescore-bench-'));
    process.once('exit', () => rmSync(root, { recursive: true, force: true }));
    scratch = root;
  }
  return mkdtempSync(join(scratch, 'folder-'));
}

/** Three significant digits, and a dash for a figure that was not taken. */
export function figure(value: number | undefined, unit = ''): string {
  if (value === undefined || Number.isNaN(value)) return '-';
  return (value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3)) + unit;
}

export function note(text: string): void {
  console.log(`${text}\n`);
}

/** Prints a titled Markdown table. Numbers go through `figure`. */
export function printTable(title: string, header: string[], rows: (string | number | undefined)[][]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : figure(cell))));
  note(markdownTable({ title, header, rows: cells }, { markup: true }).trimEnd());
}
