import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Jimp } from 'jimp';
import { beforeEach, expect, it } from 'vitest';
import { savedHintText } from '../../src/assess/saved-hints.ts';
import { decode } from '../../src/decode/index.ts';
import { createScorer, HINT_TEXT } from '../../src/index.ts';
import { loadModel, MODEL_NAMES } from '../../src/models/index.ts';
import { synthesizeCapture, wet } from '../../synth/index.ts';
import { BLANK, pgm } from '../cli/files.ts';
import { serve } from '../runtimes/package.ts';
import { ansiNist, dg3, ihead, iso2011, type14 } from '../support/writers/records.ts';
import { useDemo } from './demo-page.ts';
import { describeWith } from './needing.ts';

const sample = (name) => readFileSync(`samples/${name}.png`);
const assessed = (name, model) => assessedFile(sample(name), model);

async function assessedFile(file, model = 'default') {
  const [image] = await decode(file);
  return (await createScorer({ model: loadModel(model) })).assess(image);
}

describeWith(['chromium'], 'the demo page', () => {
  const demo = useDemo();
  const { text } = demo;
  const drawing = () => page.$eval('#print', (canvas) => canvas.toDataURL());
  let page = null;
  beforeEach(() => {
    page = demo.page;
  });

  async function expectShown(name, { score, accept, hints }) {
    await expect.poll(() => text('name'), demo.patience).toBe(name);
    await demo.scored();
    expect([await text('score'), await text('verdict')]).toEqual([`${score}`, accept ? 'Accepted' : 'Rejected']);
    for (const hint of hints) expect(await text('hints')).toContain(savedHintText(hint));
  }

  it('opens on a sample, scored in a worker, with layers that can be turned off', async () => {
    await expectShown('good', await assessed('good'));
    expect(page.workers()).toHaveLength(1);
    const drawings = [await drawing()];
    for (const layer of ['quality', 'orientation']) {
      await page.click(`#show-${layer}`);
      drawings.push(await drawing());
    }
    expect(new Set(drawings).size).toBe(3);
    expect(await page.$eval('.layers', (layers) => layers.textContent)).toContain('core, where the ridges curve most');
  });

  it('works by keyboard', async () => {
    const stops = [];
    while (stops.length < 14) {
      await page.keyboard.press('Tab');
      stops.push(
        await page.evaluate(
          () => document.activeElement.id || document.activeElement.title.split(':')[0] || document.activeElement.type,
        ),
      );
    }
    expect(stops.join(' ')).toBe(
      'browse live enrol clear choose show-quality show-orientation given-size given-ppi given-position submit model good dry',
    );
    await page.keyboard.press('Enter');
    await expectShown('dry', await assessed('dry'));
  });

  it('shows whole names as text, and says why a file is unreadable', async () => {
    const name = '<img src=x onerror=alert(1)>_enrolment_2026_01_05_desk_3_person_0042_left_ring.png';
    const cut = sample('wet').subarray(0, 5000);
    await demo.choose({ [name]: sample('wet'), 'cut.png': cut });
    await page.click('button[title^="<img"]');
    await expectShown(name, await assessed('wet'));
    const isCut = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
    for (const label of ['#name', '[title^="<img"] span']) expect(await page.$eval(label, isCut)).toBe(false);
    await page.click('button[title^="cut.png"]');
    expect([await text('verdict'), await text('score')]).toEqual(['Unreadable', '–']);
    expect(await text('hints')).toBe(await decode(cut).catch(({ message }) => message));
  });

  it('scores every format, with every model, after its server has stopped', async () => {
    const server = await serve();
    await demo.open(server.url).finally(server.stop);
    await expect.poll(() => fetch(server.url).catch(() => 'stopped'), demo.patience).toBe('stopped');
    const asked = demo.requests.length;
    const [print] = await decode(sample('good'));
    const fixtures = ['print.wsq', 'print.jp2', 'lzw.tif', 'progressive.jpg', 'patch.pgm'];
    const files = {
      ...Object.fromEntries(fixtures.map((name) => [name, readFileSync(`tests/fixtures/${name}`)])),
      'a.bmp': await (await Jimp.read(sample('good'))).getBuffer('image/bmp'),
      'a.iso': iso2011([print]),
      'a.an2': ansiNist([type14(print)]),
      'a.dg3': dg3([{ data: iso2011([print]) }]),
      'a.ihead': ihead(print),
      'a.json': JSON.stringify({ image: sample('good').toString('base64') }),
    };
    const scoresBy = (model) =>
      Promise.all(Object.values(files).map(async (file) => (await assessedFile(file, model)).score));
    await demo.choose(files);
    for (const model of ['default', 'nfiq2-estimate']) {
      await page.select('#model', model);
      await demo.scored();
      const tiles = (await demo.tiles()).slice(1, 1 + Object.keys(files).length);
      expect(tiles.map(({ figure }) => Number(figure))).toEqual(await scoresBy(model));
    }
    expect(demo.requests.slice(asked)).toEqual([]);
  });

  it("takes a raw frame's size, and a file's true resolution", async () => {
    const [{ data, width, height }] = await decode(sample('good'));
    await demo.choose({ 'frame.raw': data });
    expect(await text('hints')).toContain('give its size below');
    await demo.give('given-size', `${width}x${height - 1}`);
    expect(await text('hints')).toContain(`for a raw frame of ${width}x${height - 1}`);
    await demo.give('given-size', `${width} × ${height}`);
    await expectShown('frame.raw', await assessed('good'));

    await demo.choose({ 'wrong.iso': iso2011([{ data, width, height }], { resolution: 1000 }) });
    expect(await text('ppi')).not.toBe('500 ppi, given');
    await demo.give('given-ppi', '500');
    await expectShown('wrong.iso', await assessed('good'));
    expect(await text('ppi')).toBe('500 ppi, given');
  });

  it("names a ten-print card's fingers in words, marks the worst, and scores its slaps as the library does", async () => {
    const faults = { 9: (print) => wet(print, 1, 1) };
    const positions = Array.from({ length: 14 }, (_, i) => i + 1);
    const images = positions.map(
      (at) => synthesizeCapture({ seed: 1, position: at, ...(at === 9 && { faults }) }).image,
    );
    const said = await demo.record('verdict', 'grade');
    await demo.choose({ 'card.an2': ansiNist(images.map((image) => type14(image))) });
    expect(await said.jsonValue()).toContain('Scoring… | 13 images done');
    const tiles = (await demo.tiles()).slice(1, 15);
    const hand = (side) => ['thumb', 'index', 'middle', 'ring', 'little'].map((kind) => `${side} ${kind}`);
    const plain = ['right thumb (plain)', 'left thumb (plain)', 'right four fingers', 'left four fingers'];
    expect(tiles.map(({ name }) => name)).toEqual([...hand('right'), ...hand('left'), ...plain]);
    const scorer = await createScorer();
    expect(tiles.map(({ figure }) => Number(figure))).toEqual(images.map((image) => scorer.assess(image).score));
    expect(tiles.map(({ word }) => word)).toEqual(positions.map((at) => (at === 9 ? 'Worst' : 'Accepted')));
    expect([await text('name'), await text('verdict')]).toEqual(['card.an2. Worst: left ring', '1 to retake']);
  });

  it("takes a slap's position, and shows which finger is missing, absent or the worst", async () => {
    const { image } = synthesizeCapture({ seed: 1, position: 14, lifted: [10] });
    const scores = (await createScorer()).assess(image).fingers.map(({ score }) => String(score));
    await demo.choose({ 'slap.pgm': pgm(image) });
    expect(await text('hints')).toMatch(/multiple-fingers.*say below what it shows/);
    await page.select('#given-position', '14');
    await page.click('#given button');
    await demo.scored();
    expect(await demo.advice()).toEqual([[HINT_TEXT['missing-finger'], 'missing-finger', 'left little']]);
    expect(await demo.fingers()).toEqual([
      ['missing', 'left little', 'Worst'],
      [scores[1], 'left ring'],
      [scores[2], 'left middle'],
      [scores[3], 'left index'],
    ]);
    expect(await demo.faults()).toEqual([]);

    await demo.choose({ 'slap.an2': ansiNist([type14(image, { 18: '10\x1fXX' })]) });
    expect([await text('verdict'), (await demo.fingers())[0]]).toEqual(['Accepted', ['absent', 'left little']]);
  });

  it('rescores the capture that was chosen, though its file has been overwritten', async () => {
    await demo.choose({ 'print.png': sample('wet') });
    writeFileSync(join(demo.folder, 'print.png'), sample('good'));
    await page.select('#model', 'nfiq2-estimate');
    await demo.scored();
    await expectShown('print.png', await assessed('wet', 'nfiq2-estimate'));
  });

  it('shows the progress of 30 files, then a summary with each cause', async () => {
    const good = Array.from({ length: 27 }, (_, i) => [`${i}.png`, sample('good')]);
    const said = await demo.record('verdict', 'grade');
    await demo.choose({ 'blank.pgm': BLANK, 'empty.png': '', ...Object.fromEntries(good), 'other.pgm': BLANK });
    const lines = await said.jsonValue();
    expect(lines).toContain('Scoring… | File 16 of 30, 15 images done');
    expect(lines.filter((line) => !line.startsWith('Scoring')).at(-1)).toMatch(
      /^3 to retake . 27.accepted, 2.rejected, 1.unreadable$/,
    );
    expect(await demo.advice()).toEqual([
      ['No fingerprint was found in this image.', 'no-finger', 'blank.pgm; other.pgm'],
      [expect.stringContaining('the file is empty'), '', 'empty.png'],
    ]);
    await page.click('button[title^="3.png"]');
    await page.click('button[title^="30 files"]');
    expect(await text('verdict')).toBe('3 to retake');
  });

  it("clears the last person's prints", async () => {
    const samples = await demo.tiles();
    await demo.choose({ 'person.png': sample('wet') });
    const shown = await drawing();
    await page.click('#clear');
    expect(await demo.tiles()).toEqual(samples);
    expect(await drawing()).not.toBe(shown);
    expect(await page.content()).not.toContain('person.png');
  });

  it.each([
    ['drop', 'print.png'],
    ['paste', 'print.png'],
    ['paste', 'pasted text'],
  ])('scores a %s of %s', async (type, name) => {
    const send = (type, name, base64) => {
      const data = new DataTransfer();
      if (name === 'pasted text') data.setData('text/plain', base64);
      else data.items.add(new File([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))], name));
      dispatchEvent(
        type === 'drop'
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data }),
      );
    };
    await page.evaluate(send, type, name, sample('partial').toString('base64'));
    await expectShown(name, await assessed('partial'));
  });

  it('names its models in words, and keeps the focus while it rescores with another', async () => {
    const options = await page.$$eval('#model option', (all) => all.map(({ value, text }) => [value, text]));
    expect(options).toEqual(MODEL_NAMES.map((name) => [name, expect.stringContaining(' ')]));
    const scores = async () => (await demo.tiles()).map(({ figure }) => Number(figure));
    const expected = await Promise.all((await demo.tiles()).map(({ name }) => assessed(name, 'xie2010')));
    expect(await scores()).not.toEqual(expected.map(({ score }) => score));
    await page.focus('button[title^="wet"]');
    await page.select('#model', 'xie2010');
    await expect.poll(scores, demo.patience).toEqual(expected.map(({ score }) => score));
    await expectShown('good', expected[0]);
    expect(await page.evaluate(() => document.activeElement.title)).toMatch(/^wet/);
    expect(await text('model-about')).toContain(loadModel('xie2010').file.description);
  });

  it('guides a simulated finger to a capture, and ends on the kept frame', async () => {
    const said = await demo.record('verdict', 'hints');
    await page.click('#live');
    await page.waitForSelector('#trace[points*=" 100,"]');
    const lines = await said.jsonValue();
    const verdicts = new Set(lines.map((line) => line.split(' |')[0]));
    expect([...verdicts].filter((verdict) => verdict !== 'Accepted')).toEqual(['Waiting', 'Capturing', 'Captured']);
    expect(lines.join('\n')).toMatch(/^Capturing.*move-/m);
    expect([await text('name'), await text('verdict')]).toEqual(['the kept frame', 'Captured']);
    expect(await text('best-score')).toBe(`Best frame: ${await text('score')}`);
    expect(Number(await text('score'))).toBeGreaterThanOrEqual(loadModel('default').file.minScore);
    await page.click('#browse');
    await expectShown('good', await assessed('good'));
  });

  it('keeps the verdict and the advice in view on a phone', async () => {
    await page.setViewport({ width: 390, height: 720 });
    for (const act of [
      () => {},
      () => page.click('[title^="off-centre"]'),
      () => demo.choose({ 'a.png': sample('wet') }),
    ]) {
      await act();
      expect(await demo.outOfView('#verdict, #hints li')).toEqual([]);
    }
  });

  it.each([320, 1200])('fits a screen %i pixels wide, with no fault of accessibility', async (width) => {
    await page.setViewport({ width, height: 700 });
    await demo.choose({ 'a.png': sample('wet'), 'b.png': 'junk' });
    expect(await demo.faults()).toEqual([]);
  });

  it('has asked only for its own files, and raised no error', () => {
    expect(demo.requests).toContain('GET /worker.js');
    expect(demo.requests.filter((request) => !/^GET \/([\w-]+\.(js|css|svg))?$/.test(request))).toEqual([]);
    expect(demo.errors).toEqual([]);
  });
});
