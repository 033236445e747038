/** Where the other runtimes and checkers are, and how to run them without a word to their makers. */
import { type ChildProcess, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

export const ROOT = join(import.meta.dirname, '..');

/** Turns off telemetry, crash reports and update checks. */
export const QUIET_ENV = {
  ...process.env,
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  MOZ_CRASHREPORTER_DISABLE: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

const BROWSER_NAMES: Record<string, string[]> = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/** Programs of the system's own. */
const SYSTEM_NAMES = ['python3', 'prlimit'];

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** The path of a program that `npm ci --prefix tests/runtimes` installs, or of one on PATH. A browser needs its driver. */
export function findProgram(name: string): string | undefined {
  const installed = join(ROOT, 'tests/runtimes/node_modules');
  if (SYSTEM_NAMES.includes(name)) return onPath([name]);
  if (!BROWSER_NAMES[name]) return [join(installed, '.bin', name)].find(existsSync);
  return existsSync(join(installed, 'puppeteer-core')) ? onPath(BROWSER_NAMES[name]) : undefined;
}

export function programPath(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed: see "Test every runtime" in docs/deployment.md`);
  return path;
}

/** Runs a program to its end, and gives its output. Throws with its output if it fails. */
export function output(program: string, args: string[], cwd: string = ROOT): string {
  try {
    return execFileSync(program, args, { cwd, env: QUIET_ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`);
  }
}

export interface Server {
  url: string;
  process: ChildProcess;
  stop(): void;
}

/** A server that has said where it listens, in the first line of `announcements`. */
export async function listening(child: ChildProcess, announcements: Readable | null): Promise<Server> {
  const ended = once(child, 'exit').then(([status]) => [`the server ended with status ${status}`]);
  const [line] = await Promise.race([once(createInterface(announcements as Readable), 'line'), ended]);
  const port = line.match(/(?:"port":|127\.0\.0\.1:)(\d+)/)?.[1];
  if (!port) throw new Error(line);
  return { url: `http://127.0.0.1:${port}/`, process: child, stop: () => child.kill() };
}
