// The clock is simulated, so a delay here is the handler's own waiting, whatever else the machine does.
import * as fc from 'fast-check';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { Admission } from '../../src/handler/admission.ts';
import { createHandler, HANDLER_LIMITS } from '../../src/handler/index.ts';
import { createScorer } from '../../src/index.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { pgm } from '../support/writers/pgm.ts';
import { post, streamed } from './posting.ts';

const scorer = await createScorer();
const print = { ...synthesizePrint({ seed: 3 }), ppi: undefined };
const { score } = scorer.assess(print);
const ordinary = Buffer.from(pgm(print));
/** As long as a body may be, and quick to score: a frame after a long header. */
const large = Buffer.concat([new Uint8Array(HANDLER_LIMITS.maxBytes - print.data.length), print.data]);
const LARGE_QUERY = `?raw=320x400@${large.length - print.data.length}`;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const never = () => new Promise(() => {});

/** Posts `file` in chunks, and after `stopAt` bytes sends only what `after` gives. The answer says how long it took. */
async function send(
  handler,
  file,
  { chunk = 65_536, gapMs = 0, stopAt = Infinity, after = never, declared = true } = {},
) {
  const startMs = Date.now();
  const { body } = streamed(async (i) => {
    if (i * chunk >= stopAt) return after();
    if (gapMs > 0) await sleep(gapMs);
    return i * chunk < file.length && file.subarray(i * chunk, Math.min((i + 1) * chunk, stopAt));
  });
  const headers = declared ? { 'content-length': String(file.length) } : {};
  const answer = await post({ body, headers }, { handler, query: file === large ? LARGE_QUERY : '' });
  return { ...answer, tookMs: Date.now() - startMs };
}

async function finished(promise) {
  let done = false;
  const result = promise.finally(() => (done = true));
  while (!done) await vi.advanceTimersByTimeAsync(50);
  return result;
}

// A codec's first import takes real time.
beforeAll(() => post({ body: ordinary }));
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval', 'Date'] }));
afterEach(() => vi.useRealTimers());

describe.each([
  ['stall after 3 of 4 MB', { stopAt: 3e6 }],
  ['stall after 1 of 4 MB', { stopAt: 1e6 }],
  ['stall at once', { stopAt: 10 }],
  ['stall and state no length', { stopAt: 3e6, declared: false }],
  ['go on a byte at a time', { stopAt: 3e6, after: () => sleep(50).then(() => new Uint8Array(1)) }],
])('beside 20 uploads that %s', (_, stalling) => {
  const stall = (handler) => Array.from({ length: 20 }, () => send(handler, large, stalling));

  it.each([0, 1000])('answers an ordinary request in 1 s and a large one in 5 s, %i ms later', async (laterMs) => {
    const handler = createHandler({ scorer });
    stall(handler);
    await vi.advanceTimersByTimeAsync(laterMs);
    const [small, big] = await finished(
      Promise.all([
        send(handler, ordinary, stalling.declared === false ? { declared: false } : {}),
        send(handler, large),
      ]),
    );
    expect([small.score, big.score]).toEqual([score, score]);
    expect(small.tookMs).toBeLessThan(1000);
    expect(big.tookMs).toBeLessThan(5000);
  });

  it('lets slow but steady uploads finish, while more stalls come', async () => {
    const handler = createHandler({ scorer });
    const steady = Promise.all([
      send(handler, large, { chunk: 20_000, gapMs: 100 }),
      send(handler, large, { chunk: 400_000, gapMs: 1500 }),
      send(handler, ordinary, { chunk: 1000, gapMs: 100 }),
    ]);
    for (const laterMs of [500, 12_000]) void sleep(laterMs).then(() => stall(handler));
    expect((await finished(steady)).map((answer) => answer.score ?? answer.error)).toEqual([score, score, score]);
  });
});

it('ends a stalled upload early only if its room is needed', async () => {
  const alone = await finished(send(createHandler({ scorer }), large, { stopAt: 3e6 }));
  expect(alone).toMatchObject({ status: 408, error: { message: expect.stringContaining('too slow') } });
  expect(alone.tookMs).toBeGreaterThanOrEqual(HANDLER_LIMITS.timeoutMs);

  const handler = createHandler({ scorer, limits: { maxBufferedBytes: 1 } });
  const [ended, next] = await finished(Promise.all([send(handler, large, { stopAt: 3e6 }), send(handler, large)]));
  expect([ended.status, ended.error.message, next.score]).toEqual([
    408,
    expect.stringContaining('stalled after 3000000'),
    score,
  ]);
});

it('keeps any mix of bodies whole and within its budget, and one body more', async () => {
  const [BUDGET, LONGEST] = [400_000, 200_000];
  const sender = fc.record({
    length: fc.nat(LONGEST),
    chunk: fc.integer({ min: 5000, max: 70_000 }),
    gapMs: fc.nat(200),
  });
  const property = fc.property(fc.array(sender, { minLength: 8, maxLength: 20 }), async (senders) => {
    const admission = new Admission(BUDGET);
    const leases = [];
    const upload = ({ length, chunk, gapMs }, index) =>
      admission.admit(600_000, async (lease) => {
        leases.push(lease);
        const file = Buffer.alloc(length, `body ${index}`);
        for (let at = 0; at < length; at += chunk) {
          await sleep(gapMs);
          await admission.store(lease, file.subarray(at, at + chunk), length);
          const held = leases.reduce((sum, { heldBytes }) => sum + heldBytes, 0);
          expect(held).toBeLessThanOrEqual(BUDGET + LONGEST + 16_384 * senders.length);
        }
        expect(file.equals(await admission.turnToDecode(lease))).toBe(true);
      });
    await finished(Promise.all(senders.map(upload)));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it('frees what a request held when the runtime dropped it, and calls one that waits too long busy', async () => {
  const admission = new Admission(1);
  const upload = (timeoutMs, last) =>
    admission.admit(timeoutMs, async (lease) => {
      await admission.store(lease, large, large.length);
      await admission.turnToDecode(lease);
      return last();
    });
  void upload(30_000, never);
  const outcomes = [200, 1000].map((timeoutMs) => upload(timeoutMs, () => 'done').catch(({ code }) => code));
  expect(await finished(Promise.all(outcomes))).toEqual(['busy', 'done']);
});
