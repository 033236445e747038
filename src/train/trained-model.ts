import { CLASSIFIERS } from '../classifiers/all.ts';
import type { Grade } from '../classifiers/classifier.ts';
import { TARGETS } from '../classifiers/stored.ts';
import type { Extractor } from '../features/feature-set.ts';
import { ascending, quantile } from '../math/statistics.ts';
import { named, scaled } from '../models/model.ts';
import { MODEL_FORMAT, type ModelFile, parseModelFile } from '../models/model-file.ts';
import type { Recipe } from './recipe.ts';
import type { Trained, TrainingData } from './trainer.ts';

/** A point every 5 scores follows the outputs' distribution closely and keeps the file small. */
const SCALE_STEPS = 20;
/** Enough that rounding moves no score, and half the bytes of a full double. */
const STORED_DIGITS = 6;

/** A weight as a model file should store it. */
export function rounded(value: number): number {
  return Number(value.toPrecision(STORED_DIGITS));
}

/** The scale on which a score is the percentage of training images with a lower output. */
export function percentileScale(outputs: readonly number[]): number[][] {
  const sorted = ascending(outputs);
  const points = Array.from({ length: SCALE_STEPS + 1 }, (_, i) => [
    rounded(quantile(sorted, i / SCALE_STEPS)),
    (100 * i) / SCALE_STEPS,
  ]).filter(([output], i, all) => i === 0 || output > all[i - 1][0]);
  const [last] = points[points.length - 1];
  if (points.length === 1) points.push([last + 1 + Math.abs(last), 100]);
  points[points.length - 1][1] = 100;
  return points;
}

/** The scale of an output that aims at the classes' targets, with the grades parted halfway between those. */
export function targetScale(classes: readonly Grade[]): Pick<ModelFile, 'scale' | 'grades'> {
  const scale = [
    [TARGETS.bad, 0],
    [TARGETS.good, 100],
  ];
  return { scale, grades: { medium: classes.includes('medium') ? 25 : 50, good: 75 } };
}

/** The cuts that give each grade to as many training images as have it for a label. */
function gradeCuts(scores: number[], labels: readonly Grade[]): ModelFile['grades'] {
  const share = (grade: Grade): number => labels.filter((label) => label === grade).length / labels.length;
  const [bad, medium] = [share('bad'), share('medium')];
  const sorted = ascending(scores);
  // With no medium label, the upper half of the sufficient images is good.
  const belowGood = medium > 0 ? bad + medium : (1 + bad) / 2;
  return { medium: Math.round(quantile(sorted, bad)), good: Math.round(quantile(sorted, belowGood)) };
}

/** A trainer's result as a whole model. By default it accepts what it does not grade `bad`. */
export function trainedModel(
  trained: Trained,
  from: { recipe: Recipe; extractor: Extractor; data: TrainingData; provenance?: Record<string, unknown> },
): ModelFile {
  const { extractor, data } = from;
  const { name, version, description, ...recipe } = from.recipe;
  const { classifier, chosen } = trained;
  const predict = named(CLASSIFIERS, classifier.type, 'classifier')(classifier, extractor.names.length);
  const predictions = data.rows.map((row) => predict(row));
  const outputs = predictions.map(({ output }) => output);
  const scale = trained.scale ?? percentileScale(outputs);
  const scores = outputs.map((output) => scaled(scale, output));
  const classes = predictions.map(({ grade }, i) => grade ?? data.labels[i]);
  const grades = trained.grades ?? gradeCuts(scores, classes);
  return parseModelFile({
    format: MODEL_FORMAT,
    name,
    version,
    description,
    features: { set: extractor.set, parameters: extractor.parameters },
    classifier,
    scale,
    grades,
    minScore: trained.minScore ?? grades.medium,
    provenance: { recipe, images: data.rows.length, ...(chosen && { chosen }), ...from.provenance },
  });
}
