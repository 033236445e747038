import { describe, expect, it } from 'vitest';
import { createHandler } from '../../src/handler/index.ts';
import { createScorer } from '../../src/index.ts';
import { synthesizePrint, synthesizeSlap } from '../../synth/index.ts';
import { requestsFor } from '../runtimes/load.ts';
import { pgm } from '../support/writers/pgm.ts';
import { png } from '../support/writers/png.ts';
import { ansiNist, type14 } from '../support/writers/records.ts';
import { form, JSON_TYPE, json, post, streamed } from './posting.ts';

const scorer = await createScorer();
const print = { ...synthesizePrint({ seed: 3 }), ppi: undefined };
const file = Buffer.from(pgm(print));

/** A form of one part, with these header lines. */
function formWith(header) {
  const body = Buffer.concat([
    Buffer.from(`--a-b\r\n${header}\r\n\r\n`, 'latin1'),
    file,
    Buffer.from('\r\n--a-b--\r\n'),
  ]);
  return { body, headers: { 'content-type': 'multipart/form-data; boundary="a-b"' } };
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
    formWith("Content-Disposition: form-data; name=print; filename=a.pgm; filename*=utf-8''a.pgm"),
    formWith('Content-Disposition: form-data; name=image'),
    formWith('Content-Disposition: form-data; name="print"; filename="José.pgm"'),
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
    [400, /part count exceeds/, form(...Array(1001).fill(['a', 'b']))],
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

  it('answers for each image of a record, and for one that is damaged', async () => {
    const [sound, cut] = [
      { ...print, position: 2 },
      { ...print, position: 3, data: print.data.subarray(9) },
    ];
    expect(await post({ body: ansiNist([type14(sound), type14(sound)]) })).toMatchObject({
      status: 200,
      images: [{ position: 2 }, { position: 2 }],
    });
    expect(await post({ body: ansiNist([type14(sound), type14(cut)]) })).toMatchObject({
      status: 422,
      images: [{ accept: true }, { position: 3, error: {} }],
    });
  });
});
