import { Jimp } from 'jimp';
import { expect, it } from 'vitest';
import { createLiveCapture, createScorer } from '../../src/index.ts';
import { decodeOne } from '../support/decoding.ts';
import { fixture } from '../support/files.ts';

const scorer = await createScorer();
const { data, width, height } = await decodeOne(fixture('print.wsq.png'));
const print = { data, width, height };
const jimp = await Jimp.read(Buffer.from(fixture('print.wsq.png')));

it.each(['assess', 'features', 'minutiae', 'split'])('%s takes a Jimp image as it takes its pixels', (method) => {
  expect(scorer[method](jimp)).toEqual(scorer[method](print));
});

it('takes a resolution beside a Jimp image', () => {
  expect(scorer.assess({ bitmap: jimp.bitmap, ppi: 600 })).toEqual(scorer.assess({ ...print, ppi: 600 }));
});

it('keeps the pixels of a Jimp frame in live capture', () => {
  const { best } = createLiveCapture(scorer, { timeoutMs: 0 }).push(jimp, 0);
  expect(scorer.assess(best.image)).toEqual(scorer.assess(print));
});

it('says that pixels were transferred', () => {
  const gone = data.slice();
  structuredClone(gone, { transfer: [gone.buffer] });
  expect(() => scorer.assess({ ...print, data: gone })).toThrow(
    expect.objectContaining({ code: 'invalid-image', message: expect.stringMatching(/detached/) }),
  );
});
