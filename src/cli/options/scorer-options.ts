import { createScorer, type Scorer } from '../../index.ts';
import type { Options, Values } from '../command.ts';
import { numberOption } from './arguments.ts';
import { MODEL_OPTION, readModel } from './model-option.ts';

export const SCORER_OPTIONS = {
  model: MODEL_OPTION,
  'min-score': { type: 'string', value: 'N', help: "The lowest score to accept (default: the model's)" },
} as const satisfies Options;

/** The scorer that `SCORER_OPTIONS` ask for, in a command that has one thread. */
export async function scorerOption(values: Values<typeof SCORER_OPTIONS>): Promise<Scorer> {
  return createScorer({
    model: values.model === undefined ? undefined : await readModel(values.model),
    minScore: numberOption('min-score', values['min-score'], { min: 0, max: 100 }),
  });
}
