import { expect, it } from 'vitest';
import { encodeIso, encodeWsq } from '../../src/encode/index.ts';
import { createHandler } from '../../src/handler/index.ts';
import { createScorer } from '../../src/index.ts';
import { imageAt } from '../support/person.ts';
import { pgm } from '../support/writers/pgm.ts';
import { describedBy } from './described.ts';
import { form, post } from './posting.ts';

const expectDescribed = describedBy();
const files = await Promise.all([13, 14, 15].map(async (at) => ['image', new Blob([await encodeWsq(imageAt(at))])]));

async function enrol(init, query = '', limits = {}) {
  const request = new Request(`http://localhost/enrol${query}`, { method: 'POST', ...init });
  const response = await createHandler({ enrolPath: '/enrol', limits })(request);
  const answer = await response.json();
  expectDescribed('/enrol', response.status, answer);
  return { status: response.status, ...answer };
}

it('judges a slap at its position as the library does', async () => {
  const image = imageAt(13, { lifted: [4] });
  const scorer = await createScorer();
  for (const absent of [[], [4]]) {
    const answer = await post({ body: pgm(image) }, { query: `?position=13&ppi=500&absent=${absent}` });
    expect(answer).toMatchObject({ ...scorer.assess(image, { absent }), position: 13, accept: absent.length > 0 });
  }
});

it('enrols a form of several files, and says which file each finger is from', async () => {
  const { status, complete, fingers } = await enrol(form(...files, ['position', '13,14,15']));
  expect([status, complete, fingers.map(({ file }) => file)]).toEqual([200, true, [2, 0, 0, 0, 0, 2, 1, 1, 1, 1]]);
});

it('enrols a form that has a position after each file', async () => {
  const fields = files.flatMap((file, i) => [file, ['position', String(13 + i)]]);
  expect(await enrol(form(...fields))).toMatchObject({ status: 200, complete: true });
});

it('enrols a record, and catches a finger that it holds twice', async () => {
  const body = await encodeIso([2, 7].map((position) => ({ ...imageAt(2, { attempt: position }), position })));
  expect(await enrol({ body }, '?expect=2,7')).toMatchObject({
    complete: false,
    next: 7,
    fingers: [{ accept: true }, { finger: 7, index: 1, hints: ['duplicate-finger'], sameAs: 2 }],
  });
});

it.each([
  [400, /file 0: expected a position/, '', {}],
  [400, /one for each of 3 files/, '?position=13,14', {}],
  [413, /images/, '?position=13,14,15', { maxImages: 2 }],
  [413, /pixels/, '?position=13,14,15', { maxTotalPixels: 5_000_000 }],
])('refuses with %d and %s', async (status, message, query, limits) => {
  expect(await enrol(form(...files), query, limits)).toMatchObject({
    status,
    error: { message: expect.stringMatching(message) },
  });
});
