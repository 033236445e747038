import * as v from 'valibot';
import { tanh } from '../math/exponential.ts';
import { finiteNumber, parse } from '../parse.ts';
import type { Classifier } from './classifier.ts';
import { dot, scalingSchema, standardised, vector } from './stored.ts';

/** A feed-forward network with one tan-sigmoid hidden layer and a linear output (Donida Labati et al., IV-A). */
export const network: Classifier = (stored, featureCount) => {
  const schema = v.object({
    scaling: scalingSchema(featureCount),
    hidden: v.array(v.object({ weights: vector(featureCount), bias: finiteNumber, output: finiteNumber })),
    bias: finiteNumber,
  });
  const { scaling, hidden, bias } = parse(schema, stored, 'invalid-model', "the model's classifier");
  return (features) => {
    const inputs = standardised(features, scaling);
    let output = bias;
    for (const unit of hidden) output += unit.output * tanh(unit.bias + dot(unit.weights, inputs));
    return { output };
  };
};
