/** Minutiae extraction beside MINDTCT on the same pixels, and how its cost grows with the image. */
import { dirname, join } from 'node:path';
import { greyPng } from '../src/encode/png.ts';
import type { GreyImage } from '../src/image/image.ts';
import { WORKING_PPI } from '../src/image/resolution.ts';
import { loadFrame } from '../src/kernels/frame.ts';
import { loadKernels } from '../src/kernels/load.ts';
import { findMinutiae } from '../src/kernels/minutiae.ts';
import { createRandom } from '../src/math/random.ts';
import { COMMAND, nodeLibrary } from './built.ts';
import { fastest, figure, findPeer, mean, printTable, scratchFolder, timeEach, timeProcess } from './harness.ts';
import { imageSets, writeFiles } from './images.ts';

const IMAGES_A_SET = 8;
const SIZES = [
  [500, 500],
  [2000, 2000],
  [16_000, 250],
  [5000, 5000],
];

/** Milliseconds that MINDTCT takes for each file: as a whole process, and less the time of one that does nothing. */
function timeMindtct(mindtct: string, files: string[]): { whole: number; work: number } {
  const root = join(scratchFolder(), 'print');
  const whole = mean(files.map((file) => fastest(2, () => timeProcess(mindtct, [file, root]))));
  return { whole, work: whole - fastest(5, () => timeProcess(mindtct, ['-version'])) };
}

async function besideMindtct(): Promise<void> {
  const mindtct = findPeer('mindtct');
  const scorer = await (await nodeLibrary()).createScorer();
  const sets = [];
  for (const { name, images } of await imageSets(IMAGES_A_SET)) {
    const prints = images.map(({ data, width, height }) => ({ data, width, height, ppi: WORKING_PPI }));
    // Not compressed, so that MINDTCT spends next to nothing on decoding.
    const pngs = prints.map((print) => greyPng(print, { deflateLevel: 0, filterType: 0 }));
    const files = writeFiles(pngs, 'png');
    const ours = await timeEach(prints, (print) => scorer.minutiae(print));
    sets.push({ name, pngs, ours, ...(mindtct ? timeMindtct(mindtct, files) : { whole: NaN, work: NaN }) });
  }
  const row = (name: string, ours: number, peer: number): (string | number)[] => [
    name,
    ours,
    peer,
    figure(peer / ours, '×'),
  ];
  const [program, ...start] = COMMAND;
  const all = writeFiles(
    sets.flatMap(({ pngs }) => pngs),
    'png',
  );
  const command = fastest(3, () =>
    timeProcess(program, [...start, 'minutiae', dirname(all[0]), '-o', scratchFolder()]),
  );
  printTable(
    'Minutiae, in ms an image on one thread',
    ['Input', 'ridgescore', 'MINDTCT', 'Ratio'],
    [
      ...sets.map(({ name, ours, work }) => row(name, ours, work)),
      row('Mean of the sets', mean(sets.map(({ ours }) => ours)), mean(sets.map(({ work }) => work))),
      row(`The command: ${all.length} PNG files to .xyt`, command / all.length, mean(sets.map(({ whole }) => whole))),
    ],
  );
}

/** Noise that is smeared along the rows passes for ridges everywhere, with minutiae as dense as they come. */
function smearedNoise(width: number, height: number): GreyImage {
  const random = createRandom(1);
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i += 4) data.fill(256 * random(), i, i + 4);
  return { data, width, height };
}

async function growth(): Promise<void> {
  const rows = [];
  for (const [width, height] of SIZES) {
    const kernels = await loadKernels();
    const count = (image: GreyImage): number => kernels.scoped(() => findMinutiae(loadFrame(kernels, image)).length);
    const noise = smearedNoise(width, height);
    const ms = await timeEach([noise], count);
    rows.push([
      `${width}x${height}`,
      count(noise),
      (1e6 * ms) / noise.data.length,
      kernels.memoryBytes / noise.data.length,
    ]);
  }
  printTable('Minutiae of noise', ['Size', 'Minutiae', 'ns a pixel', "Kernels' bytes a pixel"], rows);
}

export async function run(): Promise<void> {
  await besideMindtct();
  await growth();
}
