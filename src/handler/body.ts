import type { Admission } from './admission.ts';
import type { Lease } from './lease.ts';
import { invalidRequest, Refusal } from './refusal.ts';

/** How often a request that waits for its sender looks whether its share has ended. */
const WATCH_MS = 100;
/** A body of no stated length is taken for one compressed print, and past that for the largest that is allowed. */
const GUESSED_BYTES = 196_608;

function tooSlow({ ended, length }: Lease): Refusal {
  return ended === 'stalled'
    ? new Refusal('timeout', `the upload stalled after ${length} bytes, and others needed its room`)
    : new Refusal('timeout', `the upload was too slow: ${length} bytes came in the time allowed`);
}

/** Reads the request's body into `lease`, and refuses it as soon as it is known to pass `maxBytes`. */
export async function readBody(request: Request, maxBytes: number, admission: Admission, lease: Lease): Promise<void> {
  if (request.bodyUsed || request.body?.locked) {
    throw invalidRequest(
      'expected a body that is unread, but the server has read it already: call the handler first, or give it a clone() made before',
    );
  }
  const tooLarge = (came: number | string): Refusal =>
    new Refusal('too-large', `expected a body of at most ${maxBytes} bytes, but got ${came}`);
  const declared = Number(request.headers.get('content-length')) || 0;
  if (declared > maxBytes) throw tooLarge(declared);

  // In Firefox, where a service worker may run the handler, a request has no `body`.
  const reader = (request.body ?? (await request.blob()).stream()).getReader();
  const isOver = (): boolean => lease.ended !== undefined || Date.now() >= lease.deadlineMs;
  const watch = setInterval(() => isOver() && reader.cancel().catch(() => {}), WATCH_MS);
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(() => {
        throw isOver() ? tooSlow(lease) : invalidRequest(`the upload broke off after ${lease.length} bytes`);
      });
      if (isOver()) throw tooSlow(lease);
      if (done) return;
      const needed = lease.length + value.length;
      // The rest is left unread: cancelling would reset the connection before the sender sees the answer.
      if (needed > maxBytes) throw tooLarge('more');
      const expected = [declared, GUESSED_BYTES].find((bytes) => bytes >= needed) ?? maxBytes;
      await admission.store(lease, value, Math.min(expected, maxBytes));
    }
  } finally {
    clearInterval(watch);
  }
}
