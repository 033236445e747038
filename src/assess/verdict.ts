/** From one capture to its verdict: the gross faults, then the model's score, then the advice. */
import { type Model, rate } from '../models/model.ts';
import type { Assessment } from './assessment.ts';
import type { SurveyedCapture } from './capture.ts';
import { type CheckName, type Evidence, logOdds } from './checks.ts';
import { colourEvidence } from './evidence.ts';
import type { Hint } from './hints.ts';
import { isSmall, moveFromCut, movesToMiddle, outgrowsSensor } from './placement.ts';

export type Verdict = Pick<Assessment, 'score' | 'grade' | 'accept' | 'hints'>;

/** Below this, fine ridges have under three pixels to a period and are lost. */
const LEAST_PPI = 200;
// The ridges' root mean square, in greys. A usual print has 36, and the faintest of the benchmark captures 6.6.
/** Only the grease that a finger leaves is fainter than this. */
const GHOST_CONTRAST = 5;
/** Under this a finger cannot be told from its ghost. It takes in 3 of 1,000 benchmark captures. */
const DOUBTFUL_CONTRAST = 8;
/** The faintest twentieth of those captures are under this. */
const LOW_CONTRAST = 14;
/** In log odds past a check's own threshold. A good capture gets advice only for a fault that is this plain. */
const PLAIN_FAULT = 3;
/** With no print to go by, a picture is a photograph if this share of it is as red as the palest skin, in 255ths. */
const SKIN_SHARE = 0.1;
const SKIN_TINT = 25;

export function unscored(...hints: Hint[]): Verdict {
  return { score: 0, grade: 'bad', accept: false, hints };
}

function odds(capture: SurveyedCapture, name: CheckName, evidence: Evidence = capture.evidence): number {
  return logOdds(capture.fitted.checks[name], evidence, capture.measures);
}

function fires(capture: SurveyedCapture, name: CheckName, evidence?: Evidence): boolean {
  return odds(capture, name, evidence) > 0;
}

/** The verdict on an image that is no capture of skin on a sensor, whether of one finger or of several. */
export function refusal(capture: SurveyedCapture): Verdict | undefined {
  const { tints } = capture.rows;
  if (capture.ppi < LEAST_PPI) return unscored('low-resolution');
  if (!capture.holdsPrint) {
    const skin = tints && tints.filter((tint) => tint >= SKIN_TINT).length >= SKIN_SHARE * tints.length;
    return skin ? unscored('no-finger', 'photograph') : unscored('no-finger');
  }
  if (tints && fires(capture, 'photograph', colourEvidence(capture, tints))) return unscored('photograph');
  if (capture.measures.contrast < GHOST_CONTRAST && !fires(capture, 'blurred'))
    return unscored('residue', 'low-contrast');
  if (fires(capture, 'broken-frame', capture.rowEvidence)) return unscored('broken-frame');
}

/** Whether a verdict is that of a platen with no finger on it, clean or not. */
export function isEmpty({ score, hints }: Verdict): boolean {
  return score === 0 && (hints[0] === 'no-finger' || (hints[0] === 'residue' && hints[1] === 'low-contrast'));
}

/** The faults of the skin and the sensor whose log odds are over `least`. Blur and coarseness look like dry or wet skin, and so come first. */
function textureHints(capture: SurveyedCapture, least = 0): Hint[] {
  const [dry, wet] = [odds(capture, 'too-dry'), odds(capture, 'too-wet')];
  const [blur, coarseness] = [odds(capture, 'blurred'), odds(capture, 'coarse', capture.rowEvidence)];
  const hints: Hint[] = [];
  if (blur > least) hints.push('blurred');
  if (coarseness > least) hints.push('coarse');
  if (blur <= 0 && Math.max(dry, wet) > Math.max(least, coarseness)) hints.push(dry > wet ? 'too-dry' : 'too-wet');
  if (least === 0 && capture.measures.contrast < LOW_CONTRAST) hints.push('low-contrast');
  if (odds(capture, 'residue') > least) hints.push('residue');
  return hints;
}

/** The hints that the evidence supports, the most useful first. */
function advice(capture: SurveyedCapture, misplaced: boolean): Hint[] {
  if (outgrowsSensor(capture)) return textureHints(capture);
  const hints = movesToMiddle(capture);
  const small = isSmall(capture);
  if (misplaced && hints.length === 0) {
    const cause = !small && fires(capture, 'lower-joint') ? 'lower-joint' : moveFromCut(capture);
    if (cause) hints.push(cause);
  }
  if (small) hints.push('too-small');
  // Skin that is too dry or wet to show a core looks misplaced too, so a vague hint comes last.
  const vague: Hint[] = misplaced && hints.length === 0 ? ['off-centre'] : [];
  return [...hints, ...textureHints(capture), ...vague];
}

/** The verdict on a capture of one finger that has no refusal. */
export function judgeFinger(capture: SurveyedCapture, model: Model, minScore: number): Verdict {
  let { score, grade } = rate(model, model.extractor.extract(capture));
  const misplacement = outgrowsSensor(capture) ? 0 : Math.max(odds(capture, 'misplaced'), odds(capture, 'lower-joint'));
  if (misplacement > 0 || capture.measures.contrast < DOUBTFUL_CONTRAST) {
    // The surer the check, the lower the score, so that captures ruled out still rank among themselves.
    const ceiling = Math.max(0, Math.ceil(model.file.minScore) - 1) / (1 + Math.max(0, misplacement) / 4);
    [score, grade] = [Math.min(score, Math.floor(ceiling)), 'bad'];
  }
  const accept = score >= minScore;
  const hints = accept && grade === 'good' ? textureHints(capture, PLAIN_FAULT) : advice(capture, misplacement > 0);
  if (!accept && hints.length === 0) hints.push('poor-quality');
  return { score, grade, accept, hints };
}
