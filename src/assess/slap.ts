/** From an image to its fingers, each cut out, named where a position allows, and judged by itself. */
import type { Box } from '../image/image.ts';
import { fingersAt, isPalm, mirrored, type Positioned } from '../image/positions.ts';
import { Plane } from '../kernels/survey.ts';
import type { Model } from '../models/model.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';
import {
  areTwoApart,
  areTwoFingers,
  cutOut,
  type Fingertips,
  findFingertips,
  oddsOfTwo,
  platenGrey,
} from './fingertips.ts';
import { type Naming, nameFingers } from './hand.ts';
import type { Hint } from './hints.ts';
import { type PairTest, ROLLED_AREA, touch } from './patch-pairs.ts';
import { findPatches, tipOdds } from './patches.ts';
import { CUT, MOVES } from './placement.ts';
import { judgeFinger, refusal, unscored, type Verdict } from './verdict.ts';

/** In cells: 15 cm², a quarter more than a large rolled thumb. */
const MAX_FINGER_AREA = 9000;
/** A patch that is left over is a finger too many if it has a clear core, and this share of the smallest named one's area. */
const EXTRA = { core: 1, share: 0.8 };
/** A stain differs from the platen by a share of what the prints do: by much if it is flooded, and by little if dry. */
const STAIN_SHARES = [0.5, 0.15];
/** Stains bring strays with them, so a hand with one more finger may fit worse by this much. */
const STAIN_MISFIT = 10;
/** A misfit is a sum of squared standard deviations, and so twice a logarithm of odds. */
const MISFIT_PER_ODDS = 2;
/** The other hand must fit better by this much, and by a share of its shape's misfit above the usual: one like neither tells little. */
const WRONG_HAND = { least: 1.5, share: 0.5, usual: 9 };
/** A fingertip is 1.4 times as long as wide. So half of one has under these proportions, for a cut at each side. */
const HALF_LEFT = [0.4, 0.4, 0.85, 0.85];

/** What an image holds, before any finger is judged. */
export interface Contents {
  /** What rules out the whole image. */
  fault?: Verdict;
  /** From left to right, where there are several or should be. One that was asked for but not found has no image. */
  fingers?: { finger?: number; image?: Finger }[];
  /** The hand's turn from upright, clockwise, in radians. */
  turn?: number;
}

/** A slap's fingers point up, so patches within 27 degrees of one above the other are one finger, parted by a crease or a blot. */
const areTwoAbreast: PairTest = (survey, a, b) =>
  2 * Math.abs(a.x - b.x) > Math.abs(a.y - b.y) && areTwoFingers(survey, a, b);

function sureTips({ tips }: Naming): number {
  return tips.filter((tip) => tip && tipOdds(tip) > 0).length;
}

/** Names a slap's fingertips. Where one is lacking, a stain in its place is that finger, smeared or very dry. */
function handOf(capture: SurveyedCapture, asked: readonly number[], absent: readonly number[]): Contents {
  const { survey } = capture;
  const middle = (capture.rows.width / 2 - capture.locate(0, 0).x) / capture.cellSize;
  const read = (tipSized: boolean): Fingertips & Naming => {
    const patches = findPatches(survey, areTwoAbreast, tipSized);
    return { patches, ...nameFingers(patches, asked, absent, middle) };
  };
  // The halves of a broad finger can pass for two. Where neighbours look like one, the hand is read with them joined too.
  const search = (): Fingertips & Naming => {
    const apart = read(true);
    const odds = apart.tips.map((b, i) => {
      const a = apart.tips[i - 1];
      return a && b && touch(a, b) ? oddsOfTwo(survey, a, b) : 0;
    });
    const doubt = -MISFIT_PER_ODDS * Math.min(...odds);
    const joined = doubt > 0 ? read(false) : apart;
    return joined.misfit < apart.misfit + doubt ? joined : apart;
  };
  const isDue = (finger: number): boolean => !absent.includes(finger);
  let hand = search();
  const [platen, print] = [platenGrey(capture), survey.meanOver(Plane.Pad)(Plane.Grey)];
  for (const share of STAIN_SHARES) {
    const count = sureTips(hand);
    if (count === 0 || count >= asked.filter(isDue).length) break;
    survey.exports.addStains(platen, platen + share * (print - platen));
    const stained = search();
    if (sureTips(stained) > count && stained.misfit < hand.misfit + STAIN_MISFIT) hand = stained;
  }
  const { tips, patches, strays, misfit, turn } = hand;
  const smallest = Math.min(...tips.map((tip, i) => tip?.area ?? (isDue(asked[i]) ? 0 : Infinity)));
  const extra = smallest > 0 && strays.some(({ area, core }) => core > EXTRA.core && area > EXTRA.share * smallest);
  const other = nameFingers(patches, mirrored(asked), absent, middle);
  const margin = Math.max(WRONG_HAND.least, WRONG_HAND.share * (other.shape - WRONG_HAND.usual));
  const wrongHand = misfit - other.misfit > margin && 2 * tips.filter(Boolean).length > asked.length;
  const fault = extra ? unscored('extra-finger') : wrongHand ? unscored('wrong-hand') : undefined;
  const fingers = cutOut(capture, hand).map((image, i) => ({ finger: asked[i], image }));
  return { fault, fingers: fingers.filter(({ finger }) => isDue(finger)), turn };
}

export function contentsOf(capture: SurveyedCapture, { position, absent = [] }: Positioned): Contents {
  if (isPalm(position)) return { fault: unscored('palm') };
  const asked = fingersAt(position);
  const fault = refusal(capture);
  if (asked.length > 1) {
    const hand = handOf(capture, asked, absent);
    const found = hand.fingers?.filter(({ image }) => image) ?? [];
    // These two checks know single fingers, so where there are several each is asked by itself.
    const single = fault?.hints.length === 1 && ['no-finger', 'broken-frame'].includes(fault.hints[0]);
    return !fault || (single && found.length > 1) ? hand : { ...hand, fault };
  }
  const rolled = asked.length === 1 && capture.evidence.padArea > ROLLED_AREA;
  const found = capture.holdsPrint ? findFingertips(capture, rolled ? areTwoApart : areTwoFingers) : undefined;
  if (!found && (fault || capture.measures.area <= MAX_FINGER_AREA)) return { fault };
  return {
    fault: fault ?? unscored('multiple-fingers'),
    fingers: found && cutOut(capture, found).map((image) => ({ image })),
  };
}

/** The verdict on a finger that was cut out at `box`. Only the edges of the whole image, of `size`, call for a move. */
export function judgeCutOut(
  capture: SurveyedCapture,
  { x, y, width, height }: Box,
  size: { width: number; height: number },
  model: Model,
  minScore: number,
): Verdict {
  // The whole image showed a finger here, so with no ridges it is a spoiled one.
  const verdict = capture.holdsPrint ? (refusal(capture) ?? judgeFinger(capture, model, minScore)) : unscored();
  const gaps = [x, size.width - x - width, y, size.height - y - height];
  const { edges, reaches } = capture.survey.outline;
  const span = (side: number): number => reaches[side] + reaches[side ^ 1];
  const cuts = [0, 1, 2, 3].filter((side) => gaps[side] === 0 && edges[side] >= CUT);
  if (cuts.some((side) => span(side) < HALF_LEFT[side] * span(side ^ 2))) {
    verdict.score = Math.min(verdict.score, Math.floor(model.file.minScore / 2));
    [verdict.grade, verdict.accept] = ['bad', verdict.accept && verdict.score >= minScore];
  }
  const hints: Hint[] = [...cuts.map((side) => MOVES[side]), ...verdict.hints.filter((hint) => !MOVES.includes(hint))];
  return { ...verdict, hints: verdict.accept || hints.length > 0 ? hints : ['poor-quality'] };
}

/** The worst of some fingers' verdicts. With no finger to ask for, whatever was given is one too many. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  const rank = ({ score, accept }: Verdict): number => 2 * score + Number(accept);
  return [...verdicts].sort((a, b) => rank(a) - rank(b))[0] ?? unscored('extra-finger');
}
