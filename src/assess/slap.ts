/** From an image to its fingers, each cut out, named where a position allows, and judged by itself. */
import type { Box } from '../image/image.ts';
import { fingersAt, isPalm, type Positioned } from '../image/positions.ts';
import type { Model } from '../models/model.ts';
import type { Finger } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';
import { findFingertips } from './fingertips.ts';
import { nameFingers } from './hand.ts';
import type { Hint } from './hints.ts';
import { CUT, MOVES } from './placement.ts';
import { judgeFinger, refusal, unscored, type Verdict } from './verdict.ts';

/** In cells: 15 cm², a quarter more than a large rolled thumb. */
const MAX_FINGER_AREA = 9000;
/** A fingertip that is left over is one too many if it has this share of the smallest named one's area. */
const EXTRA_SHARE = 0.8;

/** What an image holds, before any finger is judged. */
export interface Contents {
  /** What rules out the whole image. */
  fault?: Verdict;
  /** From left to right, where there are several or should be. One that was asked for but not found has no image. */
  fingers?: { finger?: number; image?: Finger }[];
  /** The hand's turn from upright, clockwise, in radians. */
  turn?: number;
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
  if (found) {
    const middle = (capture.rows.width / 2 - capture.locate(0, 0).x) / capture.cellSize;
    const { named, wrongHand } = nameFingers(found, asked, absent, middle);
    const least = EXTRA_SHARE * Math.min(...named.map((tip) => tip?.area ?? Infinity));
    if (found.tips.length > asked.length && found.tips.some((tip) => !named.includes(tip) && tip.area > least)) {
      fault ??= unscored('extra-finger');
    }
    if (wrongHand) fault ??= unscored('wrong-hand');
    images.push(...named.map((tip) => tip && found.cut(tip)));
  }
  const fingers = asked.map((finger, i) => ({ finger, image: images[i] }));
  return { fault, fingers: fingers.filter(({ finger }) => !absent.includes(finger)), turn: found?.turn };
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
  const hints: Hint[] = [
    ...MOVES.filter((_, side) => gaps[side] === 0 && capture.survey.outline.edges[side] >= CUT),
    ...verdict.hints.filter((hint) => !MOVES.includes(hint)),
  ];
  return { ...verdict, hints: verdict.accept || hints.length > 0 ? hints : ['poor-quality'] };
}

/** The worst of some fingers' verdicts. With no finger to ask for, whatever was given is one too many. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  const rank = ({ score, accept }: Verdict): number => 2 * score + Number(accept);
  return [...verdicts].sort((a, b) => rank(a) - rank(b))[0] ?? unscored('extra-finger');
}
