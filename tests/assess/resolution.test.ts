import { expect, it } from 'vitest';
import { createScorer } from '../../src/index.ts';
import { noisy, rescaled, synthesizePrint } from '../../synth/index.ts';
import { noiseImage } from '../support/images.ts';

const scorer = await createScorer();
const print = synthesizePrint({ seed: 11 });
const doubled = rescaled(print, 2);
const { score } = scorer.assess(print);
const near = (value, reach) => expect.toSatisfy((actual) => Math.abs(actual - value) <= reach, `${value} ± ${reach}`);
const assessAs = (image, ppi, ppiSource) => scorer.assess({ ...image, ppi, ppiSource });

it('assumes 500 ppi where that is plausible', () => {
  expect(assessAs(print)).toMatchObject({ score, ppi: 500, ppiSource: 'assumed' });
});

it.each([undefined, 'caller'])('never overrules a ppi whose source is %s', (source) => {
  expect(assessAs(print, 1000, source)).toMatchObject({ ppi: 1000, ppiSource: source ?? 'caller' });
  expect(assessAs(doubled, 500, source)).toMatchObject({ ppi: 500, ppiSource: source ?? 'caller' });
});

it('believes a true tag of 1000 ppi', () => {
  expect(assessAs(doubled, 1000, 'tag')).toMatchObject({ score: near(score, 5), ppi: 1000, ppiSource: 'tag' });
});

it.each([
  ['no tag at 1000 ppi', doubled, undefined, 1000],
  ['no tag at 750 ppi', rescaled(print, 1.5), undefined, near(750, 75)],
  ['a false tag of 500 ppi', doubled, 500, 1000],
  ['a false tag of 1000 ppi', print, 1000, 500],
  ['a false tag of 2400 ppi', doubled, 2400, 1000],
  ['a false tag of 250 ppi, and noise', noisy(print, 0.2, 1), 250, 500],
  ['a false tag of 300 ppi', print, 300, 500],
  ['no tag at 200 ppi', rescaled(print, 0.4), undefined, 200],
  ['no tag at 250 ppi', rescaled(print, 0.5), undefined, 250],
  ['no tag at 300 ppi', rescaled(print, 0.6), undefined, 300],
])('estimates the resolution with %s', (_, image, tag, ppi) => {
  expect(assessAs(image, tag, tag && 'tag')).toMatchObject({ score: near(score, 5), ppi, ppiSource: 'estimated' });
});

it("overrules a record's ppi only where no finger has such ridges", () => {
  for (const ppi of [1000, 2400])
    expect(assessAs(print, ppi, 'record')).toMatchObject({ score, ppi: 500, ppiSource: 'estimated' });
  expect(assessAs(doubled, 500, 'record')).toMatchObject({ ppi: 1000, ppiSource: 'estimated' });
  for (const ppi of [380, 700]) expect(assessAs(print, ppi, 'record')).toMatchObject({ ppi, ppiSource: 'record' });
});

it("believes an editor's default tag only where the ridges bear it out", () => {
  const tagged = (image) => scorer.assess({ ...image, ppi: undefined, doubtfulPpi: 300 });
  expect(tagged(rescaled(print, 0.6))).toEqual({ ...assessAs(rescaled(print, 0.6), 300), ppiSource: 'tag' });
  expect(tagged(print)).toEqual(assessAs(print));
});

it('says that the resolution is too low, under 200 ppi', () => {
  for (const ppi of [undefined, 150])
    expect(assessAs(rescaled(print, 0.27), ppi)).toMatchObject({ score: 0, hints: ['low-resolution'] });
});

it('estimates 700 ppi for a finger with wide ridges', () => {
  const wide = rescaled(synthesizePrint({ seed: 12, period: 9.6 }), 1.4);
  expect(assessAs(wide)).toMatchObject({ accept: true, ppi: near(700, 70), ppiSource: 'estimated' });
});

it("leaves a child's fine ridges as they are, under a tag", () => {
  const child = synthesizePrint({ seed: 13, period: 6, width: 220, height: 280 });
  expect(assessAs(rescaled(child, 0.8), 500, 'record')).toMatchObject({ ppi: 500, ppiSource: 'record' });
  expect(assessAs(child, 500, 'tag')).toMatchObject({ ppi: 500, ppiSource: 'tag' });
  expect(assessAs(rescaled(child, 2), 1000, 'tag')).toMatchObject({ ppi: 1000, ppiSource: 'tag' });
});

it('says that an image is too large only at 500 ppi', () => {
  expect(() => assessAs(noiseImage(2000, 1500, 1), 150)).toThrow('at 500 ppi the image is 6667x5000');
});
