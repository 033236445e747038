import { beforeEach, expect, it } from 'vitest';
import { createEnrolment, fingerName } from '../../src/enrol/index.ts';
import { HINT_TEXT } from '../../src/index.ts';
import { synthesizeCapture } from '../../synth/index.ts';
import { pgm } from '../cli/files.ts';
import { serve } from '../runtimes/package.ts';
import { ansiNist, type14 } from '../support/writers/records.ts';
import { useDemo } from './demo-page.ts';
import { describeWith } from './needing.ts';

const capture = (position, options) => synthesizeCapture({ seed: 7, position, ...options }).image;
const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

describeWith(['chromium'], "the demo page's enrolment", () => {
  const demo = useDemo();
  const { text, press } = demo;
  const words = async () => Object.fromEntries((await demo.tiles('kept')).map(({ name, word }) => [name, word]));
  const inPicture = (kind) =>
    demo.page.$$eval(`.hand ${kind}`, (all) => all.map(({ ariaLabel }) => ariaLabel.split(':')[0]));
  const names = (...fingers) => fingers.map(fingerName);
  const firstAdvice = async () => (await demo.advice())[0];
  const advice = (hint, about) => [HINT_TEXT[hint], hint, about];
  beforeEach(() => press('#enrol'));

  async function simulate(mistake = '') {
    await demo.page.select('#mistake', mistake);
    await press('#simulate');
  }

  async function askForSingleFingers() {
    await demo.page.select('#scanner', TEN.join(' '));
    await demo.scored();
  }

  it('leads a simulated person past mistakes and fills in both hands, after its server has stopped', async () => {
    const server = await serve();
    await demo.open(server.url).finally(server.stop);
    const asked = demo.requests.length;
    await press('#enrol');
    expect([await text('prompt'), await inPicture('.filled')]).toEqual(['right four fingers', []]);
    expect(await inPicture('.due')).toEqual(names(2, 3, 4, 5));

    await simulate('lifted');
    expect([await text('prompt'), await text('enrolled')]).toEqual([
      'right four fingers, again',
      'Attempt 2 · 3 of 10 fingers done',
    ]);
    expect(await firstAdvice()).toEqual(advice('missing-finger', 'right ring'));
    expect([await inPicture('.filled'), (await words())['right ring']]).toEqual([names(2, 3, 5), 'Missing']);

    await simulate();
    expect(await words()).toMatchObject({ 'right ring': 'Accepted', 'right index': 'Confirmed' });
    await simulate('other-hand');
    expect(await firstAdvice()).toEqual(advice('wrong-hand', ''));
    expect(await inPicture('.filled')).toEqual(names(2, 3, 4, 5));

    await simulate();
    expect(await text('prompt')).toBe('both thumbs');
    await simulate();
    expect([await text('prompt'), await text('enrolled')]).toEqual(['Enrolment complete', '10 fingers kept']);
    expect(await inPicture('.filled')).toHaveLength(10);
    expect(demo.requests.slice(asked)).toEqual([]);

    await demo.page.keyboard.press('Enter');
    await demo.scored();
    expect([await text('verdict'), await inPicture('.filled')]).toEqual(['Ready', []]);
    expect(await demo.page.evaluate(() => document.activeElement.id)).toBe('simulate');
  });

  it('keeps a poor finger after three attempts, and catches one that is given twice', async () => {
    await askForSingleFingers();
    await simulate();
    await simulate('repeated');
    expect(await firstAdvice()).toEqual(advice('duplicate-finger', 'it matches the right thumb'));
    await press('#undo');
    expect(await text('prompt')).toBe('right index');
    for (const _ of [1, 2, 3]) await simulate('wet');
    expect([await text('prompt'), (await words())['right index']]).toEqual(['right middle', 'Poor, kept']);
  });

  it('goes on when a missing finger is called absent, and asks again when that is taken back', async () => {
    await demo.choose({ 'right.pgm': pgm(capture(13, { lifted: [5] })) });
    expect(await text('verdict')).toBe('Rejected');
    await press('[aria-label^="right little"]');
    expect([await text('verdict'), await text('prompt')]).toEqual(['Accepted', 'left four fingers']);
    expect([await inPicture('[aria-pressed=true]'), (await words())['right little']]).toEqual([names(5), 'Absent']);
    await press('[aria-label^="right little"]');
    expect(await text('prompt')).toBe('right four fingers, again');
  });

  it("enrols the user's files as the library does, apart from a simulated person, and clears them", async () => {
    await simulate();
    const images = [13, 14, 15].map((position) => capture(position));
    await demo.choose({ 'right.pgm': pgm(images[0]) });
    expect(await demo.page.$$eval('.steps > :not([hidden])', (all) => all.map(({ id }) => id))).toEqual([
      'choose-next',
      'undo',
    ]);
    await demo.choose({ 'rest.an2': ansiNist(images.slice(1).map((image) => type14(image))) });
    const enrolment = await createEnrolment();
    for (const image of images) enrolment.add(image);
    const kept = enrolment.result().fingers.map(({ finger, score }) => [fingerName(finger), String(score)]);
    expect((await demo.tiles('kept')).map(({ name, figure }) => [name, figure])).toEqual(kept);
    expect([await text('prompt'), await text('verdict')]).toEqual(['Enrolment complete', 'All accepted']);

    await press('#clear');
    expect(Object.values(await words())).toEqual(TEN.map(() => 'To do'));
    expect(await demo.page.content()).not.toContain('rest.an2');
  });

  it('takes no file that it cannot read or place, until it is told enough', async () => {
    await askForSingleFingers();
    const thumb = capture(1);
    await demo.choose({ 'a.pgm': pgm(thumb), 'b.pgm': pgm(capture(2)) });
    expect([await text('verdict'), await text('hints')]).toEqual(['Not taken', expect.stringMatching(/one at a time/)]);
    await demo.choose({ 'a.an2': ansiNist([type14(thumb)]), 'cut.pgm': pgm(thumb).subarray(0, 99) });
    expect([await text('hints'), await inPicture('.filled')]).toEqual([expect.stringMatching(/^In cut.pgm: /), []]);
    await demo.choose({ 'crowd.an2': ansiNist(Array(51).fill(type14(thumb))) });
    expect(await text('hints')).toContain('at most 50 images');
    await demo.choose({ 'thumb.raw': thumb.data });
    expect([await text('verdict'), await text('prompt')]).toEqual(['Not taken', 'right thumb']);
    await demo.give('given-size', `${thumb.width}x${thumb.height}`);
    await demo.give('given-ppi', '500');
    expect([await text('name'), await text('prompt')]).toEqual(['thumb.raw, right thumb', 'right index']);
    expect((await words())['right thumb']).toBe('Accepted');
  });

  it('keeps the prompt, the hands and the advice in view on a phone, and is accessible on screen and paper', async () => {
    await demo.page.setViewport({ width: 390, height: 720 });
    await press('[aria-label^="left ring"]');
    await simulate('wet');
    expect(await demo.outOfView('#prompt, .hand, #verdict, #hints li:first-child')).toEqual([]);
    for (const [media, width] of [
      ['screen', 320],
      ['screen', 768],
      ['screen', 1200],
      ['print', 718],
    ]) {
      await demo.page.emulateMediaType(media);
      await demo.page.setViewport({ width, height: 720 });
      expect(await demo.faults(), `${media} at ${width}`).toEqual([]);
    }
    expect(demo.errors).toEqual([]);
  });
});
