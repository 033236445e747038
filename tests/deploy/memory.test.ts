// These servers are really refused memory. How much they take is for bench/handler.ts to say.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { largestExchanges } from '../runtimes/largest.ts';
import { exchangesFor, sendLoad } from '../runtimes/load.ts';
import { capMemory, ISOLATE_MB, isolates } from '../runtimes/memory-cap.ts';
import { install } from '../runtimes/package.ts';
import { describeWith, suiteFolder } from './needing.ts';

/** Of 64 KiB, for each WebAssembly memory: enough for one finger. */
const PAGES = 192;

describeWith(['prlimit', 'wrangler', 'workerd'], 'the handler under a memory cap', () => {
  const folder = suiteFolder();
  let [largest, ordinary] = [];
  beforeAll(async () => {
    install(folder);
    largest = (await largestExchanges()).filter(
      ({ request }) => !request.headers && !(request.body instanceof FormData),
    );
    ordinary = await exchangesFor(readFileSync('samples/good.png'));
  });

  async function started(start) {
    const server = await start();
    onTestFinished(server.stop);
    return server;
  }

  it.each(isolates(folder))(
    "answers the costliest file of each format in an isolate's memory, in %s",
    async (_, start) => {
      const server = await started(start);
      capMemory(server, ISOLATE_MB);
      expect(await sendLoad(server.url, largest, largest.length, 1)).toEqual([]);
    },
  );

  it.each(isolates(folder, [`--wasm-max-mem-pages=${PAGES}`]))(
    'answers 503 when a file finds no memory, and then scores a smaller one, in %s',
    async (_, start) => {
      const { url } = await started(start);
      for (const { request } of largest.slice(0, 3)) {
        const response = await fetch(url, { ...request, headers: { connection: 'close' } });
        const { error } = await response.json();
        expect([response.status, response.headers.get('retry-after'), error.code]).toEqual([503, '1', 'out-of-memory']);
        expect(await sendLoad(url, ordinary, ordinary.length, 1)).toEqual([]);
      }
    },
  );
});
