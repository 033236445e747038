import type { Assessment } from '../assess/assessment.ts';
import type { Scorer } from '../assess/scorer.ts';
import type { Box, Image } from '../image/image.ts';

export interface ImageReport extends Assessment {
  width: number;
  height: number;
  /** The finger's position code, where a record gives one. */
  position?: number;
  /** For a slap, each finger from left to right. The slap itself is never accepted as one finger. */
  fingers?: (Assessment & { box: Box })[];
}

/** The assessment under a threshold above the scorer's own. */
function heldTo(minScore: number, assessment: Assessment): Assessment {
  if (assessment.score >= minScore) return assessment;
  return { ...assessment, accept: false, hints: assessment.hints.length > 0 ? assessment.hints : ['poor-quality'] };
}

/** An image's assessment, and that of each of its fingers where it has several. */
export function reportImage(
  scorer: Scorer,
  image: Image & { position?: number },
  { maps, minScore = 0 }: { maps?: boolean; minScore?: number } = {},
): ImageReport {
  const assess = (capture: Image): Assessment => heldTo(minScore, scorer.assess(capture, { maps }));
  const { width, height, position } = image;
  const report = { ...assess(image), width, height, position };
  if (!report.hints.includes('multiple-fingers')) return report;
  return { ...report, fingers: scorer.split(image).map((finger) => ({ ...assess(finger), box: finger.box })) };
}
