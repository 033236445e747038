/**
 * Shares an image's pad out among patches: ellipses, each of which is a fingertip, a lower joint or a stain. Each grows
 * from a peak of the pad that stands apart from the others. Lengths are in cells of 0.4 mm.
 */
import { CORE_WEIGHT, FULL_DEPTH } from '../../assembly/fingers/layout.ts';
import { claimCells, type Ellipse, findPeaks, neckOf, type Patch, type Peak } from '../kernels/fingers.ts';
import type { Survey } from '../kernels/survey.ts';
import { overlap, type PairTest, union } from './patch-pairs.ts';

/** The middles of two fingers are at least 7 mm apart, where both touch lightly. */
const SPACING = 17;
/** Two peaks are apart if the pad between them narrows to this share of the thinner. */
const NECK = 0.7;
/** Ridges that circle a place this well have a core there. */
const CORE = 0.2;
/** Two hands with all their joints. It keeps an image that is all peaks from taking long. */
const MAX_PATCHES = 30;
/** Enough for a circle to grow to the length of a fingertip. */
const ROUNDS = 4;
/** A circle 8 mm across. */
const SEED_VARIANCE = 25;
/** Ellipses that touch span 1 of the way between their centres, and those in two halves of one print 2 / √3. */
const OVERLAP = 1.05;
/** 18 by 26 mm. Two fingers side by side need more, and so does a fingertip with its joint. */
export const ONE_FINGER = { width: 46, height: 64 };
/** 32 mm². */
const LEAST_AREA = 200;
/** Benchmark prints have a median `core` of 1.5, and 6 in 7 are no straighter than this. Joints have 0, and 0.7 or more. */
const TIP = { odds: 3, core: 3, straightest: 0.6, straight: 40 };
/** The very end of a finger has straight ridges too, so they are never more than a weak sign. */
const LEAST_ODDS = -2.2;

/** The peaks that stand apart, the likeliest fingertip first: with a neck between, side by side, or with a core each. */
function seedsOf(survey: Survey): Peak[] {
  const merit = ({ depth, circling }: Peak): number => Math.min(depth, FULL_DEPTH) + CORE_WEIGHT * circling;
  const apart = (a: Peak, b: Peak): boolean => {
    const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    if (x * x + y * y < SPACING * SPACING) return false;
    return x > y || Math.min(a.circling, b.circling) > CORE || neckOf(survey, a, b) < NECK;
  };
  const seeds: Peak[] = [];
  for (const peak of findPeaks(survey).sort((a, b) => merit(b) - merit(a))) {
    if (seeds.length < MAX_PATCHES && seeds.every((seed) => apart(seed, peak))) seeds.push(peak);
  }
  return seeds;
}

/** Joins the parts of one print, the most overlapping first. In a `slap` what they make must be like a plain fingertip. */
function joined(survey: Survey, patches: Patch[], areTwo: PairTest, slap: boolean): Patch[] {
  const pairs = patches.flatMap((b, i) => patches.slice(0, i).map((a) => ({ a, b, span: overlap(a, b) })));
  for (const { a, b, span } of pairs.sort((one, other) => other.span - one.span)) {
    if (span < OVERLAP) break;
    const both = union(a, b);
    // A filled ellipse is 4 sigmas across.
    const [width, height] = [4 * Math.sqrt(both.xx), 4 * Math.sqrt(both.yy)];
    const likeTip = width <= Math.max(height, ONE_FINGER.width) && height <= ONE_FINGER.height;
    if ((slap && !likeTip) || areTwo(survey, a, b)) continue;
    const left = patches.flatMap((patch) => (patch === b ? [] : patch === a ? both : patch));
    return joined(survey, claimCells(survey, left), areTwo, slap);
  }
  return patches;
}

/** Only in a `slap` is one patch alone worth finding. */
export function findPatches(survey: Survey, areTwo: PairTest, slap = false): Patch[] {
  let patches = seedsOf(survey).map((seed): Ellipse => ({ ...seed, xx: SEED_VARIANCE, xy: 0, yy: SEED_VARIANCE }));
  if (patches.length < 2 && !slap) return [];
  for (let round = 0; round < ROUNDS; round++) patches = claimCells(survey, patches);
  return joined(survey, patches as Patch[], areTwo, slap).filter(({ area }) => area >= LEAST_AREA);
}

/** Above 0 for a fingertip, and below for a lower joint, whose ridges are straight and circle nothing. It is in units of misfit. */
export function tipOdds({ core, straightness }: Patch): number {
  return Math.max(LEAST_ODDS, TIP.odds + TIP.core * core - TIP.straight * Math.max(0, straightness - TIP.straightest));
}
