/** How near a model that keeps a score's own scale comes to that score, on held-out images. */
import { columnQualities } from '../../../datasets/labels.ts';
import type { StoredSet } from '../../../datasets/stored-sets.ts';
import { percent } from '../../../display/figures.ts';
import { mean } from '../../../math/statistics.ts';
import type { Validation } from '../../../train/fit.ts';
import type { Recipe } from '../../../train/recipe.ts';

export interface GateFigures {
  gate: number;
  meanError: number;
  /** The share of images that both put on the same side of the gate. */
  agreement: number;
}

/** There are none where the recipe has no gate. */
export function gateFigures(
  { labels, options }: Recipe,
  sets: readonly StoredSet[],
  { scores }: Validation,
): GateFigures | undefined {
  const gate = options?.gate;
  if (labels.from !== 'scores' || typeof gate !== 'number') return undefined;
  const truths = sets.flatMap((set) => columnQualities(set, labels.column));
  return {
    gate,
    meanError: mean(truths.map((truth, i) => Math.abs(scores[i] - truth))),
    agreement: mean(truths.map((truth, i) => +(truth >= gate === scores[i] >= gate))),
  };
}

export function gateText({ gate, meanError, agreement }: GateFigures): string {
  return `off by ${meanError.toFixed(1)} points on average; agrees on "${gate} or more" for ${percent(agreement)}`;
}
