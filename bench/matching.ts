/** The matcher beside Bozorth3, and `evaluate` on a plain folder beside MINDTCT. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bozorth3, mindtct } from '../src/datasets/nbis.ts';
import { planPairs } from '../src/datasets/pair-plan.ts';
import { encodeWsq } from '../src/encode/index.ts';
import { createMatcher } from '../src/enrol/index.ts';
import type { GreyImage } from '../src/image/image.ts';
import { WORKING_PPI } from '../src/image/resolution.ts';
import { synthesizePrint } from '../synth/index.ts';
import { COMMAND } from './built.ts';
import { fastest, figure, findPeer, mean, printTable, scratchFolder, timeEach, timeProcess } from './harness.ts';
import { imageSets } from './images.ts';

/** As in an FVC set, whose first images `imageSets` gives in order. */
const [IMPRESSIONS, IMAGES_A_SET] = [8, 80];
const PAIRS_A_SET = 300;
/** MINDTCT is timed on a quarter of the folder. */
const [FOLDER_FILES, PEER_FILES] = [800, 200];

type Sets = Awaited<ReturnType<typeof imageSets>>;

/** Bozorth3 takes all of a set's pairs in one process, which is its fastest way. */
async function timeBozorth3(images: GreyImage[], pairs: { a: number; b: number }[]): Promise<number> {
  const templates = [];
  for (const image of images) templates.push(await mindtct(image));
  const start = performance.now();
  await bozorth3(templates, pairs, { jobs: 1 });
  return (performance.now() - start) / pairs.length;
}

async function comparisons(sets: Sets, hasPeer: boolean): Promise<void> {
  const matcher = await createMatcher();
  const timed: { name: string; template: number; ours: number; peer: number }[] = [];
  for (const set of sets) {
    const images = set.images.filter((_, i) => i % IMPRESSIONS < 2).map((image) => ({ ...image, ppi: WORKING_PPI }));
    const pairs = planPairs(
      images.map((_, i) => `${i >> 1}`),
      { nonMated: PAIRS_A_SET, seed: 1 },
    );
    const templates = images.map((image) => matcher.template(image));
    timed.push({
      name: set.name,
      template: await timeEach(images, (image) => matcher.template(image)),
      ours: await timeEach(pairs, ({ a, b }) => matcher.compare(templates[a], templates[b])),
      peer: hasPeer ? await timeBozorth3(images, pairs) : Number.NaN,
    });
  }
  const [template, ours, peer] = (['template', 'ours', 'peer'] as const).map((key) =>
    mean(timed.map((set) => set[key])),
  );
  printTable(
    'Matching, in ms on one thread',
    ['Set', 'A template', 'A comparison', "Bozorth3's", 'Ratio'],
    [...timed, { name: 'Mean of the sets', template, ours, peer }].map((set) => [
      set.name,
      set.template,
      set.ours,
      set.peer,
      figure(set.peer / set.ours, '×'),
    ]),
  );
}

async function plainFolder(sets: Sets, peer: string | undefined): Promise<void> {
  const real = sets.filter(({ name }) => name.startsWith('fvc')).flatMap(({ images }) => images);
  const folder = scratchFolder();
  const files: string[] = [];
  for (let i = 0; i < FOLDER_FILES; i++) {
    const [finger, impression] = [Math.floor(i / IMPRESSIONS), i % IMPRESSIONS];
    const image = real[i] ?? synthesizePrint({ seed: 9000 + finger, impression });
    files.push(join(folder, `${finger}_${impression}.wsq`));
    writeFileSync(files[i], await encodeWsq({ ...image, ppi: WORKING_PPI, ppiSource: 'caller' }));
  }
  const [program, ...start] = COMMAND;
  const seconds = (...args: string[]): number =>
    fastest(2, () => timeProcess(program, [...start, 'evaluate', folder, ...args])) / 1000;
  const root = join(scratchFolder(), 'print');
  const some = files.filter((_, i) => i % (FOLDER_FILES / PEER_FILES) === 0);
  printTable(
    'A plain folder of WSQ files, start-up included',
    ['Program', 'Files', 'Seconds'],
    [
      ['`ridgescore evaluate`', `${FOLDER_FILES}`, seconds()],
      ['`ridgescore evaluate -j 1`', `${FOLDER_FILES}`, seconds('-j', '1')],
      [
        '`mindtct` alone',
        `${PEER_FILES}`,
        peer && (PEER_FILES * mean(some.map((file) => timeProcess(peer, [file, root])))) / 1000,
      ],
    ],
  );
}

export async function run(): Promise<void> {
  const peer = findPeer('bozorth3') && findPeer('mindtct');
  const sets = await imageSets(IMAGES_A_SET);
  await comparisons(sets, peer !== undefined);
  await plainFolder(sets, peer);
}
