// A small U-Net: each level sees cells twice as wide as the last, and what it finds flows back down.
import { MASK_CHANNELS, MASK_LEVELS } from '../layouts';
import { CELL_BYTES, decide, Gather, gather, header, mix } from './layers';

/** A layer's biases, and its weights for one map and for two. */
const FIRST_LAYER_BYTES = CELL_BYTES * (1 + MASK_CHANNELS);
const LAYER_BYTES = CELL_BYTES * (1 + 2 * MASK_CHANNELS);

/** What the levels above `map` make of it, on its own cells. Each has a layer for the way up and one for the way down. */
function context(map: usize, level: i32, weights: usize): usize {
  const columns = header(map).columns;
  const rows = header(map).rows;
  const pooled = gather(map, Gather.Pool, (columns + 1) >> 1, (rows + 1) >> 1);
  let found = mix(pooled, gather(pooled, Gather.Around, (columns + 1) >> 1, (rows + 1) >> 1), weights);
  if (level + 1 < MASK_LEVELS) {
    found = mix(found, context(found, level + 1, weights + 2 * LAYER_BYTES), weights + LAYER_BYTES);
  }
  return gather(found, Gather.Spread, columns, rows);
}

/** From the cues' map to that of the heads. */
export function runNetwork(cues: usize, weights: usize): usize {
  const local = mix(cues, 0, weights);
  const upper = weights + FIRST_LAYER_BYTES;
  return decide(local, context(local, 1, upper), upper + (2 * MASK_LEVELS - 3) * LAYER_BYTES);
}
