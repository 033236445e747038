import * as v from 'valibot';
import { TARGETS } from '../../classifiers/stored.ts';
import { classesOf } from '../../evaluate/confusion.ts';
import { createRandom, normal, type Random, shuffled } from '../../math/random.ts';
import { parse } from '../../parse.ts';
import { targetScale } from '../trained-model.ts';
import type { Trainer } from '../trainer.ts';
import { standardise } from './scaling.ts';

const BATCH_ROWS = 32;
/** Adam's decay rates and its guard against dividing by 0 (Kingma and Ba 2015). */
const [MOMENTUM, SQUARE_MOMENTUM, EPSILON] = [0.9, 0.999, 1e-8];
/** Few rows make few batches, so they get more epochs, up to this many steps. */
const MIN_STEPS = 1500;
const DEFAULT_EPOCHS = 30;
/** Inputs have a spread of 1, so a further decimal would not show in a score. */
const STORED_DECIMALS = 4;

const count = (max: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max));

const optionsSchema = v.strictObject({
  hidden: v.optional(count(1000), 45),
  epochs: v.optional(count(100_000)),
  /** The first step size. It falls in a straight line to 0. */
  rate: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(1)), 0.01),
  /** The weight of half the squared weights, against half the squared errors of all rows. */
  decay: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)), 3),
  /** Whether each class counts alike, however rare. */
  balance: v.optional(v.boolean(), false),
});

/** All weights in one array: for each hidden unit its input weights, bias and output weight, then the output's bias. */
class Weights {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  readonly #activations: Float64Array;
  readonly #inputs: number;

  constructor(inputs: number, hidden: number, random: Random) {
    const stride = inputs + 2;
    this.#inputs = inputs;
    this.#activations = new Float64Array(hidden);
    this.values = Float64Array.from({ length: hidden * stride + 1 }, (_, i) => {
      const fanIn = i % stride === inputs + 1 ? hidden : inputs;
      return (0.5 * normal(random)) / Math.sqrt(fanIn);
    });
    this.gradient = new Float64Array(this.values.length);
  }

  /** Back-propagation: adds the gradient of `weight * (output - target)^2 / 2` for one row. */
  propagate(row: Float64Array, target: number, weight: number): void {
    const { values, gradient } = this;
    const [inputs, activations] = [this.#inputs, this.#activations];
    let output = values[values.length - 1];
    for (let unit = 0, at = 0; unit < activations.length; unit++, at += inputs + 2) {
      let sum = values[at + inputs];
      for (let i = 0; i < inputs; i++) sum += values[at + i] * row[i];
      activations[unit] = Math.tanh(sum);
      output += values[at + inputs + 1] * activations[unit];
    }
    const error = weight * (output - target);
    gradient[values.length - 1] += error;
    for (let unit = 0, at = 0; unit < activations.length; unit++, at += inputs + 2) {
      const delta = error * values[at + inputs + 1] * (1 - activations[unit] ** 2);
      for (let i = 0; i < inputs; i++) gradient[at + i] += delta * row[i];
      gradient[at + inputs] += delta;
      gradient[at + inputs + 1] += error * activations[unit];
    }
  }

  stored(): { hidden: object[]; bias: number } {
    const inputs = this.#inputs;
    const values = Array.from(this.values, (value) => Number(value.toFixed(STORED_DECIMALS)) || 0);
    const hidden = Array.from(this.#activations, (_, unit) => {
      const own = values.slice(unit * (inputs + 2), (unit + 1) * (inputs + 2));
      return { weights: own.slice(0, inputs), bias: own[inputs], output: own[inputs + 1] };
    });
    return { hidden, bias: values[values.length - 1] };
  }
}

/** A function that moves the weights one Adam step down their gradient, and clears it. */
function adam({ values, gradient }: Weights, decay: number): (rate: number) => void {
  const [means, squares] = [new Float64Array(values.length), new Float64Array(values.length)];
  let step = 0;
  return (rate) => {
    step++;
    const size = (rate * Math.sqrt(1 - SQUARE_MOMENTUM ** step)) / (1 - MOMENTUM ** step);
    for (let i = 0; i < values.length; i++) {
      const slope = gradient[i] + decay * values[i];
      means[i] += (1 - MOMENTUM) * (slope - means[i]);
      squares[i] += (1 - SQUARE_MOMENTUM) * (slope * slope - squares[i]);
      values[i] -= (size * means[i]) / (Math.sqrt(squares[i]) + EPSILON);
    }
    gradient.fill(0);
  };
}

/** Fits the `network` classifier to each class's target by least squares. */
export const trainNetwork: Trainer = ({ rows, labels }, seed, options) => {
  const { hidden, rate, decay, balance, ...given } = parse(optionsSchema, options, 'invalid-option', 'the options');
  const { scaling, inputs } = standardise(rows);
  const classes = classesOf(labels);
  const sizes = classes.map((grade) => labels.filter((label) => label === grade).length);
  const shares = labels.map((label) => (balance ? labels.length / classes.length / sizes[classes.indexOf(label)] : 1));
  const random = createRandom(seed);
  const weights = new Weights(rows[0].length, hidden, random);
  const descend = adam(weights, decay / rows.length);
  const batches = Math.ceil(rows.length / BATCH_ROWS);
  const epochs = given.epochs ?? Math.max(DEFAULT_EPOCHS, Math.ceil(MIN_STEPS / batches));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled([...rows.keys()], random);
    for (let batch = 0; batch < batches; batch++) {
      for (let i = batch; i < order.length; i += batches) {
        const row = order[i];
        weights.propagate(inputs[row], TARGETS[labels[row]], (shares[row] * batches) / rows.length);
      }
      descend(rate * (1 - (epoch + batch / batches) / epochs));
    }
  }
  return { classifier: { type: 'network', scaling, ...weights.stored() }, ...targetScale(classes), chosen: { epochs } };
};
