import type { Grade } from '../classifiers/classifier.ts';
import { sum } from '../math/statistics.ts';

export const GRADES: readonly Grade[] = ['good', 'medium', 'bad'];

export interface Confusion {
  /** The true classes, best first. */
  readonly classes: Grade[];
  /** `counts[true class][predicted class]`. */
  readonly counts: number[][];
  readonly accuracy: number;
  /** For each class, the share of it that was found. */
  readonly recall: number[];
  /** The accuracy of always answering the commonest class. */
  readonly baseline: number;
}

/** The classes that occur in `labels`, best first. */
export function classesOf(labels: readonly Grade[]): Grade[] {
  return GRADES.filter((grade) => labels.includes(grade));
}

/** With two true classes, the third grade counts as its neighbour: `medium` as `good`, and the others as `medium`. */
export function confusion(labels: readonly Grade[], predicted: readonly Grade[]): Confusion {
  const classes = classesOf(labels);
  const counts = classes.map(() => classes.map(() => 0));
  labels.forEach((label, i) => {
    const column = classes.indexOf(classes.includes(predicted[i]) ? predicted[i] : 'medium');
    counts[classes.indexOf(label)][Math.max(0, column)]++;
  });
  const sizes = counts.map(sum);
  return {
    classes,
    counts,
    accuracy: sum(counts.map((row, i) => row[i])) / labels.length,
    recall: counts.map((row, i) => row[i] / sizes[i]),
    baseline: Math.max(...sizes) / labels.length,
  };
}
