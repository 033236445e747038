/** How often a fault that costs a good print its grade is named, on sensors that the fit never saw. */
import { figure, printTable } from '../../bench/harness.ts';
import type { GreyImage, Hint } from '../../src/index.ts';
import { sum } from '../../src/math/statistics.ts';
import { blurred, coarse, dry, lowContrast, partial, residue, shifted, wet } from '../../synth/index.ts';
import { earlierPrint, readSet } from './captures.ts';
import { heldOut } from './held-out.ts';

/** Of each set, at most. */
const PRINTS = 30;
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

export async function printHints(): Promise<void> {
  const { scorers, half } = await heldOut();
  const counts = FAULTS.map(() => ({ costly: 0, named: 0 }));
  let prints = 0;
  for (const [own, set] of half.sets.entries()) {
    const scorer = scorers[own];
    const images = (await readSet(set)).filter((image) => scorer.assess(image).grade === 'good').slice(0, PRINTS);
    for (const [place, image] of images.entries()) {
      for (const [i, [hint, fault]] of FAULTS.entries()) {
        const { grade, hints } = scorer.assess(fault(image, place, earlierPrint(images, place)));
        counts[i].costly += Number(grade !== 'good');
        counts[i].named += Number(grade !== 'good' && hints.includes(hint));
      }
    }
    prints += images.length;
  }
  const all = { costly: sum(counts.map(({ costly }) => costly)), named: sum(counts.map(({ named }) => named)) };
  printTable(
    `Faults put into ${prints} good prints`,
    ['Fault', 'Cost the grade', 'Named'],
    [...counts, all].map(({ costly, named }, i) => [
      i < FAULTS.length ? `\`${FAULTS[i][0]}\`` : 'All',
      String(costly),
      figure((100 * named) / costly, '%'),
    ]),
  );
}
