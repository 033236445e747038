import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer, HINT_TEXT } from '../../src/index.ts';
import * as synth from '../../synth/index.ts';

const scorer = await createScorer();
const strict = await createScorer({ minScore: 100 });
const prints = [31, 32, 33, 34].map((seed) => synth.synthesizePrint({ seed }));
const hintsOf = (image) => scorer.assess(image).hints;
/** What it would be told, however good it is. */
const adviceFor = (image) => strict.assess(image).hints;

it('gives a clean print no hint', () => {
  expect(prints.flatMap(hintsOf)).toEqual([]);
});

it.each([
  // Milder dryness leaves a synthetic print's ridges easy to follow.
  ['too-dry', (print, _, seed) => synth.dry(print, 0.95, seed)],
  ['too-wet', synth.wet],
  ['blurred', synth.blurred],
  ['low-contrast', synth.lowContrast],
  ['coarse', synth.coarse],
  ['too-small', synth.partial],
  [
    'residue',
    (print, strength, seed) => synth.residue(synth.withMargins(print, 50, 20), prints.at(seed - 1), strength, seed),
  ],
])('says %s for that fault', (hint, fault) => {
  const found = prints.map((print, seed) => adviceFor(fault(print, 0.8, seed)));
  // A hint is statistical, and may miss one print.
  expect(found.filter((hints) => hints.includes(hint)).length, found.join(' | ')).toBeGreaterThanOrEqual(3);
});

it.each([
  ['move-left', 130, 0],
  ['move-right', -130, 0],
  ['move-up', 0, 170],
  ['move-down', 0, -170],
])('says %s for a print moved by (%d, %d)', (hint, dx, dy) => {
  const moved = synth.shifted(prints[0], dx, dy);
  for (const image of [moved, synth.rescaled(moved, 1.5)]) {
    expect(adviceFor(image).filter((found) => found.startsWith('move'))).toEqual([hint]);
  }
});

it('asks for both moves from a corner', () => {
  expect(hintsOf(synth.shifted(prints[1], 130, -170))).toEqual(expect.arrayContaining(['move-left', 'move-down']));
});

it('asks for no move where a whole print lies off the middle of a large platen', () => {
  expect(hintsOf(synth.shifted(synth.withMargins(prints[0], 200, 0), 170, 0))).toEqual([]);
});

it('gives a good capture no advice, unless it is rejected', () => {
  const faint = synth.lowContrast(prints[0], 0.72, 1);
  expect(scorer.assess(faint)).toMatchObject({ grade: 'good', hints: [] });
  expect(strict.assess(faint).hints).toEqual(['low-contrast']);
});

it('gives every rejection hints that have a sentence, each once', () => {
  const spoilt = [synth.noisy, synth.wet, synth.dry, synth.blurred].map((fault) => fault(prints[0], 1, 1));
  for (const image of [...prints, ...spoilt]) {
    const { accept, hints } = strict.assess(image);
    expect([accept, hints.length > 0]).toEqual([false, true]);
    expect([...new Set(hints)].filter((hint) => hint in HINT_TEXT)).toEqual(hints);
    if (hints.length > 1) expect(hints).not.toContain('poor-quality');
  }
});

it('gives the samples the hints that their names promise, and the good one the best score', async () => {
  const assess = async (name) =>
    scorer.assess((await decode(await readFile(new URL(`../../samples/${name}.png`, import.meta.url))))[0]);
  const good = await assess('good');
  expect(good).toMatchObject({ accept: true, grade: 'good', hints: [] });
  expect((await assess('noisy')).score).toBeLessThan(good.score);
  const promised = { dry: 'too-dry', wet: 'too-wet', partial: 'too-small', 'off-centre': 'move-left' };
  for (const [name, hint] of Object.entries(promised)) {
    const { score, hints } = await assess(name);
    expect([hints[0], score < good.score]).toEqual([hint, true]);
  }
});
