import type { Grade, Prediction } from '../../../classifiers/classifier.ts';
import { TARGETS } from '../../../classifiers/stored.ts';
import { ascending, quantile } from '../../../math/statistics.ts';
import { rounded } from '../../trained-model.ts';
import type { Trained } from '../../trainer.ts';

/** Each class has its own scores, so that a score means the same in every model. */
const SCORES: Record<Grade, [lowest: number, highest: number]> = { bad: [0, 24], medium: [25, 69], good: [70, 100] };
/** Points of the scale inside a class. */
const KNOTS = 10;
/** A class's outputs stay this far below the next class's unless its margins add up to thousands. */
const CLEARANCE = 1e-4;

/** Spreads each class's training outputs evenly over its scores. Whatever is not `bad` is accepted. */
export function classScale(predictions: readonly Prediction[]): Omit<Trained, 'classifier'> {
  const scale = (['bad', 'medium', 'good'] as const).flatMap((grade) => {
    const [lowest, highest] = SCORES[grade];
    const [from, to] = [TARGETS[grade], TARGETS[grade] + 1 - CLEARANCE];
    const outputs = ascending(
      predictions.flatMap((prediction) => (prediction.grade === grade ? prediction.output : [])),
    );
    const knots = Array.from({ length: outputs.length && KNOTS }, (_, i) => {
      const share = (i + 1) / (KNOTS + 1);
      return [quantile(outputs, share), lowest + share * (highest - lowest)].map(rounded);
    }).filter(([output], i, all) => output > (all[i - 1]?.[0] ?? from) && output < to);
    return [[from, lowest], ...knots, [to, highest]];
  });
  return { scale, grades: { medium: SCORES.medium[0], good: SCORES.good[0] }, minScore: SCORES.medium[0] };
}
