import { afterAll, beforeAll, expect, it } from 'vitest';
import { folderOf } from '../cli/files.ts';
import { ridgescore } from '../support/cli.ts';
import { describeWith } from './needing.ts';
import { cellsOutOfView, SCREENS_AND_PAPER } from './page-widths.ts';

const SCORES = ['ours', 'nfiq1', 'vendor_quality_2', 'c', 'd', 'e', 'nfiq2'];
const SETS = ['fvc2004-db1-b', 'the-desks-of-the-northern-office-2026'];
const IMAGES = Array.from({ length: 40 }, (_, i) => `${i >> 2}_${i & 3}`);
const LABELS = [`image,${SCORES}`, ...IMAGES.map((name, i) => [name, ...SCORES.map((_, k) => (i * (k + 3)) % 41)])];
const PAIRS = [
  'a,b,mated,bozorth3,sourceafis',
  ...IMAGES.flatMap((a, i) =>
    IMAGES.slice(i + 1).map((b, j) => {
      const mated = +(a[0] === b[0]);
      return [a, b, mated, 20 * mated + ((i * j) % 31), 15 * mated + ((i + j) % 23)];
    }),
  ),
];

describeWith(['chromium'], "evaluate's page", () => {
  let [browser, page] = [];
  beforeAll(async () => {
    browser = await (await import('../runtimes/browser.ts')).openBrowser('chromium');
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function open(against) {
    const tables = SETS.flatMap((set) => [
      [`${set}/labels.csv`, LABELS.join('\n')],
      [`${set}/pairs.csv`, PAIRS.join('\n')],
    ]);
    const options = [...against.flatMap((name) => ['--against', name]), '--reject', '5%', '--discard', '0.025'];
    const args = ['evaluate', ...SETS, '--column', 'ours', ...options, '--format', 'html'];
    await page.setContent(ridgescore(args, { cwd: folderOf(Object.fromEntries(tables)) }).stdout);
  }

  it.each([[['nfiq2']], [SCORES.slice(1)]])(
    'keeps every column in view on a phone, a desk and A4, against %j',
    async (against) => {
      await open(against);
      expect(await page.$$eval('td[data-label=nfiq2]', (cells) => cells.length)).toBe(SETS.length + 1);
      for (const [media, width] of SCREENS_AND_PAPER) {
        await page.emulateMediaType(media);
        await page.setViewport({ width, height: 720 });
        expect(await cellsOutOfView(page), `${media} at ${width}`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      }
    },
  );

  it('keeps its tables as tables, and its charts abreast, on a desk and on A4', async () => {
    await open(['nfiq2']);
    for (const [media, width] of [
      ['screen', 1200],
      ['print', 718],
    ]) {
      await page.emulateMediaType(media);
      await page.setViewport({ width, height: 720 });
      expect(await page.$$eval('thead', (heads) => heads.filter((head) => !head.checkVisibility()).length)).toBe(0);
      const [first, second] = await page.$$eval('figure', (all) => all.map(({ offsetTop }) => offsetTop));
      expect(second).toBe(first);
    }
  });

  it('gives every curve a colour of its own, and the discarded share as it was typed', async () => {
    await open(SCORES.slice(1));
    const colours = await page.$eval('figure', (figure) =>
      [...figure.querySelectorAll('polyline')].map((line) => getComputedStyle(line).stroke),
    );
    expect(new Set(colours.filter((colour) => colour !== 'none')).size).toBe(SCORES.length + 1);
    const text = await page.$eval('main', (main) => main.textContent);
    expect(text).toMatch(/discards up to 2\.5% of the images.*discarding the 2\.5% of each/s);
  });
});
