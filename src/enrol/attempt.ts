/** What an enrolment keeps of one capture: its fingers, cut out, judged and described. */
import { SurveyedCapture } from '../assess/capture.ts';
import { logOdds } from '../assess/checks.ts';
import type { Scorer } from '../assess/scorer.ts';
import { contentsOf, judgeCutOut } from '../assess/slap.ts';
import { isEmpty, judgeFinger, unscored, type Verdict } from '../assess/verdict.ts';
import type { Box, Image } from '../image/image.ts';
import { fingersAt, type Positioned } from '../image/positions.ts';
import { readFrame } from '../kernels/frame.ts';
import type { Kernels } from '../kernels/kernels.ts';
import type { Described, Likeness } from './likeness.ts';
import { templateOf } from './template.ts';

export interface Attempt {
  position: number;
  /** Among its position's attempts, from 0. */
  number: number;
  /** What rules out the whole capture. */
  fault?: Verdict;
  /** The fingers that were asked for and not found. */
  missing: number[];
  /** The hand's turn from upright, clockwise, in radians. */
  turn: number;
  prints: Print[];
}

/** One finger in one attempt. */
export interface Print extends Described {
  attempt: Attempt;
  finger: number;
  /** By itself, whatever the other prints show. */
  verdict: Verdict;
  /** Whether it surely shows the finger's middle, and so shares skin with any other print of that finger that does. */
  central: boolean;
  /** Its place in a slap. */
  box?: Box;
  /** To each other print that is held. */
  likeness: Map<Print, Likeness>;
}

/**
 * In log odds of the check `misplaced`: 1 to 7. On the benchmark's tuning half it spares two in three of the cut prints
 * that would be accused, and at -3 a tenth of the wrong fingers would go uncaught.
 */
const CENTRAL_ODDS = -2;

export function isCentral({ fitted, evidence, measures }: SurveyedCapture): boolean {
  return logOdds(fitted.checks.misplaced, evidence, measures) < CENTRAL_ODDS;
}

/** The shape of a hand can mislead, so its prints are kept in case the other hand clears them. */
export function looksLikeOtherHand({ fault }: Attempt): boolean {
  return fault?.hints[0] === 'wrong-hand';
}

/** The same survey gives each finger's verdict and its template. */
export function examine(
  kernels: Kernels,
  { model, minScore }: Pick<Scorer, 'model' | 'minScore'>,
  image: Image,
  stated: Required<Positioned>,
  number: number,
): Attempt {
  return kernels.scoped(() => {
    const whole = new SurveyedCapture(kernels, image);
    const { fault, fingers = [], turn = 0 } = contentsOf(whole, stated);
    const attempt: Attempt = { position: stated.position, number, fault, missing: [], turn, prints: [] };
    const keep = (capture: SurveyedCapture, finger: number, verdict: Verdict, box?: Box): void => {
      const pixels = { ...readFrame(capture.rows), ppi: whole.ppi, ppiSource: whole.ppiSource };
      attempt.prints.push({
        attempt,
        finger,
        verdict,
        central: isCentral(capture),
        image: pixels,
        box,
        template: templateOf(capture),
        likeness: new Map(),
      });
    };
    const asked = fingersAt(stated.position);
    if (fault && isEmpty(fault)) attempt.missing = asked.filter((finger) => !stated.absent.includes(finger));
    if (fault && !looksLikeOtherHand(attempt)) return attempt;
    if (asked.length === 1) keep(whole, asked[0], judgeFinger(whole, model, minScore));
    for (const { finger = 0, image: cut } of fingers) {
      if (!cut) attempt.missing.push(finger);
      else
        kernels.scoped(() => {
          const capture = new SurveyedCapture(kernels, { ...cut, ppiSource: 'caller' });
          keep(capture, finger, judgeCutOut(capture, cut.box, whole.rows, model, minScore), cut.box);
        });
    }
    return attempt;
  });
}

/** The verdict on a finger of which an attempt has no print. */
export function withoutPrint({ fault, missing, position }: Attempt, finger: number): Verdict {
  return fault && !(missing.includes(finger) && fingersAt(position).length > 1) ? fault : unscored('missing-finger');
}
