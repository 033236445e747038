import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { BLANK, folderOf } from '../cli/files.ts';
import { ridgescore } from '../support/cli.ts';
import { describeWith } from './needing.ts';
import { cellsOutOfView, SCREENS_AND_PAPER } from './page-widths.ts';

const DESK = 'the_desks_of_the_northern_office_in_the_second_quarter_of_2026';
const FILES = Object.fromEntries([
  ...[1, 2, 3, 4, 5, 6].flatMap((i) => [
    [`${DESK}/${DESK}_${i}.png`, readFileSync('samples/partial.png')],
    [`south/${i}.png`, readFileSync('samples/good.png')],
  ]),
  [`${DESK}/blank.pgm`, BLANK],
  [`${DESK}/junk.png`, 'junk'],
]);

describeWith(['chromium'], "the report's page", () => {
  let [browser, page] = [];
  beforeAll(async () => {
    browser = await (await import('../runtimes/browser.ts')).openBrowser('chromium');
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function open() {
    const cwd = folderOf(FILES);
    ridgescore(['report', '.', '--min-score', '50', '-o', 'page.html'], { cwd });
    await page.goto(pathToFileURL(join(cwd, 'page.html')).href);
    return cwd;
  }

  it('keeps every column in view on a phone, a desk and A4', async () => {
    await open();
    expect(await page.$eval('.folders .alarm', (row) => row.textContent)).toMatch(/stands out/);
    for (const [media, width] of SCREENS_AND_PAPER) {
      await page.emulateMediaType(media);
      await page.setViewport({ width, height: 720 });
      expect(await cellsOutOfView(page, 'td:not(.capture)', '.number, .chart'), `${media} at ${width}`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });

  it('prints its colour key, though a browser leaves backgrounds out', async () => {
    await open();
    const colours = await page.$$eval('.ramp rect', (steps) => steps.map((step) => step.getAttribute('fill')));
    const painted = fillsOf(await page.pdf({ format: 'A4' }));
    expect(colours.length).toBeGreaterThan(2);
    expect(colours.filter((colour) => !painted.has(colour))).toEqual([]);
  });

  it('saves the list to retake', async () => {
    const downloadPath = await open();
    await page.emulateMediaType('screen');
    await (await page.createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await page.click('a[download]');
    const lines = () => readFileSync(join(downloadPath, 'retake.csv'), 'utf8').trim().split('\n');
    await expect.poll(lines, { timeout: page.getDefaultTimeout() }).toHaveLength(1 + 8);
  });
});

/** The colours that a PDF's pages fill with. */
function fillsOf(pdf) {
  const streams = Buffer.from(pdf)
    .toString('latin1')
    .matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs);
  const content = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'))).join('\n');
  const fills = content.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g);
  return new Set([...fills].map(([, ...parts]) => `rgb(${parts.map((part) => Math.round(255 * part))})`));
}
