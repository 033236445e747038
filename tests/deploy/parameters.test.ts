import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it } from 'vitest';
import { createHandler, openApiDescription } from '../../src/handler/index.ts';
import { createScorer, HINT_TEXT } from '../../src/index.ts';
import { synthesizePrint, synthesizeSlap } from '../../synth/index.ts';
import { pgm } from '../support/writers/pgm.ts';
import { describedBy } from './described.ts';
import { form, json, post } from './posting.ts';

const scorer = await createScorer();
const print = { ...synthesizePrint({ seed: 3 }), ppi: undefined };
const file = Buffer.from(pgm(print));
const image = file.toString('base64');

describe.each([
  ['the query', (values) => post({ body: file }, { query: `?${new URLSearchParams(values)}` })],
  ['a form', (values) => post(form(['print', new Blob([file])], ...Object.entries(values)))],
  ['JSON', (values) => post(json({ image, ...values }))],
])('a parameter in %s', (_, stating) => {
  it.each(['minScore', 'min-score', 'min_score'])('raises the threshold as %s, as a scorer would', async (name) => {
    const { score } = scorer.assess(print);
    for (const minScore of [score, score + 1]) {
      const expected = (await createScorer({ minScore })).assess(print);
      expect(await stating({ [name]: minScore })).toMatchObject({ ...expected, accept: minScore === score });
    }
  });

  it.each(['ppi', 'DPI'])('states the resolution as %s', async (name) => {
    expect(await stating({ [name]: 600 })).toMatchObject({ ppi: 600, ppiSource: 'caller' });
  });

  it('may be empty, or name the model in use', async () => {
    expect(await stating({ ppi: '', raw: '', model: 'default' })).toMatchObject(scorer.assess(print));
  });

  it.each([
    [{ minScore: scorer.minScore - 1 }, `from the server's own ${scorer.minScore} to 100`],
    [{ minScore: 101 }, 'but got 101'],
    [{ minScore: 'high' }, 'a number for "minScore"'],
    [{ model: 'xie2010' }, 'the server chooses the model'],
    [{ threshold: 90 }, 'but got "threshold"'],
    [{ maps: true }, 'but got "maps"'],
    [{ ppi: 500, dpi: 600 }, 'one value for "ppi"'],
  ])('is refused as %o', async (values, message) => {
    expect(await stating(values)).toMatchObject({ status: 400, error: { message: expect.stringContaining(message) } });
  });
});

it('refuses a query that a field contradicts', async () => {
  expect((await post(json({ image, ppi: 500 }), { query: '?ppi=600' })).status).toBe(400);
  expect((await post(json({ image, ppi: 600 }), { query: '?ppi=600' })).status).toBe(200);
});

it("refuses any unknown name in the query, unless it is the application's own", async () => {
  const query = '?key=secret';
  expect((await post({ body: file }, { query })).error.message).toMatch(/out of ppi, raw, .*but got "key"$/);
  expect((await post({ body: file }, { query, handler: createHandler({ ignoreQuery: ['key'] }) })).status).toBe(200);
});

it("holds a slap's fingers to the threshold too", async () => {
  const { fingers } = await post(
    { body: pgm(synthesizeSlap({ seed: 2, fingers: 3 }).image) },
    { query: '?minScore=100' },
  );
  expect(fingers.map(({ accept }) => accept)).toEqual(fingers.map(({ score }) => score === 100));
});

it.each([
  [{ minScore: 90 }, '"minScore"'],
  [{ limits: { maxSize: 1 } }, '"maxSize"'],
  [{ limits: { maxBytes: Number.NaN } }, 'maxBytes'],
])('refuses the options %o', (options, message) => {
  expect(() => createHandler(options)).toThrow(message);
});

it.each(['arrayBuffer', 'reader'])("names the cause when a framework's %s has had the body", async (how) => {
  const request = new Request('http://localhost/', { method: 'POST', body: file });
  await (how === 'reader' ? request.body.getReader() : request.arrayBuffer());
  const response = await createHandler()(request);
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringMatching(/read it already/),
  ]);
});

describe('the OpenAPI description', () => {
  it('is valid, and lists every hint', async () => {
    const description = JSON.parse(JSON.stringify(openApiDescription()));
    expect(await new Validator().validate(description)).toEqual({ valid: true });
    expect(description.components.schemas.Hint.enum).toEqual(Object.keys(HINT_TEXT));
  });

  it.each([{ hints: ['new'] }, { extra: 1 }, { score: undefined }])(
    'does not allow an answer with %o',
    async (change) => {
      const { status, ...answer } = await post({ body: file });
      expect(() => describedBy()('/assess', status, { ...answer, ...change })).toThrow();
    },
  );
});
