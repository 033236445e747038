/**
 * Finds the fingertips in an image. Each peak of the pad that stands apart from the others grows into an ellipse, a
 * "patch", and a patch that is no lower joint is a fingertip. Lengths are in cells of 0.4 mm.
 */
import { CORE_WEIGHT, FULL_DEPTH } from '../../assembly/fingers/layout.ts';
import { claimCells, type Ellipse, findPeaks, type Patch, type Peak, withoutNeighbours } from '../kernels/fingers.ts';
import { part } from '../kernels/frame.ts';
import { Plane, type Survey } from '../kernels/survey.ts';
import { atan2, cos, sin } from '../math/angles.ts';
import { sum } from '../math/statistics.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';

/** 18 by 26 mm, with the core within 3 mm of the middle. Two fingers side by side need more, upright or lying. */
const ONE_FINGER = { width: 46, height: 64, offset: 8 };
/** The middles of two fingers are at least 9 mm apart, and the two cores of a whorl are nearer. */
const SPACING = 22;
/** Two patches are apart if the pad between them narrows to this share of the thinner. */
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
const OVERLAP = 1.1;
/** The ridges of a lower joint are straighter than this, and those around a core seldom are. */
const STRAIGHT = 0.5;
/** A joint lies within 7 mm of its finger's axis, and the next finger twice as far. */
const IN_LINE = 18;
/** Where the patches are round, the hand is taken to be upright. It counts as a tenth of a usual fingertip. */
const UPRIGHT_PULL = 6000;
/** 32 mm². */
const LEAST_AREA = 200;
/** Against the largest. The edge of a neighbour beside a rolled print is smaller. */
const LEAST_SHARE = 0.3;
/** Platen kept around each finger. */
const MARGIN = 3;

export interface Fingertips {
  /** From left to right across the hand. */
  tips: Patch[];
  /** The hand's turn from upright, clockwise, in radians. */
  turn: number;
  /** The pixels of one of the tips, with the platen's grey in place of its neighbours. */
  cut(tip: Patch): Finger;
}

/** Whether all the pad lies in one fingertip's room around the core. It spares nearly every single finger the search. */
function isPlainlyOne({ survey, evidence }: SurveyedCapture): boolean {
  const { reaches } = survey.outline;
  const [width, height] = [reaches[0] + reaches[1], reaches[2] + reaches[3]];
  const compact =
    evidence.padArea <= width * height && Math.abs(survey.read('coreX') - survey.read('centreX')) < ONE_FINGER.offset;
  return compact && width <= Math.min(height, ONE_FINGER.width) && height <= ONE_FINGER.height;
}

/** The peaks that stand apart, the likeliest fingertip first: side by side, with a core each, or with a neck between. */
function seedsOf(survey: Survey): Peak[] {
  const { peaks, neck } = findPeaks(survey);
  const merit = ({ depth, circling }: Peak): number => Math.min(depth, FULL_DEPTH) + CORE_WEIGHT * circling;
  const apart = (a: Peak, b: Peak): boolean => {
    const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    if (x * x + y * y < SPACING * SPACING) return false;
    return x > y || Math.min(a.circling, b.circling) > CORE || neck(a, b) < NECK * Math.min(a.depth, b.depth);
  };
  const seeds: Peak[] = [];
  for (const peak of peaks.sort((a, b) => merit(b) - merit(a))) {
    if (seeds.length < MAX_PATCHES && seeds.every((seed) => apart(seed, peak))) seeds.push(peak);
  }
  return seeds;
}

function grown(survey: Survey, ellipses: Ellipse[]): Patch[] {
  for (let round = 0; round < ROUNDS; round++) ellipses = claimCells(survey, ellipses);
  return ellipses as Patch[];
}

/** How much of the way between their centres two patches span together. Two cores side by side are never one print. */
function overlap(a: Patch, b: Patch): number {
  const [x, y] = [a.x - b.x, a.y - b.y];
  const reach = ({ xx, xy, yy }: Patch): number =>
    2 * Math.sqrt((xx * yy - xy * xy) / (x * x * yy - 2 * x * y * xy + y * y * xx));
  return x * x > y * y && Math.min(a.circling, b.circling) > CORE ? 0 : reach(a) + reach(b);
}

/** The ellipse of both, with the first one's core. */
function union(a: Patch, b: Patch): Patch {
  const share = b.area / (a.area + b.area + 1);
  const [x, y] = [b.x - a.x, b.y - a.y];
  const mixed = (own: number, other: number, apart: number): number =>
    own + share * (other - own + (1 - share) * apart);
  return {
    ...a,
    x: a.x + share * x,
    y: a.y + share * y,
    xx: mixed(a.xx, b.xx, x * x),
    xy: mixed(a.xy, b.xy, x * y),
    yy: mixed(a.yy, b.yy, y * y),
  };
}

/** Joins the parts of one print, such as the halves of a rolled one, the most overlapping first. */
function joined(survey: Survey, patches: Patch[]): Patch[] {
  const pairs = patches.flatMap((b, i) => patches.slice(0, i).map((a) => ({ a, b, span: overlap(a, b) })));
  const [most] = pairs.filter(({ span }) => span > OVERLAP).sort((one, other) => other.span - one.span);
  if (!most) return patches;
  const left = patches.flatMap((patch) => (patch === most.b ? [] : patch === most.a ? union(patch, most.b) : patch));
  return joined(survey, claimCells(survey, left));
}

function cutOut(capture: SurveyedCapture, patches: Patch[], tip: Patch, grey: number): Finger {
  const { rows, cellSize, ppi, ppiSource } = capture;
  const [left, top, right, bottom] = tip.bounds;
  const [from, to] = [
    capture.locate(left - MARGIN, top - MARGIN),
    capture.locate(right + 1 + MARGIN, bottom + 1 + MARGIN),
  ];
  const [x, y] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
  const box = {
    x,
    y,
    width: Math.min(rows.width, Math.ceil(to.x)) - x,
    height: Math.min(rows.height, Math.ceil(to.y)) - y,
  };
  const origin = capture.locate(0.5, 0.5);
  const place = [(x - origin.x) / cellSize, (y - origin.y) / cellSize, 1 / cellSize];
  return { ...withoutNeighbours(part(rows, box), patches, patches.indexOf(tip), place, grey), ppi, ppiSource, box };
}

/** The grey of what lies beside the pad. */
export function platenGrey({ survey }: SurveyedCapture): number {
  const total = survey.sum(Plane.Grey) - survey.sum(Plane.Grey, Plane.Pad);
  return Math.min(255, total / (survey.columns * survey.rows - survey.sum(Plane.Pad) + 1));
}

export function isJointLike({ circling, straightness }: Patch): boolean {
  return circling < CORE && straightness > STRAIGHT;
}

/** In a `slap` the fingers are known to be plain and to point up. Otherwise one finger, rolled or not, gives nothing. */
export function findFingertips(capture: SurveyedCapture, slap = false): Fingertips | undefined {
  if (!slap && isPlainlyOne(capture)) return;
  const { survey } = capture;
  const seeds = seedsOf(survey).map((seed) => ({ ...seed, xx: SEED_VARIANCE, xy: 0, yy: SEED_VARIANCE }));
  if (!slap && seeds.length < 2) return;
  const patches = slap ? grown(survey, seeds) : joined(survey, grown(survey, seeds));

  const isLying = ({ xx, yy }: Patch): boolean => xx > yy;
  const total = (term: (patch: Patch) => number): number =>
    sum(patches.map((patch) => (isLying(patch) ? 0 : patch.area * term(patch))));
  const turn = atan2(-2 * total(({ xy }) => xy), UPRIGHT_PULL + total(({ xx, yy }) => yy - xx)) / 2;
  const across = (a: Patch, b: Patch): number => (a.x - b.x) * cos(turn) + (a.y - b.y) * sin(turn);
  const least = Math.max(LEAST_AREA, ...patches.map(({ area }) => (slap ? 0 : LEAST_SHARE * area)));
  const large = patches.filter(({ area }) => area >= least);
  const tips = large.filter((patch, i) =>
    large.every((other, k) => {
      const inLine = Math.abs(across(patch, other)) < IN_LINE;
      if (slap) return !(inLine && other.y < patch.y && other.area > LEAST_SHARE * patch.area);
      // A print that lies across the image is rolled, or is turned, and its joint may be anywhere.
      return k >= i || !(isLying(other) ? isJointLike(patch) : inLine && patch.circling < CORE);
    }),
  );
  if (!slap && tips.length < 2) return;
  const grey = platenGrey(capture);
  return { tips: tips.sort(across), turn, cut: (tip) => cutOut(capture, patches, tip, grey) };
}
