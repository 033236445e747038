// The threshold search of Xie et al. 2010, equation 5.
import type { Grade } from '../../classifiers/classifier.ts';
import { RidgescoreError } from '../../error.ts';
import { classesOf } from '../../evaluate/confusion.ts';
import { CERTAINTY_STEPS, certaintyHistogram, PAPER_THRESHOLDS } from '../../features/xie.ts';
import { mean } from '../../math/statistics.ts';
import type { ParameterSearch } from '../trainer.ts';

/** Histograms that cross fewer than three times leave a threshold free. This pull puts it near the paper's. */
const TIE_BREAK = 1e-9;

/**
 * The three thresholds that maximise the sum over the four ranges of |good share - bad share|. Each histogram holds the
 * shares of the blocks in equal steps from 0 to 1.
 */
export function bestThresholds(good: readonly number[], bad: readonly number[]): number[] {
  const steps = good.length;
  const lead = [0];
  for (let i = 0; i < steps; i++) lead.push(lead[i] + good[i] - bad[i]);
  const area = (from: number, to: number): number => Math.abs(lead[to] - lead[from]);
  const drift = (edge: number, i: number): number => TIE_BREAK * Math.abs(edge / steps - PAPER_THRESHOLDS[i]);
  let best = { contrast: -1, edges: [0, 0, 0] };
  for (let a = 1; a < steps; a++) {
    for (let b = a + 1; b < steps; b++) {
      for (let c = b + 1; c < steps; c++) {
        const contrast =
          area(0, a) + area(a, b) + area(b, c) + area(c, steps) - drift(a, 0) - drift(b, 1) - drift(c, 2);
        if (contrast > best.contrast) best = { contrast, edges: [a, b, c] };
      }
    }
  }
  return best.edges.map((edge) => edge / steps);
}

/** Sets the best class among the labels against the worst. */
export const searchThresholds: ParameterSearch = async ({ extractor, labels, measure }) => {
  if (!('thresholds' in extractor.parameters)) {
    throw new RidgescoreError(
      'invalid-option',
      `expected the feature set xie2010 for the search, but got "${extractor.set}"`,
    );
  }
  const rows = await measure(certaintyHistogram({ crop: extractor.parameters.crop }));
  const histogramOf = (grade: Grade): number[] => {
    const members = rows.filter((_, i) => labels[i] === grade);
    return Array.from({ length: CERTAINTY_STEPS }, (_, step) => mean(members.map((row) => row[step])));
  };
  const classes = classesOf(labels);
  return { thresholds: bestThresholds(histogramOf(classes[0]), histogramOf(classes[classes.length - 1])) };
};
