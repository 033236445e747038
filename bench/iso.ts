/** The ISO/IEC 29794-4 measures and `nfiq2-estimate`, beside NFIQ 2's features on the same pixels. */
import { nodeLibrary } from './built.ts';
import { figure, findPeer, median, printTable } from './harness.ts';
import { imageSets, pgm, smallFrames } from './images.ts';
import { timeJob } from './jobs.ts';
import { timeNfiq2 } from './nfiq.ts';

const IMAGES_A_SET = 8;

export async function run(): Promise<void> {
  const [nfiq2, library] = [findPeer('nfiq2-features'), await nodeLibrary()];
  const sets = [...(await imageSets(IMAGES_A_SET)), { name: 'Frames of 96x96', images: smallFrames(IMAGES_A_SET) }];
  const times = [];
  for (const { name, images } of sets) {
    const ours = await timeJob(library, images.map(pgm), { model: 'nfiq2-estimate', from: 'pixels' });
    times.push({ name, ours, peer: nfiq2 ? timeNfiq2(nfiq2, images) : Number.NaN });
  }
  const middle = median(times.slice(0, -1).map(({ ours, peer }) => peer / ours));
  printTable(
    'nfiq2-estimate: pixels to assessment, in ms',
    ['Images', 'nfiq2-estimate', "NFIQ 2's features", 'Ratio'],
    [
      ...times.map(({ name, ours, peer }) => [name, ours, peer, figure(peer / ours, '×')]),
      ["The sets' median", undefined, undefined, figure(middle, '×')],
    ],
  );
}
