import type { Assessment } from '../assess/assessment.ts';
import type { AssessOptions, Scorer } from '../assess/scorer.ts';
import type { Image } from '../image/image.ts';
import type { Positioned } from '../image/positions.ts';

export interface ImageReport extends Assessment {
  width: number;
  height: number;
  /** The position code, where a record or the caller gives one. */
  position?: number;
}

/** The assessment under a threshold above the scorer's own. */
function heldTo<Held extends Assessment>(minScore: number, assessment: Held): Held {
  if (assessment.score >= minScore) return assessment;
  return { ...assessment, accept: false, hints: assessment.hints.length > 0 ? assessment.hints : ['poor-quality'] };
}

/** An image's assessment, with its size and position. */
export function reportImage(
  scorer: Scorer,
  image: Image & Positioned,
  { minScore = 0, ...options }: AssessOptions & { minScore?: number } = {},
): ImageReport {
  const { width, height } = image;
  const { fingers, ...whole } = heldTo(minScore, scorer.assess(image, options));
  const report = { ...whole, width, height, position: options.position ?? image.position };
  return fingers ? { ...report, fingers: fingers.map((finger) => heldTo(minScore, finger)) } : report;
}
