/**
 * Which of a finger's prints to keep. Agreement with the others sees what one image cannot, such as stretched skin. It is
 * counted in paired minutiae, on which other matchers depend too. The match score also weighs what tells fingers apart.
 */
import type { Verdict } from '../assess/verdict.ts';
import { ln } from '../math/logarithm.ts';
import { sum } from '../math/statistics.ts';
import type { Likeness } from './likeness.ts';

/** Points of score for each unit of the mean log of paired minutiae. On the benchmark, 60 to 180 do about as well. */
export const AGREEMENT_WEIGHT = 120;

export interface Candidate {
  verdict: Pick<Verdict, 'score' | 'accept'>;
  likeness: ReadonlyMap<Candidate, Pick<Likeness, 'paired'>>;
}

/** The best of one finger's prints, and an accepted one if there is any. Of equals it is the first. */
export function bestOf<Print extends Candidate>(prints: Print[], weight: number = AGREEMENT_WEIGHT): Print | undefined {
  const merit = ({ verdict, likeness }: Print): number => {
    const others = prints.flatMap((other) => likeness.get(other) ?? []);
    return verdict.score + (weight * sum(others.map(({ paired }) => ln(1 + paired)))) / Math.max(1, others.length);
  };
  return prints.toSorted((a, b) => Number(b.verdict.accept) - Number(a.verdict.accept) || merit(b) - merit(a))[0];
}
