/** The models of Xie et al. 2010 beside NFIQ 1, and the time to train one. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_NAMES } from '../src/models/index.ts';
import { COMMAND, nodeLibrary } from './built.ts';
import { figure, findPeer, median, note, printTable, timeProcess } from './harness.ts';
import { imageSets, pgm, SHARED } from './images.ts';
import { timeJob } from './jobs.ts';
import { timeNfiq1 } from './nfiq.ts';

const IMAGES_A_SET = 8;
const BUDGET_MS = 100;

async function timeModels(): Promise<void> {
  const [nfiq, library, sets] = [findPeer('nfiq'), await nodeLibrary(), await imageSets(IMAGES_A_SET)];
  const peer = sets.map(({ images }) => (nfiq ? timeNfiq1(nfiq, images) : Number.NaN));
  const rows = [];
  for (const model of MODEL_NAMES.filter((name) => name.startsWith('xie2010'))) {
    const times: number[] = [];
    for (const { images } of sets) {
      times.push(await timeJob(library, images.map(pgm), { model, from: 'pixels', budgetMs: BUDGET_MS }));
    }
    rows.push([model, median(times), figure(median(times.map((time, i) => peer[i] / time)), '×')]);
  }
  printTable(
    `Xie et al. 2010, pixels to assessment: the median of ${sets.length} sets`,
    ['Model', 'ms an image', 'Against NFIQ 1'],
    rows,
  );
}

function timeTraining(): void {
  const data = join(SHARED, 'data');
  if (!existsSync(data)) {
    note('The benchmark data is not here, so training is not timed.');
    return;
  }
  const [program, ...start] = COMMAND;
  const args = [...start, 'train', data, '--labels', 'nfiq1', '--set', 'xie2010', '--param', 'crop=256', '-o', '-'];
  printTable(
    'Training xie2010 on all the benchmark images, with their decoding and cross-validation',
    ['Command', 'Seconds'],
    [['train', timeProcess(program, args) / 1000]],
  );
}

export async function run(): Promise<void> {
  await timeModels();
  timeTraining();
}
