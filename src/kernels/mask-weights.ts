import { MASK_WEIGHT_BITS } from '../../assembly/layouts.ts';

/** A stored weight has this many bits after the point. The last rounds of the fit get used to it. */
export const STORED_WEIGHT_BITS = 5;

/** The weights of the mask's network as the kernels take them, from those stored. */
export function maskWeights(stored: readonly number[]): Int16Array {
  return Int16Array.from(stored, (weight) => weight << (MASK_WEIGHT_BITS - STORED_WEIGHT_BITS));
}
