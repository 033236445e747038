/** Fits the mask's network by Adam. The kernels work out the gradient, through the same integer layers that score. */
import { MASK_CHANNELS, MASK_HEADER_BYTES, MASK_VALUE_BITS, MASK_WEIGHT_BITS } from '../../../assembly/layouts.ts';
import { compile } from '../../../scripts/build/compile.ts';
import { instantiateKernels } from '../../../src/kernels/kernels.ts';
import { STORED_WEIGHT_BITS } from '../../../src/kernels/mask-weights.ts';
import { createRandom, normal, type Random, shuffled } from '../../../src/math/random.ts';
import { createAdam } from '../adam.ts';
import type { Example } from './examples.ts';
import { LAYERS, WEIGHT_COUNT, weightAt } from './shape.ts';

/** Scenes in a step, and steps in all. */
const BATCH = 8;
const STEPS = 100_000;
/** The first step's size. It falls in a straight line to 0. */
const RATE = 0.006;
/** For this last share of the steps the weights are rounded as they will be stored. */
const ROUNDED_SHARE = 0.15;
/** A batch's gradient is cut to this many times the usual length, so that one odd scene does not undo the fit. */
const CLIP = 2;

/** Each round goes through every scene, and this many times more through this share that were the hardest in the last. */
const HARD_REPEATS = 3;
const HARD_SHARE = 0.1;

/** An example in the kernels' memory. */
interface Lesson {
  cues: number;
  labels: number;
  /** Its latest error, and the most that there could be. With no bound it is never among the hardest. */
  error: number;
  most: number;
}

function nextRound(lessons: readonly Lesson[], random: Random): Lesson[] {
  const ranked = lessons.toSorted((a, b) => b.error / b.most - a.error / a.most);
  const hard = ranked.slice(0, HARD_SHARE * lessons.length).filter(({ error }) => error > 0);
  return shuffled(lessons.concat(...Array.from({ length: HARD_REPEATS }, () => hard)), random);
}

interface Learner {
  learn(cues: number, labels: number, weights: number, gradient: number): number;
}

function meanCues(examples: readonly Example[]): number[] {
  const totals = new Array<number>(MASK_CHANNELS).fill(0);
  let cells = 0;
  for (const { cues } of examples.filter((_, i) => i % 10 === 0)) {
    const values = new Int16Array(cues.slice(MASK_HEADER_BYTES).buffer);
    for (let i = 0; i < values.length; i++) totals[i % MASK_CHANNELS] += values[i];
    cells += values.length / MASK_CHANNELS;
  }
  return totals.map((total) => total / cells / 2 ** MASK_VALUE_BITS);
}

/** The weights as they are stored. */
export async function fitMask(examples: readonly Example[], seed: number): Promise<number[]> {
  const kernels = await instantiateKernels(
    (await compile('assembly/mask/learn.ts')).get('.wasm') as Uint8Array<ArrayBuffer>,
  );
  const { learn } = kernels.exports as unknown as Learner;
  const lessons = examples.map(
    ({ cues, labels, haunted }): Lesson => ({
      cues: kernels.copyIn(cues),
      labels: kernels.copyIn(labels),
      error: 0,
      most: haunted ? Infinity : labels.reduce((sum, label) => sum + Math.abs(label), 1),
    }),
  );
  const [weightsAt, gradientAt] = [kernels.alloc(2 * WEIGHT_COUNT), kernels.alloc(4 * WEIGHT_COUNT)];
  const random = createRandom(seed);
  const weights = new Float64Array(WEIGHT_COUNT);
  for (const { start, inputs, outputs } of LAYERS) {
    for (let i = outputs; i < (1 + inputs) * outputs; i++) weights[start + i] = normal(random) / Math.sqrt(inputs);
  }
  // The first layer is fitted to cues less their means, which its biases then take up.
  const means = meanCues(examples);
  const eachFirstWeight = (job: (at: number, output: number, mean: number) => void): void => {
    for (let output = 0; output < MASK_CHANNELS; output++) {
      for (const [input, mean] of means.entries()) job(weightAt(LAYERS[0], input, output), output, mean);
    }
  };
  const rounded = (bits: number): Float64Array => {
    const round = (weight: number): number => Math.round(weight * 2 ** bits);
    const result = weights.map(round);
    eachFirstWeight((at, output, mean) => (result[output] -= mean * result[at]));
    for (let output = 0; output < MASK_CHANNELS; output++) result[output] = Math.round(result[output]);
    return result;
  };
  const step = createAdam(weights);
  let [queue, usual, error]: [Lesson[], number, number] = [[], Infinity, 0];
  for (let done = 0; done < STEPS; done++) {
    const bits = done < (1 - ROUNDED_SHARE) * STEPS ? MASK_WEIGHT_BITS : STORED_WEIGHT_BITS;
    const unit = 2 ** (MASK_WEIGHT_BITS - bits);
    kernels.view(Int16Array, weightsAt, WEIGHT_COUNT).set(rounded(bits).map((weight) => weight * unit));
    kernels.view(Float32Array, gradientAt, WEIGHT_COUNT).fill(0);
    if (queue.length < BATCH) queue = nextRound(lessons, random);
    for (const lesson of queue.splice(-BATCH)) {
      lesson.error = learn(lesson.cues, lesson.labels, weightsAt, gradientAt);
      error += lesson.error;
    }
    const gradient = kernels.view(Float32Array, gradientAt, WEIGHT_COUNT);
    eachFirstWeight((at, output, mean) => (gradient[at] -= mean * gradient[output]));
    let squares = 0;
    for (let i = 0; i < WEIGHT_COUNT; i++) squares += gradient[i] * gradient[i];
    const length = Math.min(Math.sqrt(squares), CLIP * usual);
    usual = done === 0 ? length : 0.99 * usual + 0.01 * length;
    for (let i = 0; i < WEIGHT_COUNT; i++) gradient[i] *= length / Math.sqrt(squares);
    step(gradient, RATE * (1 - done / STEPS));
    if ((done + 1) % (STEPS / 10) > 0) continue;
    console.error(`step ${done + 1}: error ${(error / BATCH / (STEPS / 10)).toFixed(0)} a scene`);
    error = 0;
  }
  return Array.from(rounded(STORED_WEIGHT_BITS), (weight) => weight + 0);
}
