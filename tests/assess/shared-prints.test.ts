import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CARDS, tryCard } from '../../research/enrolment/cards.ts';
import { decode } from '../../src/decode/index.ts';
import { createEnrolment, createMatcher } from '../../src/enrol/index.ts';
import { createScorer } from '../../src/index.ts';
import { describeShared, SHARED } from '../support/shared.ts';

const scorer = await createScorer();
const imagesIn = (...path) => decode(readFileSync(join(SHARED, 'formats', ...path)));
const namesIn = (folder) => readdirSync(join(SHARED, 'formats', folder));

describeShared('the default score on real files', () => {
  it('finds no finger in what is no fingerprint', async () => {
    for (const name of namesIn('not-fingerprints')) {
      const [image] = await imagesIn('not-fingerprints', name);
      expect(scorer.assess(image), name).toMatchObject({ score: 0, accept: false, hints: ['no-finger'] });
    }
  });

  it('finds one finger from each scanner, small and swipe sensors among them', async () => {
    for (const name of namesIn('scanners')) {
      const [image] = await imagesIn('scanners', name);
      expect([scorer.assess(image).score > 0, scorer.split(image).length], name).toEqual([true, 1]);
    }
  });

  it.each([
    ['type-4-tpcard.an2', 2],
    ['type-4-14-slaps.an2', 3],
  ])('tells the slaps of %s from single fingers by their pixels', async (name, slapCount) => {
    const FINGERS_AT = { 13: 4, 14: 4, 15: 2 };
    const images = await imagesIn('ansi-nist-itl', name);
    expect(images.filter(({ position }) => position in FINGERS_AT)).toHaveLength(slapCount);
    for (const { position, ...image } of images) {
      const count = FINGERS_AT[position] ?? 1;
      const fingers = scorer.split(image);
      expect(fingers.length, `position ${position}`).toBe(count);
      expect(scorer.assess(image).hints.includes('multiple-fingers')).toBe(count > 1);
      for (const finger of fingers) expect(scorer.assess(finger).score).toBeGreaterThan(0);
    }
  });

  it.each(CARDS)("names each finger of the slaps of %s as its rolled print's", async (name) => {
    const { due, found, own, other } = await tryCard(scorer, await createMatcher(), name);
    expect([due >= 8, found, other]).toEqual([true, due, 0]);
    // The right little finger's two prints hardly overlap.
    expect(own).toBeGreaterThanOrEqual(due - 1);
  });

  it('enrols a sound card, and names two rolled prints that are swapped on it', async () => {
    const images = await imagesIn('ansi-nist-itl', CARDS[0]);
    const enrolled = async (names) => {
      const enrolment = await createEnrolment({ positions: images.map(({ position }) => position) });
      for (const image of images) enrolment.add(image, { position: names[image.position] });
      return enrolment.result();
    };
    expect((await enrolled({})).complete).toBe(true);
    const { fingers } = await enrolled({ 3: 4, 4: 3 });
    const swapped = fingers.filter(({ hints }) => hints.includes('swapped-fingers'));
    expect(swapped.map(({ finger, sameAs }) => `${finger} is ${sameAs}`)).toEqual(['3 is 4', '4 is 3']);
  });

  it.each([
    ['third-smudged', 14, [true, true, false, true], expect.any(String)],
    ['two-of-four', 14, [false, false, true, true], 'missing-finger'],
    ['thumbs-cut-in-half', 15, [false, false], 'move-up'],
  ])('judges each finger of %s', async (name, position, accepted, hint) => {
    const [image] = await imagesIn('..', 'field', 'slaps', `${name}.png`);
    const { fingers, hints } = scorer.assess(image, { position });
    expect([fingers.map(({ accept }) => accept), hints[0]]).toEqual([accepted, hint]);
  });

  it('splits a hand with an amputated finger into three', async () => {
    const images = await imagesIn('ansi-nist-itl', 'type-14-amp-nqm-utf8.an2');
    expect(scorer.split(images.find(({ position }) => position === 14))).toHaveLength(3);
  });

  it.each(['auth', 'registration'])('sees through the false tag of the %s image', async (name) => {
    const [tagged] = await imagesIn('jpeg2000', `info_left_index_${name}.jp2`);
    const { score } = scorer.assess({ ...tagged, ppi: 500, ppiSource: 'caller' });
    expect(tagged.ppi).toBe(1000);
    expect(scorer.assess(tagged)).toMatchObject({ score, accept: true, ppi: 500, ppiSource: 'estimated' });
  });
});
