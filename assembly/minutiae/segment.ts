// Where the print is: the cells with strong gradients that agree on a direction.
import { alloc } from '../memory';
import { CELL_BYTES, length, smoothField } from './field';

/** The weakest gradient of a print, as a share of this image's typical one. Residue on the platen is fainter. */
const MIN_RELATIVE_GRADIENT: f32 = 0.2;
/** The weakest gradient of any print, in greys a pixel. */
const MIN_GRADIENT: f32 = 0.5;
/** Low, because dry prints break into dots: a bound that keeps out noise loses their minutiae too. */
const MIN_COHERENCE: f32 = 0.1;
/** Smoothing passes of the vote that fills holes, such as cores, and drops specks. */
const VOTE_PASSES: i32 = 4;

function isMasked(mask: usize, offset: usize): bool {
  return !mask || isPrint(mask + offset);
}

/**
 * A field whose lane 0 is the share of the cells nearby that look like ridges. The print is where that is over half.
 * Only cells inside `mask` count, unless it is 0, as the second paper has it.
 */
export function printField(gradients: usize, columns: i32, rows: i32, mask: usize): usize {
  const bytes = CELL_BYTES * columns * rows;
  const near = smoothField(gradients, columns, rows, 1);
  // Weighted by the coherent part of the gradient, so that an empty platen of any size does not count.
  let weights: f32 = 1e-6;
  let sum: f32 = 0;
  for (let cell = near; cell < near + bytes; cell += CELL_BYTES) {
    const weight = isMasked(mask, cell - near) ? length(v128.load(cell)) : 0;
    weights += weight;
    sum += weight * load<f32>(cell, 8);
  }
  const weakest = max(MIN_GRADIENT, (MIN_RELATIVE_GRADIENT * sum) / weights);
  const votes = alloc(bytes);
  for (let at = 0; at < bytes; at += CELL_BYTES) {
    const gradient = load<f32>(near + at, 8);
    const coherence = length(v128.load(near + at)) / (gradient + weakest / 8);
    const ridged = isMasked(mask, at) && gradient > weakest && coherence > MIN_COHERENCE;
    v128.store(votes + at, f32x4(ridged ? 1 : 0, coherence, 0, 0));
  }
  return smoothField(votes, columns, rows, VOTE_PASSES);
}

export function isPrint(cell: usize): bool {
  return load<f32>(cell) > 0.5;
}
