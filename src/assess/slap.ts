/** From an image to its fingers, each cut out, named where a position allows, and judged by itself. */
import type { Box } from '../image/image.ts';
import { fingersAt, isPalm, type Positioned } from '../image/positions.ts';
import { Plane } from '../kernels/survey.ts';
import type { Model } from '../models/model.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';
import { type Fingertips, findFingertips, isJointLike, platenGrey } from './fingertips.ts';
import { type Naming, nameFingers } from './hand.ts';
import type { Hint } from './hints.ts';
import { CUT, MOVES } from './placement.ts';
import { judgeFinger, refusal, unscored, type Verdict } from './verdict.ts';

/** In cells: 15 cm², a quarter more than a large rolled thumb. */
const MAX_FINGER_AREA = 9000;
/** A fingertip that is left over is one too many if it has this share of the smallest named one's area. */
const EXTRA_SHARE = 0.8;
/** A stain differs from the platen by at least this share of what the prints do. */
const STAIN_SHARE = 0.5;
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

/** Names a slap's fingertips. Where one is lacking, a stain in its place is that finger, smeared. */
function handOf(
  capture: SurveyedCapture,
  found: Fingertips,
  asked: readonly number[],
  absent: readonly number[],
): Fingertips & Naming {
  const { survey } = capture;
  const middle = (capture.rows.width / 2 - capture.locate(0, 0).x) / capture.cellSize;
  const hand = { ...found, ...nameFingers(found, asked, absent, middle) };
  if (asked.every((finger, i) => hand.named[i] || absent.includes(finger))) return hand;
  const platen = platenGrey(capture);
  survey.exports.addStains(platen, platen + STAIN_SHARE * (survey.meanOver(Plane.Pad)(Plane.Grey) - platen));
  const stained = findFingertips(capture, true) as Fingertips;
  const second = { ...stained, ...nameFingers(stained, asked, absent, middle) };
  return second.misfit < hand.misfit && second.named.filter(Boolean).length > hand.named.filter(Boolean).length
    ? second
    : hand;
}

export function contentsOf(capture: SurveyedCapture, { position, absent = [] }: Positioned): Contents {
  const asked = fingersAt(position);
  const slap = asked.length > 1;
  let fault = isPalm(position) ? unscored('palm') : refusal(capture);
  const found = capture.holdsPrint && !isPalm(position) ? findFingertips(capture, slap) : undefined;
  if (!slap) {
    if (fault || !(found || capture.measures.area > MAX_FINGER_AREA)) return { fault };
    return { fault: unscored('multiple-fingers'), fingers: found?.tips.map((tip) => ({ image: found.cut(tip) })) };
  }
  const images: (Finger | undefined)[] = [];
  const hand = found && handOf(capture, found, asked, absent);
  if (hand) {
    const { named, wrongHand, tips, cut } = hand;
    const least = EXTRA_SHARE * Math.min(...named.map((tip) => tip?.area ?? Infinity));
    if (
      tips.length > asked.length &&
      tips.some((tip) => !named.includes(tip) && !isJointLike(tip) && tip.area > least)
    ) {
      fault ??= unscored('extra-finger');
    }
    if (wrongHand) fault ??= unscored('wrong-hand');
    images.push(...named.map((tip) => tip && cut(tip)));
  }
  const fingers = asked.map((finger, i) => ({ finger, image: images[i] }));
  return { fault, fingers: fingers.filter(({ finger }) => !absent.includes(finger)), turn: hand?.turn };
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
