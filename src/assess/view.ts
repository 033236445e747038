import { measureRidges, type RidgeMeasures } from '../features/ridge-measures.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import type { Frame } from '../kernels/frame.ts';
import { Survey } from '../kernels/survey.ts';
import { logOdds } from './checks.ts';
import { type PrintEvidence, printEvidence } from './evidence.ts';
import type { Fitted } from './fitted.ts';

/** Cells, about 1 mm². With less of the mask than this there is nothing for the check of a print to weigh. */
export const LEAST_PAD = 6;

/**
 * An image no larger than a small sensor's or a swipe's has no room for a scene, and shows the mask too little to tell
 * straight ridges from stripes. There the mask leans toward a print by these log odds, and leaves it to the check of a
 * print, which counts the ridges' endings.
 */
const SMALL_PRIOR = 5;
/** In log odds. To tell a small sensor's finger that it is not there does more harm than to give a pattern a low score. */
const SMALL_DOUBT = 2;
const SMALL_PIXELS = 56_000;
/** The smallest benchmark frame, which holds a whole fingertip. From here on the mask does not lean. */
const ROOMY_PIXELS = 76_800;

/** What an image shows when it is taken to have one resolution. */
export interface View {
  readonly ppi: number;
  readonly survey: Survey;
  readonly measures: RidgeMeasures;
  readonly evidence: PrintEvidence;
  /** The log odds that it holds a finger's ridges at all. */
  readonly printOdds: number;
  readonly holdsPrint: boolean;
  /** Whether those odds are over even, and the ridges are neither too fine nor too wide for their period to be measured. */
  readonly inScale: boolean;
}

/** `frame` is the image resampled from `ppi` to 500. */
export function viewOf(frame: Frame, ppi: number, { mask, checks }: Fitted): View {
  const pixels = (frame.width * frame.height * ppi * ppi) / (WORKING_PPI * WORKING_PPI);
  const smallness = Math.max(0, Math.min(1, (ROOMY_PIXELS - pixels) / (ROOMY_PIXELS - SMALL_PIXELS)));
  const survey = new Survey(frame, mask, SMALL_PRIOR * smallness);
  const measures = measureRidges(survey);
  const evidence = printEvidence(survey, measures);
  const printOdds = evidence.padArea >= LEAST_PAD ? logOdds(checks.print, evidence, measures) : -Infinity;
  const inScale = printOdds > 0 && logOdds(checks['out-of-scale'], evidence, measures) <= 0;
  const holdsPrint = printOdds > -SMALL_DOUBT * smallness;
  return { ppi, survey, measures, evidence, printOdds, holdsPrint, inScale };
}
