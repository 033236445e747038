import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { synthesizePrint, withMargins } from '../../synth/index.ts';
import { mixedExchanges, sendLoad } from '../runtimes/load.ts';
import { install } from '../runtimes/package.ts';
import { startWorker } from '../runtimes/workerd.ts';
import { sampleFiles } from '../support/files.ts';
import { pgm } from '../support/writers/pgm.ts';
import { describeWith, suiteFolder } from './needing.ts';

describeWith(['wrangler', 'workerd'], 'examples/edge in workerd', () => {
  const folder = suiteFolder();
  beforeAll(() => install(folder));

  /** On a new server each time, so that no connection is reused just as it idles out. */
  async function wrongAnswers(exchanges, count, atOnce) {
    const server = await startWorker(folder);
    onTestFinished(server.stop);
    return sendLoad(server.url, exchanges, count, atOnce);
  }

  it('gives each of many concurrent requests its own answer, from a cold start', async () => {
    const files = readdirSync('samples')
      .filter((name) => name.endsWith('.png'))
      .map((name) => readFileSync(`samples/${name}`));
    const { 'base64.txt': _, ...formats } = await sampleFiles();
    const exchanges = await mixedExchanges([...files, ...Object.values(formats)]);
    expect(await wrongAnswers(exchanges, 300, 50)).toEqual([]);
  });

  it('makes large uploads wait their turn, and refuses none', async () => {
    const image = withMargins(synthesizePrint({ seed: 1 }), 640, 550);
    const exchanges = await mixedExchanges([pgm(image)]);
    expect(await wrongAnswers(exchanges, 20, 20)).toEqual([]);
  });
});
