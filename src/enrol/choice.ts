/** Which of a finger's prints to keep. Agreement with the others sees what one image cannot, such as stretched skin. */
import type { Verdict } from '../assess/verdict.ts';
import { ln } from '../math/logarithm.ts';
import { sum } from '../math/statistics.ts';

/** Points of score for each unit of mean log likeness. On the benchmark, the misses are level from 90 to 180. */
export const AGREEMENT_WEIGHT = 120;
/** Added to a likeness before its logarithm: the matcher's scores below about this are all chance. */
const CHANCE = 10;

export interface Candidate {
  verdict: Pick<Verdict, 'score' | 'accept'>;
  /** The matcher's score against other prints. */
  likeness: ReadonlyMap<Candidate, number>;
}

/** The best of one finger's prints, and an accepted one if there is any. Of equals it is the first. */
export function bestOf<Print extends Candidate>(prints: Print[], weight: number = AGREEMENT_WEIGHT): Print | undefined {
  const merit = ({ verdict, likeness }: Print): number => {
    const others = prints.flatMap((other) => likeness.get(other) ?? []);
    return verdict.score + (weight * sum(others.map((score) => ln(CHANCE + score)))) / Math.max(1, others.length);
  };
  return prints.toSorted((a, b) => Number(b.verdict.accept) - Number(a.verdict.accept) || merit(b) - merit(a))[0];
}
