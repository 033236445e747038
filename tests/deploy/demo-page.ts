import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { serve } from '../runtimes/package.ts';
import { suiteFolder } from './needing.ts';

/** The demo page in Chromium, opened anew for each test of a suite, with what a user can do and see there. */
export function useDemo() {
  let [server, browser, page] = [];
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.map(({ children }) => [...children].map((child) => child.textContent)));
  const demo = {
    folder: suiteFolder(),
    requests: [],
    errors: [],
    text: (id) => page.$eval(`#${id}`, (element) => element.textContent),
    advice: () => texts('#hints li'),
    fingers: () => texts('#fingers li'),
    tiles: async (id = 'gallery') =>
      (await texts(`#${id} .tile`)).map(([, figure, word, name]) => ({ figure, word, name })),
    scored: () => page.waitForSelector('#guide:not([aria-busy=true]) ~ * #progress[hidden]'),

    async open(url) {
      await page.goto(url);
      await page.waitForSelector('#live:enabled, #notice:not(:empty)');
      expect(await demo.text('notice'), demo.errors.join()).toBe('');
    },

    /** Chooses `files`, given as contents by name. */
    async choose(files) {
      for (const [name, content] of Object.entries(files)) writeFileSync(join(demo.folder, name), content);
      await (await page.$('#files')).uploadFile(...Object.keys(files).map((name) => join(demo.folder, name)));
      await page.waitForFunction(() => document.getElementById('files').value === '');
      await demo.scored();
    },

    async press(selector) {
      await page.click(selector);
      await demo.scored();
    },

    async give(id, value) {
      await page.click(`#${id}`, { count: 3 });
      await page.keyboard.type(`${value}\n`);
      await demo.scored();
    },

    /** Each state of the elements from now on. The page keeps it, since a busy machine may not look in time. */
    record: (...ids) =>
      page.evaluateHandle((ids) => {
        const lines = [];
        const note = () => lines.push(ids.map((id) => document.getElementById(id).textContent).join(' | '));
        new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
        return lines;
      }, ids),

    outOfView: (selector) =>
      page.$$eval(selector, (all) =>
        all.flatMap((element) => {
          const { top, bottom, height } = element.getBoundingClientRect();
          return height > 0 && top >= 0 && bottom <= innerHeight ? [] : element.textContent;
        }),
      ),

    /** Of accessibility, and of width. */
    async faults() {
      await page.evaluate(readFileSync('tests/runtimes/node_modules/axe-core/axe.min.js', 'utf8'));
      // Halfway through a transition, a colour has neither its old contrast nor its new.
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      const tooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
      return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...(tooWide ? ['too wide'] : [])];
    },
  };

  beforeAll(async () => {
    server = await serve();
    const { openBrowser, PATIENCE_MS } = await import('../runtimes/browser.ts');
    browser = await openBrowser('chromium');
    page = await browser.newPage();
    Object.assign(demo, { page, patience: { timeout: PATIENCE_MS } });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('request', (request) => {
      demo.requests.push(`${request.method()} ${request.url().replace(/^http:..127.0.0.1:\d+/, '')}`);
    });
    page.on('pageerror', (error) => demo.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && demo.errors.push(message.text()));
  });
  beforeEach(async () => {
    await page.setViewport({ width: 1200, height: 900 });
    await page.emulateMediaType('screen');
    await demo.open(server.url);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return demo;
}
