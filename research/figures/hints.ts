/** How often each hint is given with its fault put in and without, on the sets that its limits were not set on. */
import { figure, printTable } from '../../bench/harness.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import type { GreyImage, Hint, Scorer } from '../../src/index.ts';
import { columnQualities } from '../../src/train/index.ts';
import { blurred, coarse, dry, lowContrast, partial, residue, shifted, wet } from '../../synth/index.ts';
import { earlierPrint, readSet } from './captures.ts';

const UNTUNED_FOLDS = ['2', '4'];
/** Another program decides which prints are good. */
const MIN_NFIQ2 = 50;
const PLAINLY_VISIBLE = 0.7;
/** Of the image's side, for a print that is plainly off the sensor. */
const SLIP = 0.45;

type Fault = (image: GreyImage, seed: number, earlier: GreyImage) => GreyImage;

function slipped(across: number, down: number): Fault {
  return (image) => shifted(image, Math.round(across * SLIP * image.width), Math.round(down * SLIP * image.height));
}

const FAULTS: [Hint, Fault][] = [
  ['too-small', (image, seed) => partial(image, PLAINLY_VISIBLE, seed)],
  ['move-left', slipped(1, 0)],
  ['move-right', slipped(-1, 0)],
  ['move-up', slipped(0, 1)],
  ['move-down', slipped(0, -1)],
  ['too-dry', (image, seed) => dry(image, PLAINLY_VISIBLE, seed)],
  ['too-wet', (image, seed) => wet(image, PLAINLY_VISIBLE, seed)],
  ['blurred', (image, seed) => blurred(image, PLAINLY_VISIBLE, seed)],
  ['low-contrast', (image, seed) => lowContrast(image, PLAINLY_VISIBLE, seed)],
  ['residue', (image, seed, earlier) => residue(image, earlier, PLAINLY_VISIBLE, seed)],
  ['coarse', (image, seed) => coarse(image, PLAINLY_VISIBLE, seed)],
];

export async function printHints(scorer: Scorer, sets: StoredSet[]): Promise<void> {
  const counts = FAULTS.map(() => [0, 0]);
  let prints = 0;
  for (const set of sets.filter(({ fold }) => UNTUNED_FOLDS.includes(fold))) {
    const nfiq2 = columnQualities(set, 'nfiq2');
    const images = (await readSet(set)).filter((_, i) => nfiq2[i] >= MIN_NFIQ2);
    for (const [place, image] of images.entries()) {
      const { hints } = scorer.assess(image);
      FAULTS.forEach(([hint, fault], i) => {
        counts[i][0] += Number(scorer.assess(fault(image, place, earlierPrint(images, place))).hints.includes(hint));
        counts[i][1] += Number(hints.includes(hint));
      });
    }
    prints += images.length;
  }
  printTable(
    `Hints on ${prints} good prints`,
    ['Hint', 'With the fault', 'Without it'],
    FAULTS.map(([hint], i) => [`\`${hint}\``, ...counts[i].map((count) => figure((100 * count) / prints, '%'))]),
  );
}
