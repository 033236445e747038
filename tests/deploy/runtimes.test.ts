/** One suite on the packed package. Node must agree with the sources, and every other runtime with Node, bit for bit. */
import { createHash } from 'node:crypto';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer } from '../../src/index.ts';
import { dry, noisy, partial, rescaled, synthesizePrint, synthesizeSlap, wet } from '../../synth/index.ts';
import { install } from '../runtimes/package.ts';
import { sampleFiles } from '../support/files.ts';
import { noiseImage } from '../support/images.ts';
import { describeWith, suiteFolder } from './needing.ts';
import { inBrowser, inBun, inDeno, inEdgeLight, inProcess, inViteWorker, inWorkerd } from './runtimes.ts';

const print = synthesizePrint({ seed: 21, width: 301, height: 397 });
const images = {
  print,
  dry: dry(print, 0.9, 1),
  wet: wet(print, 0.8, 2),
  noisy: noisy(print, 1, 3),
  partial: partial(print, 0.7, 4),
  resampled: rescaled(print, 1.4),
  slap: synthesizeSlap({ seed: 5, fingers: 2 }).image,
  rgba: noiseImage(37, 23, 6, 4),
};
const files = await sampleFiles();

const digest = (array) => createHash('sha256').update(array).digest('hex');
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

const folder = suiteFolder();
let expected = null;

beforeAll(() => {
  install(folder);
  copyFileSync(join(import.meta.dirname, 'probe.js'), join(folder, 'probe.js'));
  const input = {
    images: mapValues(images, (image) => ({ ...image, data: base64(image.data) })),
    files: mapValues(files, base64),
  };
  writeFileSync(join(folder, 'input.json'), JSON.stringify(input));
  expected = inProcess(folder, process.execPath);
});

it('gives in Node what the sources give', async () => {
  const scorer = await createScorer();
  for (const [name, image] of Object.entries(images)) {
    expect(expected.images[name].assessment, name).toEqual(scorer.assess(image));
    expect(Object.values(expected.images[name].features), name).toContain(digest(scorer.features(image)));
  }
  for (const [name, file] of Object.entries(files)) {
    const entries = (await decode(file)).map((entry) => ({ ...entry, data: digest(entry.data) }));
    expect(expected.files[name], name).toEqual({
      entries,
      answer: [200, expect.objectContaining({ model: 'default' })],
    });
  }
  expect(expected.oneErrorClass).toEqual([true, true, true]);
});

for (const [name, programs, run] of [
  ['Deno', ['deno'], inDeno],
  ['Bun', ['bun'], inBun],
  ['workerd', ['wrangler', 'workerd'], inWorkerd],
  ['edge-light', ['edge-runtime'], inEdgeLight],
  ['Chromium', ['chromium'], (path) => inBrowser(path, 'chromium')],
  ['a worker that Vite 7 built', ['vite', 'chromium'], (path) => inViteWorker(path, 'vite-7')],
  ['a worker that the latest Vite built', ['vite', 'chromium'], (path) => inViteWorker(path, 'vite')],
  ['Firefox', ['firefox'], (path) => inBrowser(path, 'firefox')],
]) {
  describeWith(programs, `the package in ${name}`, () => {
    it('gives what Node gives', async () => expect(await run(folder)).toEqual(expected));
  });
}
