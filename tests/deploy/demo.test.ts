import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { decode } from '../../src/decode/index.ts';
import { createScorer, HINT_TEXT } from '../../src/index.ts';
import { loadModel } from '../../src/models/index.ts';
import { serve } from '../runtimes/package.ts';
import { describeWith, suiteFolder } from './needing.ts';

const sample = (name) => readFileSync(`samples/${name}.png`);

async function assessed(name, model = 'default') {
  const [image] = await decode(sample(name));
  return (await createScorer({ model: loadModel(model) })).assess(image);
}

describeWith(['chromium'], 'the demo page', () => {
  const folder = suiteFolder();
  const requests = [];
  const errors = [];
  let [server, browser, page] = [];

  const text = (id) => page.$eval(`#${id}`, (element) => element.textContent);
  const until = (id, value) =>
    page.waitForFunction((i, v) => document.getElementById(i).textContent === v, {}, id, `${value}`);
  const drawing = () => page.$eval('#print', (canvas) => canvas.toDataURL());

  async function expectShown(name, { score, accept, hints }) {
    await until('name', name);
    expect([await text('score'), await text('verdict')]).toEqual([`${score}`, accept ? 'Accepted' : 'Rejected']);
    for (const hint of hints) expect(await text('hints')).toContain(HINT_TEXT[hint]);
  }

  beforeAll(async () => {
    server = await serve();
    const { openBrowser, PATIENCE_MS } = await import('../runtimes/browser.ts');
    browser = await openBrowser('chromium');
    page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('request', (request) => requests.push(`${request.method()} ${request.url().replace(server.url, '/')}`));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  });
  beforeEach(async () => {
    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(server.url);
    await page.waitForSelector('#live:enabled, #notice:not(:empty)');
    expect(await text('notice'), errors.join()).toBe('');
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });

  it('opens on a sample, scored in a worker, with layers that can be turned off', async () => {
    await expectShown('good', await assessed('good'));
    expect(page.workers()).toHaveLength(1);
    const drawings = [await drawing()];
    for (const layer of ['quality', 'orientation']) {
      await page.click(`#show-${layer}`);
      drawings.push(await drawing());
    }
    expect(new Set(drawings).size).toBe(3);
  });

  it('works by keyboard', async () => {
    const stops = [];
    while (stops.length < 7) {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(() => document.activeElement.id || document.activeElement.title.split(':')[0]));
    }
    expect(stops).toEqual(['live', 'choose', 'show-quality', 'show-orientation', 'model', 'good', 'dry']);
    await page.keyboard.press('Enter');
    await expectShown('dry', await assessed('dry'));
  });

  it('scores chosen files, keeps their names as text, and says why one is unreadable', async () => {
    const paths = ['<img src=x onerror=alert(1)>.png', 'cut.png'].map((name) => join(folder, name));
    writeFileSync(paths[0], sample('wet'));
    writeFileSync(paths[1], sample('wet').subarray(0, 5000));
    await (await page.$('#files')).uploadFile(...paths);
    await expectShown('<img src=x onerror=alert(1)>.png', await assessed('wet'));
    await (await page.waitForSelector('button[title^="cut.png"]')).click();
    expect([await text('verdict'), await text('score')]).toEqual(['Unreadable', '–']);
    expect(await text('hints')).toBe(await decode(readFileSync(paths[1])).catch(({ message }) => message));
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

  it('switches models', async () => {
    const scores = () => page.$$eval('#gallery b', (all) => all.map((element) => Number(element.textContent)));
    const names = await page.$$eval('#gallery span', (all) => all.map((element) => element.textContent));
    const expected = await Promise.all(names.map((name) => assessed(name, 'xie2010')));
    expect(await scores()).not.toEqual(expected.map(({ score }) => score));
    await page.select('#model', 'xie2010');
    await expect.poll(scores, { timeout: page.getDefaultTimeout() }).toEqual(expected.map(({ score }) => score));
    await expectShown('good', expected[0]);
  });

  it('guides a simulated finger to a capture', async () => {
    // The page keeps the record, since a busy machine may not look in time to see each state.
    const record = await page.evaluateHandle(() => {
      const lines = [];
      const read = (id) => document.getElementById(id).textContent;
      const note = () => lines.push(`${read('verdict')}: ${read('hints')} ${read('best-score')}`);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
      return lines;
    });
    await page.click('#live');
    await page.waitForFunction((lines) => lines.some((line) => /^(Captured|Timed out)/.test(line)), {}, record);
    const lines = await record.jsonValue();
    const verdicts = new Set(lines.map((line) => line.split(':')[0]));
    expect([...verdicts].filter((verdict) => verdict !== 'Accepted').slice(0, 3)).toEqual([
      'Waiting',
      'Capturing',
      'Captured',
    ]);
    expect(lines.join('\n')).toMatch(/^Capturing.*move-[\s\S]*^Captured.*Best frame: \d+/m);
    await page.click('#live');
    await expectShown('good', await assessed('good'));
  });

  it.each([320, 1200])('fits a screen %i pixels wide, with no fault of accessibility', async (width) => {
    await page.setViewport({ width, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await page.evaluate(readFileSync('tests/runtimes/node_modules/axe-core/axe.min.js', 'utf8'));
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

  it('has asked only for its own files, and raised no error', () => {
    expect(requests).toContain('GET /worker.js');
    expect(requests.filter((request) => !/^GET \/([\w-]+\.(js|css|svg))?$/.test(request))).toEqual([]);
    expect(errors).toEqual([]);
  });
});
