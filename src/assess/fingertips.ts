/** Finds the fingertips in an image of which nothing is known, and cuts any fingertip out. Lengths are in cells of 0.4 mm. */
import { type Patch, withoutNeighbours } from '../kernels/fingers.ts';
import { part } from '../kernels/frame.ts';
import { Plane, type Survey } from '../kernels/survey.ts';
import { median } from '../math/statistics.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';
import { type Evidence, logOdds } from './checks.ts';
import { type PairTest, pairEvidence, ROLLED_AREA, touch } from './patch-pairs.ts';
import { findPatches, ONE_FINGER, tipOdds } from './patches.ts';
import check from './two-fingers.json' with { type: 'json' };

/** One finger's core is usually within 3 mm of its middle column. */
const CORE_OFFSET = 8;
/** A patch with no more core than a joint's, and under this share of another's area, is a stain or a neighbour's edge. */
const SPECK = { core: 0.3, share: 0.3 };
/** Platen kept around each finger. */
const MARGIN = 3;
/** The platen is looked at every 2 mm. */
const PLATEN_STEP = 5;
/** In log odds, 7 to 1: what it takes to part a pad as large as a rolled print, since the check is fitted to no real one. */
const ROLLED_ODDS = 2;

export interface Fingertips {
  /** From left to right. One that was asked for and not found is undefined. */
  tips: (Patch | undefined)[];
  /** These, and all else that is on the platen. */
  patches: Patch[];
}

/** The two patches' shapes, and the pad and the ridges' strength on the faintest line between them. */
export function evidenceOfTwo(survey: Survey, a: Patch, b: Patch): Evidence {
  const [x, y] = [b.x - a.x, b.y - a.y];
  // A line is as long as a circle of the smaller patch's area is wide.
  const reach = Math.sqrt(Math.min(a.area, b.area) / Math.PI / (x * x + y * y));
  const faintest = (plane: Plane): number => survey.exports.faintestLine(plane, a.x, a.y, x, y, reach);
  return { ...pairEvidence(survey, a, b), pad: faintest(Plane.Pad), level: faintest(Plane.Level) };
}

/** The log odds that two patches are two fingers. `npm run enrolment fit` fits the check. */
export function oddsOfTwo(survey: Survey, a: Patch, b: Patch): number {
  return logOdds(check, evidenceOfTwo(survey, a, b));
}

export const areTwoFingers: PairTest = (survey, a, b) =>
  oddsOfTwo(survey, a, b) > (a.area + b.area > ROLLED_AREA && touch(a, b) ? ROLLED_ODDS : 0);

/** For an image that is said to be one rolled print, whose uneven ink parts it. */
export const areTwoApart: PairTest = (survey, a, b) => !touch(a, b) && areTwoFingers(survey, a, b);

/** Whether all the pad lies in one fingertip's room around the core. It spares nearly every single finger the search. */
export function isPlainlyOne({ survey, evidence }: SurveyedCapture): boolean {
  const { reaches } = survey.outline;
  const [width, height] = [reaches[0] + reaches[1], reaches[2] + reaches[3]];
  const compact =
    evidence.padArea <= width * height && Math.abs(survey.read('coreX') - survey.read('centreX')) < CORE_OFFSET;
  return compact && width <= Math.min(height, ONE_FINGER.width) && height <= ONE_FINGER.height;
}

/** Gives nothing for one finger, rolled or not, with its joints or without. */
export function findFingertips(capture: SurveyedCapture, areTwo: PairTest = areTwoFingers): Fingertips | undefined {
  if (isPlainlyOne(capture)) return;
  const { survey } = capture;
  const patches = findPatches(survey, areTwo);
  const tips: Patch[] = [];
  for (const patch of patches.sort((a, b) => tipOdds(b) - tipOdds(a) || a.y - b.y)) {
    const speck = patch.core < SPECK.core && patches.some(({ area }) => patch.area < SPECK.share * area);
    if (!speck && tips.every((tip) => areTwo(survey, tip, patch))) tips.push(patch);
  }
  // Fingers lie in a row, so three that all touch one another are the pieces of one print.
  const huddled = tips.length > 2 && tips.every((a, i) => tips.slice(0, i).every((b) => touch(a, b)));
  if (tips.length > 1 && !huddled) return { tips: tips.sort((a, b) => a.x - b.x), patches };
}

/** The grey beside the pad. A median is exact on a flat platen, where a step to another grey would pass for repeated rows. */
export function platenGrey({ survey }: SurveyedCapture): number {
  const pad = survey.cells(Plane.Pad, PLATEN_STEP);
  const greys = survey.cells(Plane.Grey, PLATEN_STEP).filter((_, i) => pad[i] === 0);
  return greys.length > 0 ? Math.round(median(greys)) : 255;
}

/** The pixels of each tip, with the platen's grey in place of its neighbours. */
export function cutOut(capture: SurveyedCapture, { tips, patches }: Fingertips): (Finger | undefined)[] {
  const { rows, cellSize, ppi, ppiSource } = capture;
  const grey = platenGrey(capture);
  const origin = capture.locate(0.5, 0.5);
  return tips.map((tip) => {
    if (!tip) return undefined;
    const [left, top, right, bottom] = tip.bounds;
    const from = capture.locate(left - MARGIN, top - MARGIN);
    const to = capture.locate(right + 1 + MARGIN, bottom + 1 + MARGIN);
    const [x, y] = [Math.max(0, Math.floor(from.x)), Math.max(0, Math.floor(from.y))];
    const [width, height] = [Math.min(rows.width, Math.ceil(to.x)) - x, Math.min(rows.height, Math.ceil(to.y)) - y];
    const box = { x, y, width, height };
    const place = [(x - origin.x) / cellSize, (y - origin.y) / cellSize, 1 / cellSize];
    return { ...withoutNeighbours(part(rows, box), patches, patches.indexOf(tip), place, grey), ppi, ppiSource, box };
  });
}
