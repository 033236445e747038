/** A mixed load for the handler, in which every request has a right answer of its own. */
import { isDeepStrictEqual } from 'node:util';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';

export interface Exchange {
  request: RequestInit;
  status: number;
  /** Fields that the answer must have, or its error's `code`. */
  fields: object;
}

/** A file as the body, in a form and in JSON. */
export function requestsFor(bytes: Uint8Array): RequestInit[] {
  const file = Buffer.from(bytes);
  const form = new FormData();
  form.set('print', new Blob([file]), 'print');
  const json = JSON.stringify({ image: file.toString('base64') });
  return [
    { method: 'POST', body: file },
    { method: 'POST', body: form },
    { method: 'POST', body: json, headers: { 'content-type': 'application/json' } },
  ];
}

/** A file in each wrapping, with its image's assessment. */
export async function exchangesFor(file: Uint8Array): Promise<Exchange[]> {
  const [image] = await decode(file);
  const fields = { ...(await createScorer()).assess(image), width: image.width, height: image.height };
  return requestsFor(file).map((request) => ({ request, status: 200, fields }));
}

/** Each file's exchanges, and bad requests among them. */
export async function mixedExchanges(files: Uint8Array[]): Promise<Exchange[]> {
  const refused = (request: RequestInit, status: number, code: string): Exchange => ({
    request: { method: 'POST', ...request },
    status,
    fields: { code },
  });
  const bad = [
    refused({ method: 'GET' }, 405, 'method-not-allowed'),
    refused({ body: '' }, 400, 'empty'),
    refused({ body: 'Not a print.' }, 415, 'unknown-format'),
    refused({ body: '{"image":', headers: { 'content-type': 'application/json' } }, 400, 'invalid-request'),
    refused({ body: 'P5 3000 3000 255\n' }, 413, 'too-large'),
    refused({ body: 'P5 300 300 255\nshort' }, 422, 'truncated'),
  ];
  const good = await Promise.all(files.map(exchangesFor));
  return good.flatMap((exchanges, index) => [...exchanges, bad[index % bad.length]]);
}

/** Sends `count` requests, `atOnce` at a time, and gives the answers that were wrong. */
export async function sendLoad(url: string, exchanges: Exchange[], count: number, atOnce: number): Promise<string[]> {
  const wrong: string[] = [];
  let sent = 0;
  const client = async (): Promise<void> => {
    while (sent < count) {
      const { request, status, fields } = exchanges[sent++ % exchanges.length];
      // A busy server may close a kept connection as idle just when it is used again.
      const response = await fetch(url, { ...request, headers: { ...request.headers, connection: 'close' } });
      const text = await response.text();
      const answer = response.status === status && JSON.parse(text);
      const right =
        answer &&
        Object.entries(fields).every(([name, value]) => isDeepStrictEqual((answer.error ?? answer)[name], value));
      if (!right) wrong.push(`expected ${status} ${JSON.stringify(fields)}, but got ${response.status} ${text}`);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, client));
  return wrong;
}
