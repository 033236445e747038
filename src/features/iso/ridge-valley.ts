// The two measures that part a slanted block's signature into ridges and valleys, at the straight line that fits it.
import { SLANT_ACROSS, SLANT_ALONG } from '../../../assembly/layouts.ts';
import type { OrientedBlock, SlantedBlock } from '../../kernels/iso/slanted-block.ts';

/** The mean widths, in pixels at 500 ppi, outside which a block has no clarity (the standard's values). */
const [MIN_RIDGE, MIN_VALLEY, MAX_WIDTH] = [3, 2, 10];
/** NFIQ 2 divides the widths by this many pixels before it averages them, and so rounds some means past a limit. */
const WIDTH_UNIT = 20;
/** NFIQ 2 rounds the line's slope and intercept to ten decimals, which settles the places that lie on it. */
const LINE_STEPS = 1e10;
/** The mean of the places across, counted from 1, and the sum of their squared distances from it. */
const MIDDLE = (SLANT_ACROSS + 1) / 2;
const SPREAD = (SLANT_ACROSS * (SLANT_ACROSS * SLANT_ACROSS - 1)) / 12;

interface Profile {
  /** The line's grey at a place across the ridges. */
  lineAt(place: number): number;
  isRidge(place: number): boolean;
  /** The last place of each ridge or valley, but for the block's last. */
  readonly ends: number[];
}

function profileOf(signature: Int16Array): Profile {
  let total = 0;
  let moment = 0;
  for (let i = 0; i < SLANT_ACROSS; i++) {
    total += signature[i];
    moment += signature[i] * (i + 1 - MIDDLE);
  }
  const exactSlope = moment / SPREAD / SLANT_ALONG;
  const slope = Math.round(exactSlope * LINE_STEPS) / LINE_STEPS;
  const intercept = Math.round((total / SLANT_ACROSS / SLANT_ALONG - exactSlope * MIDDLE) * LINE_STEPS) / LINE_STEPS;
  const lineAt = (place: number): number => (place + 1) * slope + intercept;
  let ridges = 0;
  for (let i = 0; i < SLANT_ACROSS; i++) ridges |= Number(signature[i] / SLANT_ALONG < lineAt(i)) << i;
  const isRidge = (place: number): boolean => ((ridges >> place) & 1) === 1;
  const ends: number[] = [];
  for (let i = 1; i < SLANT_ACROSS; i++) if (isRidge(i) !== isRidge(i - 1)) ends.push(i - 1);
  return { lineAt, isRidge, ends };
}

/** Whether every other width, from the `first`, is usual on average. As in NFIQ 2, width 0 comes out a pixel short. */
function usualWidths(ends: number[], first: number, least: number): boolean {
  let total = 0;
  let count = 0;
  for (let i = first; i < ends.length; i += 2, count++) total += (ends[i] - (i > 0 ? ends[i - 1] : 0)) / WIDTH_UNIT;
  const mean = total * (1 / count);
  return mean >= least / WIDTH_UNIT && mean <= MAX_WIDTH / WIDTH_UNIT;
}

/** Local clarity: 1 less the mean of the shares of ridge and of valley pixels that lie on the wrong side of the line. */
export function clarity(slanted: SlantedBlock, block: OrientedBlock): number {
  slanted.cut(block, { padded: false, sideways: false });
  const { lineAt, isRidge, ends } = profileOf(slanted.signature);
  const firstRidge = isRidge(0) ? 0 : 1;
  if (!usualWidths(ends, firstRidge, MIN_RIDGE) || !usualWidths(ends, 1 - firstRidge, MIN_VALLEY)) return 0;
  const darker = slanted.countDarker(lineAt);
  let [ridgePixels, lightInRidges, darkInValleys] = [0, 0, 0];
  for (let i = 0; i < SLANT_ACROSS; i++) {
    if (isRidge(i)) {
      ridgePixels += SLANT_ALONG;
      lightInRidges += SLANT_ALONG - darker[i];
    } else darkInValleys += darker[i];
  }
  return 1 - (darkInValleys / (SLANT_ACROSS * SLANT_ALONG - ridgePixels) + lightInRidges / ridgePixels) / 2;
}

/**
 * Ridge-valley uniformity: the ratios of neighbouring widths. As in NFIQ 2, the block's last place and first whole width
 * are left out, and the ratios are taken from the far end, every other one inverted.
 */
export function widthRatios(slanted: SlantedBlock, block: OrientedBlock): number[] {
  slanted.cut(block, { padded: true, sideways: false });
  const { isRidge, ends } = profileOf(slanted.signature);
  if (ends.at(-1) === SLANT_ACROSS - 2) ends.pop();
  const ratios: number[] = [];
  // The first whole width is of the other kind than the first place.
  for (let i = ends.length - 1, inverted = isRidge(0); i >= 3; i--, inverted = !inverted) {
    const ratio = (ends[i] - ends[i - 1]) / (ends[i - 1] - ends[i - 2]);
    ratios.push(inverted ? 1 / ratio : ratio);
  }
  return ratios;
}
