/** Writes docs/demo.png: the demo page in the middle of a simulated person's enrolment. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Jimp } from 'jimp';
import { ROOT } from '../../scripts/programs.ts';
import { openBrowser, PATIENCE_MS } from './browser.ts';
import { serve } from './package.ts';

const server = await serve();
process.once('exit', server.stop);
const browser = await openBrowser('chromium');
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 863 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(server.url);
  await page.waitForSelector('#live:enabled');
  const press = async (button: string): Promise<void> => {
    await page.click(button);
    await page.waitForSelector('#guide[aria-busy=false]', { timeout: PATIENCE_MS });
  };
  await press('#enrol');
  await press('#simulate');
  await page.select('#mistake', 'wet');
  await press('#simulate');
  // With 256 colours and no filter, the file is under half the size.
  const picture = await Jimp.read(Buffer.from(await page.screenshot()));
  picture.quantize({ colors: 256, imageQuantization: 'nearest' });
  const file = await picture.getBuffer('image/png', {
    colorType: 2,
    filterType: 0,
    deflateLevel: 9,
    deflateStrategy: 0,
  });
  writeFileSync(join(ROOT, 'docs/demo.png'), file);
} finally {
  await browser.close();
  server.stop();
}
