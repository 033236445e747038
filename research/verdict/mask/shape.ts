import {
  HEAD_PAD,
  HEAD_PRINT,
  MASK_CHANNELS,
  MASK_HEADS,
  MASK_LEVELS,
  MASK_WEIGHT_BITS,
} from '../../../assembly/layouts.ts';

export interface Layer {
  /** The place of its first bias among the weights. */
  start: number;
  inputs: number;
  outputs: number;
}

const sizes = [
  [MASK_CHANNELS, MASK_CHANNELS],
  ...Array.from({ length: 2 * MASK_LEVELS - 3 }, () => [2 * MASK_CHANNELS, MASK_CHANNELS]),
  [2 * MASK_CHANNELS, MASK_HEADS],
];
const countBefore = (layer: number): number =>
  sizes.slice(0, layer).reduce((count, [inputs, outputs]) => count + (1 + inputs) * outputs, 0);

/** The layers of assembly/mask/network.ts, in the order of their weights. */
export const LAYERS: Layer[] = sizes.map(([inputs, outputs], i) => ({ start: countBefore(i), inputs, outputs }));
export const WEIGHT_COUNT: number = countBefore(sizes.length);

export function weightAt({ start, outputs }: Layer, input: number, output: number): number {
  return start + outputs + (input & ~1) * outputs + 2 * output + (input & 1);
}

/** The kernels' weights, with the log odds of a print raised everywhere. */
export function leaning(weights: Int16Array, logOdds: number): Int16Array {
  const result = weights.slice();
  for (const head of [HEAD_PRINT, HEAD_PAD])
    result[LAYERS[LAYERS.length - 1].start + head] += logOdds << MASK_WEIGHT_BITS;
  return result;
}
