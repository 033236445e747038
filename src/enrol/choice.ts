/** Which of a finger's prints to keep. Agreement with the others sees what one image cannot, such as stretched skin. */
import { ln } from '../math/logarithm.ts';
import { sum } from '../math/statistics.ts';

/** Points of score for each unit of mean log likeness. */
export const AGREEMENT_WEIGHT = 60;
/** Added to a likeness before its logarithm: the matcher's scores below about this are all chance. */
const CHANCE = 10;

/** `likenesses` are the matcher's scores against the finger's other prints. */
export function meritOf(score: number, likenesses: number[], weight: number = AGREEMENT_WEIGHT): number {
  return score + (weight * sum(likenesses.map((likeness) => ln(CHANCE + likeness)))) / Math.max(1, likenesses.length);
}
