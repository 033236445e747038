// Orientation certainty (Xie et al. 2010, equations 2 to 4).
import { sumI32 } from '../lanes';
import { QUADRANTS_BYTES } from '../layouts';

/** Writes an f64 for each block of `quadrantSums`: 1 - λb/λa, or 0 where the block is flat. */
export function orientationCertainty(blocks: usize, count: i32, certainties: usize): void {
  for (let i = 0; i < count; i++) {
    const block = blocks + QUADRANTS_BYTES * i;
    // 1024 squares of at most 1020² each fit an i32.
    const xx = <f64>sumI32(v128.load(block));
    const yy = <f64>sumI32(v128.load(block, 16));
    const xy = <f64>sumI32(v128.load(block, 32));
    const gap = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
    store<f64>(certainties + 8 * i, gap > 0 ? min(1, (2 * gap) / (xx + yy + gap)) : 0);
  }
}
