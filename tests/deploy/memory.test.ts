// The system itself refuses these servers memory. How much they take is for bench/handler.ts to say.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { largestExchanges } from '../runtimes/largest.ts';
import { exchangesFor, sendLoad } from '../runtimes/load.ts';
import { capMemory, ISOLATE_MB } from '../runtimes/memory-cap.ts';
import { install, serve } from '../runtimes/package.ts';
import { startWorker } from '../runtimes/workerd.ts';
import { describeWith, suiteFolder } from './needing.ts';

describeWith(['prlimit', 'wrangler', 'workerd'], 'the handler under a memory cap', () => {
  const folder = suiteFolder();
  let [largest, ordinary] = [];
  beforeAll(async () => {
    install(folder);
    [largest, ordinary] = [await largestExchanges(), await exchangesFor(readFileSync('samples/good.png'))];
  });

  describe.each([
    ['Node', () => serve()],
    ['workerd', () => startWorker(folder)],
  ])('in %s', (_, start) => {
    async function started() {
      const server = await start();
      onTestFinished(server.stop);
      return server;
    }

    it("answers the costliest files of each format in an isolate's memory", async () => {
      const server = await started();
      capMemory(server, ISOLATE_MB);
      expect(await sendLoad(server.url, largest, largest.length, 4)).toEqual([]);
    });

    it('answers 503 when a file finds no memory, and then scores a smaller one', async () => {
      const server = await started();
      expect(await sendLoad(server.url, ordinary, ordinary.length, 1)).toEqual([]);
      capMemory(server, 12);
      const response = await fetch(server.url, largest[0].request);
      const { error } = await response.json();
      expect([response.status, response.headers.get('retry-after'), error.code]).toEqual([503, '1', 'out-of-memory']);
      expect(await sendLoad(server.url, ordinary, ordinary.length, 1)).toEqual([]);
    });
  });
});
