import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { RidgescoreError } from '../error.ts';
import { STDIN } from './inputs.ts';

function tooLarge(maxBytes: number, came: number | string): RidgescoreError {
  return new RidgescoreError('too-large', `expected at most ${maxBytes} bytes, but got ${came}`);
}

async function readStream(stream: Readable, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(maxBytes, 'more');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Refuses a file past the limit before reading it, and a pipe as soon as it passes it. */
export async function readBytes(file: string, maxBytes: number): Promise<Uint8Array> {
  if (file === STDIN) return readStream(process.stdin, maxBytes);
  const stats = statSync(file);
  if (!stats.isFile()) return readStream(createReadStream(file), maxBytes);
  if (stats.size > maxBytes) throw tooLarge(maxBytes, stats.size);
  return readFileSync(file);
}
