/** What the handler holds under its largest uploads, as V8 counts it against an isolate's limit. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { createHandler } from '../src/handler/index.ts';
import { requestsFor } from '../tests/runtimes/load.ts';
import { printTable } from './harness.ts';

const CHUNK_BYTES = 65_536;

function heldMb(): number {
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** A maker of requests whose bodies take no memory until they are read, as when they come from a socket. */
async function streamed(init: RequestInit): Promise<() => Request> {
  const whole = new Request('http://localhost/', init);
  const bytes = new Uint8Array(await whole.arrayBuffer());
  return () => {
    let at = 0;
    const pull = (stream: ReadableStreamDefaultController): void => {
      if (at < bytes.length) stream.enqueue(bytes.subarray(at, at + CHUNK_BYTES));
      else stream.close();
      at += CHUNK_BYTES;
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    return new Request(whole.url, { method: 'POST', headers: whole.headers, body, duplex: 'half' } as RequestInit);
  };
}

/** Sends `atOnce` of `files`, in every wrapping, to the browser build of the package that is installed in `folder`. */
export async function handlerMemory(folder: string, files: Uint8Array[], atOnce: number): Promise<void> {
  setFlagsFromString('--expose-gc');
  // A buffer that one collection finds dead is freed by the next.
  const collect: () => void = runInNewContext('() => { gc(); gc(); }');
  const uploads = await Promise.all(files.flatMap(requestsFor).map(streamed));
  collect();
  const before = heldMb();
  const entry = await import(pathToFileURL(join(folder, 'node_modules/ridgescore/dist/browser/handler.js')).href);
  const handler = (entry.createHandler as typeof createHandler)({ limits: { timeoutMs: 600_000 } });
  let [most, kept] = [0, 0];
  const upload = async (_: unknown, index: number): Promise<void> => {
    const response = await handler(uploads[index % uploads.length]());
    if (!response.ok) throw new Error(await response.text());
    most = Math.max(most, heldMb() - before);
    collect();
    kept = Math.max(kept, heldMb() - before);
  };
  await Promise.all(Array.from({ length: atOnce }, upload));
  printTable(
    `The handler's heap, buffers and WebAssembly memory in Node, with ${atOnce} uploads at once of 1600x1500 in each format`,
    ['Measured', 'Most MB'],
    [
      ['As a request ends, with its garbage', most],
      ['After a collection', kept],
    ],
  );
}
