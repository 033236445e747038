/** A slap judged beside NBIS's `nfseg` and `nfiq`, an enrolment's steps, and what looking for a second finger costs one. */
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { output } from '../scripts/programs.ts';
import { SurveyedCapture } from '../src/assess/capture.ts';
import { findFingertips, isPlainlyOne } from '../src/assess/fingertips.ts';
import { percent } from '../src/display/figures.ts';
import { encodeWsq } from '../src/encode/index.ts';
import { greyPng } from '../src/encode/png.ts';
import type { GreyImage } from '../src/image/image.ts';
import { loadKernels } from '../src/kernels/load.ts';
import { synthesizeCapture } from '../synth/index.ts';
import { DIST, nodeLibrary } from './built.ts';
import { fastest, figure, findPeer, mean, median, printTable, timeEach, timePeer, timeProcess } from './harness.ts';
import { imageSets, writeFiles } from './images.ts';

type Slap = GreyImage & { position: number };

const IMAGES_A_SET = 16;
const REPEATS = 200;

function slapOf(seed: number, position: number, attempt = 0): Slap {
  return synthesizeCapture({ seed, position, attempt, joints: seed % 2 === 0 }).image;
}

/** Milliseconds of `nfseg` on a live scan that may be turned, and of `nfiq` on each finger that it writes. */
function timeNbis(nfseg: string, nfiq: string, file: string, position: number): number {
  const call = [String(position), '0', '1', '0', '1', file];
  const cwd = dirname(file);
  const startUp = fastest(2, () => timeProcess(nfseg, ['-version']));
  const cutting = fastest(2, () => timeProcess(nfseg, call, { cwd })) - startUp;
  const fingers = readdirSync(cwd).filter((name) => /_\d\d\./.test(name));
  if (fingers.length === 0) throw new Error(`nfseg wrote no finger: ${output(nfseg, call)}`);
  return fingers.reduce((ms, name) => ms + timePeer(nfiq, [join(cwd, name)]), cutting);
}

async function besideNbis(): Promise<void> {
  const [nfseg, nfiq] = [findPeer('nfseg'), findPeer('nfiq')];
  const { createScorer, decode } = await nodeLibrary();
  const scorer = await createScorer();
  const slaps = [13, 14, 13, 14].map((position, i) => slapOf(9000 + i, position));
  const row = async (
    name: string,
    files: Uint8Array[],
    extension: string,
    ours: number,
  ): Promise<(string | number)[]> => {
    const each = (file: Uint8Array, i: number): number =>
      nfseg && nfiq ? timeNbis(nfseg, nfiq, writeFiles([file], extension)[0], slaps[i].position) : NaN;
    const peer = mean(files.map(each));
    return [name, ours, peer, figure(peer / ours, '×')];
  };
  const pngs = slaps.map((slap) => greyPng(slap, { deflateLevel: 0, filterType: 0 }));
  const wsqs = await Promise.all(slaps.map((slap) => encodeWsq(slap)));
  const fromFile = async (i: number): Promise<unknown> => scorer.assess((await decode(wsqs[i]))[0], slaps[i]);
  printTable(
    'A four-finger slap of 1600x1500 at 500 ppi, in ms',
    ['From', 'ridgescore', '`nfseg` and `nfiq`', 'Ratio'],
    [
      await row('Pixels', pngs, 'png', await timeEach(slaps, (slap) => scorer.assess(slap))),
      await row('WSQ', wsqs, 'wsq', await timeEach([...slaps.keys()], fromFile)),
    ],
  );
}

async function enrolling(): Promise<void> {
  const { createEnrolment }: typeof import('../src/enrol/index.ts') = await import(
    pathToFileURL(`${DIST}/node/enrol.js`).href
  );
  const scorer = await (await nodeLibrary()).createScorer();
  const rows = [];
  for (const attempts of [1, 3]) {
    const captures = [13, 14, 15].flatMap((position) =>
      Array.from({ length: attempts }, (_, i) => slapOf(9001, position, i)),
    );
    const ms = await timeEach([captures], async () => {
      const enrolment = await createEnrolment({ scorer });
      for (const capture of captures) enrolment.add(capture);
      return enrolment.result();
    });
    rows.push([String(captures.length), ms, ms / captures.length]);
  }
  printTable('Enrolling ten fingers, in ms', ['Slaps', 'In all', 'For each slap'], rows);
}

async function singleFingers(): Promise<void> {
  const kernels = await loadKernels();
  const timed = (await imageSets(IMAGES_A_SET)).flatMap(({ images }) =>
    images.map((image) =>
      kernels.scoped(() => {
        const capture = new SurveyedCapture(kernels, image);
        const once = (): number => {
          const start = performance.now();
          for (let i = 0; i < REPEATS; i++) kernels.scoped(() => findFingertips(capture));
          return (1000 * (performance.now() - start)) / REPEATS;
        };
        return { plain: isPlainlyOne(capture), micros: fastest(2, once) };
      }),
    ),
  );
  const micros = timed.map((each) => each.micros);
  printTable(
    'Looking for a second finger in an image of one, in µs',
    ['Plainly one, and spared the search', 'Median', 'Mean'],
    [[percent(mean(timed.map(({ plain }) => Number(plain)))), median(micros), mean(micros)]],
  );
}

export async function run(): Promise<void> {
  await besideNbis();
  await enrolling();
  await singleFingers();
}
