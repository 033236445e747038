import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Admission } from '../../src/handler/admission.ts';
import { createHandler, HANDLER_LIMITS } from '../../src/handler/index.ts';
import { createScorer } from '../../src/index.ts';
import { synthesizePrint, synthesizeSlap } from '../../synth/index.ts';
import { requestsFor } from '../runtimes/load.ts';
import { pgm } from '../support/writers/pgm.ts';
import { png } from '../support/writers/png.ts';

const scorer = await createScorer();
const print = { ...synthesizePrint({ seed: 3 }), ppi: undefined };
const file = Buffer.from(pgm(print));
const JSON_TYPE = { 'content-type': 'application/json' };

async function post(init, { query = '', handler = createHandler() } = {}) {
  const response = await handler(new Request(`http://localhost/${query}`, { method: 'POST', duplex: 'half', ...init }));
  return { status: response.status, ...(await response.json()) };
}

const json = (value) => ({ body: JSON.stringify(value), headers: JSON_TYPE });

function form(...entries) {
  const body = new FormData();
  for (const entry of entries) body.append(...entry);
  return { body };
}

/** A body that gives `chunk(i)` on each read, and ends when that is nothing. */
function streamed(chunk) {
  const source = {
    reads: 0,
    async pull(controller) {
      const bytes = await chunk(source.reads++);
      return bytes ? controller.enqueue(bytes) : controller.close();
    },
  };
  return { source, body: new ReadableStream(source, { highWaterMark: 0 }) };
}

describe('the handler', () => {
  it.each([
    ...requestsFor(file),
    { body: file, headers: { 'content-type': 'application/x-www-form-urlencoded' } },
    { body: file.toString('base64') },
    json({ image: `data:image/x-portable-graymap;base64,${file.toString('base64')}` }),
    { body: JSON.stringify({ image: file.toString('base64') }, null, 2) },
    json({ ErrorCode: 0, raw: false, Result: { Data: file.toString('base64') } }),
    form(['image', file.toString('base64url')]),
    form(['unused', new Blob([])], ['print', new Blob([file])], ['note', 'left thumb']),
  ])('assesses an upload in wrapping %#', async (init) => {
    expect(await post(init)).toEqual({ status: 200, ...scorer.assess(print), width: 320, height: 400 });
  });

  it('takes a resolution and a raw size from the query or a field', async () => {
    const expected = scorer.assess({ ...print, ppi: 600 });
    expect(await post({ body: print.data }, { query: '?ppi=600&raw=320x400' })).toMatchObject(expected);
    expect(await post(json({ image: file.toString('base64'), ppi: 600 }))).toMatchObject(expected);
    expect(await post(form(['f', new Blob([print.data])], ['ppi', '600'], ['raw', '320x400x8']))).toMatchObject(
      expected,
    );
  });

  it('scores with the scorer that it is given', async () => {
    const handler = createHandler({ scorer: createScorer({ minScore: 0 }) });
    const strict = createHandler({ scorer: createScorer({ minScore: scorer.assess(print).score + 1 }) });
    expect([
      (await post({ body: file }, { handler })).accept,
      (await post({ body: file }, { handler: strict })).accept,
    ]).toEqual([true, false]);
  });

  it('rejects a slap as one finger, and assesses each of its fingers', async () => {
    const { image } = synthesizeSlap({ seed: 2, fingers: 3 });
    const { accept, hints, fingers } = await post({ body: pgm(image) });
    expect([accept, hints[0]]).toEqual([false, 'multiple-fingers']);
    expect(fingers).toMatchObject(
      scorer.split(image).map((finger) => ({ box: finger.box, score: scorer.assess(finger).score })),
    );
    expect(fingers).toHaveLength(3);
  });

  it.each([
    [405, /expected POST, but got PUT/, { method: 'PUT' }],
    [400, /the file is empty/, {}],
    [400, /expected JSON/, { body: '{', headers: JSON_TYPE }],
    [400, /syntax at position 16$/, { body: '{"image":"AAAA",}', headers: JSON_TYPE }],
    [400, /field named "image"/, json(null)],
    [400, /field named "image"/, json({ image: 5 })],
    [400, /field named "image"/, form(['note', 'text'])],
    [400, /more than 1000 values/, json(Array(2000).fill({}))],
    [400, /one file in the form, but got 2/, form(['a', new Blob([file])], ['a', new Blob([file])])],
    [400, /multipart/, { body: file, headers: { 'content-type': 'multipart/form-data' } }],
    [400, /number for "ppi"/, json({ image: 'AAAA', ppi: [500] })],
    [400, /ppi from/, { body: file }, '?ppi=5'],
    [400, /WxH/, { body: file }, '?raw=320'],
    [400, /broke off/, streamed(() => Promise.reject(new Error('reset')))],
    [413, /2000x2000/, { body: 'P5 2000 2000 255\n' }],
    [413, /2000x2000/, { body: pgm({ data: new Uint8Array(360_000), width: 600, height: 600 }) }, '?ppi=150'],
    [413, /1250000 pixels/, { body: png({ width: 1600, height: 1500 }, { channels: 3, bits: 16, stream: [0] }) }],
    [415, /expected/, { body: 'Not a print.' }],
    [422, /expected/, { body: file.subarray(0, 1000) }],
  ])('answers %i with %s', async (status, message, init, query) => {
    expect(await post(init, { query })).toMatchObject({ status, error: { message: expect.stringMatching(message) } });
  });

  it('stops reading a body at its limit, and does not start on one that is declared too long', async () => {
    const [endless, declared] = [0, 1].map(() => streamed(() => new Uint8Array(1_000_000)));
    expect([(await post(endless)).status, endless.source.reads]).toEqual([413, 5]);
    expect([
      (await post({ ...declared, headers: { 'content-length': '4000001' } })).status,
      declared.source.reads,
    ]).toEqual([413, 0]);
  });

  it('serves others beside a stalled upload, and ends that one', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    onTestFinished(() => vi.useRealTimers());
    const handler = createHandler({ scorer });
    const stalled = post(
      streamed((i) => (i === 0 ? file.subarray(0, 10) : new Promise(() => {}))),
      { handler },
    );
    expect((await Promise.race([stalled, post({ body: file }, { handler })])).status).toBe(200);
    await vi.advanceTimersByTimeAsync(HANDLER_LIMITS.timeoutMs);
    expect((await stalled).status).toBe(408);
  });

  it('reads only as many bodies at once as its memory allows, and answers all', async () => {
    const handler = createHandler({ scorer, limits: { maxBufferedBytes: 2 * file.length } });
    let [held, mostHeld] = [0, 0];
    const upload = async () => {
      const init = streamed((i) => {
        const chunk = file.subarray(4096 * i, 4096 * (i + 1));
        held += chunk.length;
        mostHeld = Math.max(mostHeld, held);
        return chunk.length > 0 && chunk;
      });
      const { score } = await post(init, { handler });
      held -= file.length;
      return score;
    };
    expect(await Promise.all(Array.from({ length: 20 }, upload))).toEqual(Array(20).fill(scorer.assess(print).score));
    expect(mostHeld).toBeLessThan(5 * file.length);
  });

  it('refuses a limit that is none', () => {
    expect(() => createHandler({ limits: { maxBytes: Number.NaN } })).toThrow(/maxBytes/);
  });
});

it('frees the turn of a request that the runtime dropped, and calls a request that waits too long busy', async () => {
  vi.useFakeTimers();
  const admission = new Admission(1);
  const decodeWithin = (timeoutMs) =>
    admission
      .admit(timeoutMs, (lease) => admission.turnToDecode(lease))
      .then(
        () => 'done',
        ({ code }) => code,
      );
  admission.admit(1000, (lease) => admission.turnToDecode(lease).then(() => new Promise(() => {})));
  const outcomes = Promise.all([decodeWithin(500), decodeWithin(2000)]);
  await vi.advanceTimersByTimeAsync(1100);
  vi.useRealTimers();
  expect(await outcomes).toEqual(['busy', 'done']);
});
