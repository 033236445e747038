/** Uploads over real connections that stall, break off or crawl, for a server that the caller has started. */
import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { HANDLER_LIMITS } from '../../src/handler/index.ts';

const SENT = new Uint8Array(3_000_000);

function open(url: string, length: number): ClientRequest {
  return request(url, { method: 'POST', agent: false, headers: { 'content-length': length } }).on('error', () => {});
}

/** Uploads that each declare 4 MB, send 3, and then wait until they are destroyed. */
export function stallUploads(url: string, count: number): ClientRequest[] {
  const uploads = Array.from({ length: count }, () => open(url, HANDLER_LIMITS.maxBytes));
  for (const upload of uploads) upload.write(SENT);
  return uploads;
}

/** Sends `file` in `pieces` with a pause after each, and gives the answer's status. */
export async function sendSteadily(url: string, file: Uint8Array, pieces = 1, pauseMs = 0): Promise<number> {
  const upload = open(url, file.length);
  const answered = once(upload, 'response');
  const size = Math.ceil(file.length / pieces);
  const send = async (): Promise<void> => {
    for (let at = 0; at < file.length; at += size) {
      upload.write(file.subarray(at, at + size));
      await setTimeout(pauseMs);
    }
  };
  const [[{ statusCode }]] = await Promise.all([answered, send()]);
  upload.destroy();
  return statusCode;
}
