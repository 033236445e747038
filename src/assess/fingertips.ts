/**
 * Finds the fingertips in an image. Each peak of the pad that stands apart from the others grows into an ellipse, a
 * "patch", and a patch that is no lower joint is a fingertip. Lengths are in cells of 0.4 mm.
 */
import { CORE_WEIGHT, FULL_DEPTH } from '../../assembly/fingers/layout.ts';
import { claimCells, findPeaks, type Patch, type Peak, withoutNeighbours } from '../kernels/fingers.ts';
import { part } from '../kernels/frame.ts';
import { Plane } from '../kernels/survey.ts';
import { atan2, cos, sin } from '../math/angles.ts';
import { sum } from '../math/statistics.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';

/** 18 by 26 mm. Two fingers side by side need more, upright or lying. */
const ONE_FINGER = { width: 46, height: 64 };
/** The middles of two fingers are at least 10 mm apart, and the two cores of a whorl are nearer. */
const SPACING = 25;
/** Two patches are apart if the pad between them narrows to this share of the thinner. */
const NECK = 0.7;
/** Ridges that circle a place this well have a core there. */
const CORE = 0.17;
/** Two hands with all their joints. It keeps an image that is all peaks from taking long. */
const MAX_PATCHES = 30;
/** Enough for a circle to grow to the length of a fingertip. */
const ROUNDS = 4;
/** The ridges of a lower joint are straighter than this, and even an arch's are not. */
const STRAIGHT = 0.7;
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
  return width <= ONE_FINGER.width && height <= ONE_FINGER.height && evidence.padArea <= width * height;
}

/** The peaks that stand apart: by a neck, by a core in each or, where nothing is rolled, by lying side by side. */
function seedsOf({ survey }: SurveyedCapture, slap: boolean): Peak[] {
  const { peaks, neck } = findPeaks(survey);
  const merit = ({ depth, circling }: Peak): number => Math.min(depth, FULL_DEPTH) + CORE_WEIGHT * circling;
  const apart = (a: Peak, b: Peak): boolean => {
    const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    if (x * x + y * y < SPACING * SPACING) return false;
    return (slap && x > y) || Math.min(a.circling, b.circling) > CORE || neck(a, b) < NECK * Math.min(a.depth, b.depth);
  };
  const seeds: Peak[] = [];
  for (const peak of peaks.sort((a, b) => merit(b) - merit(a))) {
    if (seeds.length < MAX_PATCHES && seeds.every((seed) => apart(seed, peak))) seeds.push(peak);
  }
  return seeds;
}

function cutOut(capture: SurveyedCapture, patches: Patch[], tip: Patch, grey: number): Finger {
  const { rows, cellSize, ppi, ppiSource } = capture;
  const [left, top, right, bottom] = tip.bounds;
  const [from, to] = [capture.locate(left - MARGIN, top - MARGIN), capture.locate(right + 1 + MARGIN, bottom + 1 + MARGIN)];
  const [x, y] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
  const box = { x, y, width: Math.min(rows.width, Math.ceil(to.x)) - x, height: Math.min(rows.height, Math.ceil(to.y)) - y };
  const origin = capture.locate(0.5, 0.5);
  const place = [(x - origin.x) / cellSize, (y - origin.y) / cellSize, 1 / cellSize];
  return { ...withoutNeighbours(part(rows, box), patches, patches.indexOf(tip), place, grey), ppi, ppiSource, box };
}

/** In a `slap` the fingers are known to be plain and to point up. Otherwise one finger, rolled or not, gives nothing. */
export function findFingertips(capture: SurveyedCapture, slap = false): Fingertips | undefined {
  if (!slap && isPlainlyOne(capture)) return;
  const { survey, evidence } = capture;
  const seeds = seedsOf(capture, slap);
  if (!slap && seeds.length < 2) return;
  let patches = seeds.map(({ x, y }) => ({ x, y, xx: SPACING, xy: 0, yy: SPACING })) as Patch[];
  for (let round = 0; round < ROUNDS; round++) patches = claimCells(survey, patches);

  globalThis.DBG = { seeds, patches };
  const total = (term: (patch: Patch) => number): number => sum(patches.map((patch) => (slap && patch.xx > patch.yy ? 0 : patch.area * term(patch))));
  const turn = atan2(-2 * total(({ xy }) => xy), UPRIGHT_PULL + total(({ xx, yy }) => yy - xx)) / 2;
  const [cosine, sine] = [cos(turn), sin(turn)];
  const across = (a: Patch, b: Patch): number => (a.x - b.x) * cosine + (a.y - b.y) * sine;
  const largest = Math.max(...patches.map(({ area }) => area));
  const isLarge = ({ area }: Patch): boolean => area >= Math.max(LEAST_AREA, slap ? 0 : LEAST_SHARE * largest);
  const tips = patches.filter((patch, i) => {
    const { circling } = seeds[i];
    const follows = (other: Patch, k: number): boolean =>
      other.area > LEAST_SHARE * patch.area && isLarge(other) && Math.abs(across(patch, other)) < IN_LINE && (slap ? other.y < patch.y : circling < CORE && k < i);
    return isLarge(patch) && !(circling < CORE && patch.straightness > STRAIGHT) && !patches.some(follows);
  });
  if (!slap && tips.length < 2) return;
  const platen = survey.sum(Plane.Grey) - survey.sum(Plane.Grey, Plane.Pad);
  const grey = Math.min(255, platen / (survey.columns * survey.rows - evidence.padArea + 1));
  return { tips: tips.sort(across), turn, cut: (tip) => cutOut(capture, patches, tip, grey) };
}
