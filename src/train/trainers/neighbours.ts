import * as v from 'valibot';
import { classesOf } from '../../evaluate/confusion.ts';
import { parse } from '../../parse.ts';
import { rounded, targetScale } from '../trained-model.ts';
import type { Trainer } from '../trainer.ts';
import { standardise } from './scaling.ts';

const optionsSchema = v.strictObject({ k: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 5) });

/** The model is the training rows themselves. */
export const trainNeighbours: Trainer = ({ rows, labels }, _seed, options) => {
  const { k } = parse(optionsSchema, options, 'invalid-option', 'the options');
  const { scaling, inputs } = standardise(rows);
  const examples = inputs.map((row, i) => ({ grade: labels[i], row: Array.from(row, rounded) }));
  return { classifier: { type: 'neighbours', scaling, k, examples }, ...targetScale(classesOf(labels)) };
};
