/** The handler under a real memory cap, in Node and workerd: its delay behind stalled uploads, and its peak memory. */
import { setTimeout } from 'node:timers/promises';
import { findProgram, type Server } from '../scripts/programs.ts';
import { synthesizePrint, withMargins } from '../synth/index.ts';
import { largestExchanges } from '../tests/runtimes/largest.ts';
import { sendLoad } from '../tests/runtimes/load.ts';
import { capMemory, ISOLATE_MB, isolates, NODE_WITH_MANY_ARENAS, watchPeakMb } from '../tests/runtimes/memory-cap.ts';
import { install } from '../tests/runtimes/package.ts';
import { sendSteadily, stallUploads } from '../tests/runtimes/stalls.ts';
import { note, printTable, scratchFolder } from './harness.ts';
import { pgm } from './images.ts';

type Row = (string | number)[];

const STALLS = 20;
/** Time for the stalled uploads to fill the budget, and too little for any to be ended. */
const HEAD_START_MS = 300;
const ROUNDS = 2;

/** What `job` gives on a new server, and then the server's peak. */
async function measured(start: () => Promise<Server>, job: (server: Server) => Promise<Row>): Promise<Row> {
  const server = await start();
  try {
    const peakMb = watchPeakMb(server);
    return [...(await job(server)), peakMb()];
  } finally {
    server.stop();
  }
}

async function timed(url: string, file: Uint8Array): Promise<number> {
  const start = performance.now();
  const status = await sendSteadily(url, file);
  if (status !== 200) throw new Error(`expected status 200, but got ${status}`);
  return performance.now() - start;
}

async function behindStalls(server: Server, reset: boolean): Promise<Row> {
  const { url } = server;
  capMemory(server, ISOLATE_MB);
  const print = synthesizePrint({ seed: 1 });
  const [ordinary, large] = [pgm(print), pgm(withMargins(print, 640, 580))];
  for (const file of [ordinary, large]) await timed(url, file);
  const stalled = stallUploads(url, STALLS);
  await setTimeout(HEAD_START_MS);
  if (reset) for (const { socket } of stalled) socket?.resetAndDestroy();
  const steady = sendSteadily(url, large, 50, 200);
  const row = [reset ? 'Reset' : 'Stalled', await timed(url, ordinary), await timed(url, large), String(await steady)];
  for (const upload of stalled) upload.destroy();
  return row;
}

export async function run(): Promise<void> {
  if (!findProgram('workerd') || !findProgram('prlimit')) {
    return note('This needs `npm ci --prefix tests/runtimes` and Linux, so its figures are left out.');
  }
  const folder = scratchFolder();
  install(folder);
  const exchanges = await largestExchanges();
  const count = ROUNDS * exchanges.length;
  const [delays, peaks]: Row[][] = [[], []];
  for (const [name, start] of isolates(folder)) {
    for (const reset of [false, true]) {
      delays.push([name, ...(await measured(start, (server) => behindStalls(server, reset)))]);
    }
  }
  for (const [name, start] of [...isolates(folder), NODE_WITH_MANY_ARENAS]) {
    for (const atOnce of [1, 20]) {
      const load = async ({ url }: Server): Promise<Row> => [
        `${(await sendLoad(url, exchanges, count, atOnce)).length} wrong`,
      ];
      const [underCap] = await measured(start, (server) => {
        capMemory(server, ISOLATE_MB);
        return load(server);
      }).catch(() => ['It aborts']);
      peaks.push([name, String(atOnce), underCap, ...(await measured(start, load))]);
    }
  }
  printTable(
    `Behind ${STALLS} uploads that declare 4 MB and send 3`,
    ['Runtime', 'Uploads', '128 KB, ms', '2.5 MB, ms', '2.5 MB over 10 s, status', 'Peak MB'],
    delays,
  );
  printTable(
    `${count} of the costliest uploads`,
    ['Runtime', 'At once', 'Under the cap', 'With no cap', 'Peak MB with no cap'],
    peaks,
  );
}
