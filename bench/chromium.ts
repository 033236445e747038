import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { findProgram } from '../scripts/programs.ts';
import { DIST } from './built.ts';
import { note } from './harness.ts';
import type { Job } from './jobs.ts';

/** Named in a variable, because the driver's types are there only where tests/runtimes is installed. */
const DRIVER = '../tests/runtimes/browser.ts';

const PAGE = `<script type="module">
import * as core from '/index.js';
import { decode } from '/decode.js';
import { loadModel } from '/models.js';
import { timeJob } from '/jobs.js';
const file = async (_, i) => new Uint8Array(await (await fetch('/file/' + i)).arrayBuffer());
window.time = async (length, job) =>
  timeJob({ ...core, decode, loadModel }, await Promise.all(Array.from({ length }, file)), job);
</script>`;

export interface Chromium {
  version: string;
  /** `timeJob`, in a page. */
  time(files: Uint8Array[], job: Job): Promise<number>;
  close(): Promise<void>;
}

/** A page that has the package's browser build, where Chromium and its driver are installed. */
export async function openChromium(): Promise<Chromium | undefined> {
  if (!findProgram('chromium')) {
    note('Chromium or its driver (`npm ci --prefix tests/runtimes`) is not installed, so the browser is left out.');
    return undefined;
  }
  const jobs = buildSync({
    entryPoints: [`${import.meta.dirname}/jobs.ts`],
    bundle: true,
    format: 'esm',
    write: false,
  });
  let current: Uint8Array[] = [];
  const content = async (path: string): Promise<string | Uint8Array> => {
    if (path === '/') return PAGE;
    if (path === '/jobs.js') return jobs.outputFiles[0].text;
    return path.startsWith('/file/') ? current[Number(path.slice(6))] : readFile(join(DIST, 'browser', path));
  };
  const server = createServer(async ({ url = '/' }, response) => {
    // An isolated page gets a clock that ticks in microseconds.
    response.setHeader('cross-origin-opener-policy', 'same-origin');
    response.setHeader('cross-origin-embedder-policy', 'require-corp');
    response.setHeader('cache-control', 'no-store');
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(await content(new URL(url, 'http://host').pathname).catch(() => ''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await (await import(DRIVER)).openBrowser('chromium');
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return {
    version: (await browser.version()).match(/\d+/)[0],
    time(files, job): Promise<number> {
      current = files;
      return page.evaluate(`time(${files.length}, ${JSON.stringify(job)})`);
    },
    async close(): Promise<void> {
      await browser.close();
      server.close();
    },
  };
}
