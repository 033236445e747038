// All that the verdict needs of a picture's colours: skin is red between its ridges, and paper and platens are not.
import { TINT_SIDE } from '../layouts';

/** Pixels along a diagonal among which the lightest is taken: enough to reach a valley from any ridge at 500 ppi. */
const RUN = 8;

/**
 * Writes a byte for each of TINT_SIDE x TINT_SIDE places: by how many 255ths the red of the lightest pixel there
 * exceeds its green and blue. Returns whether any is above 0.
 */
export function sampleTints(rgba: usize, width: i32, height: i32, tints: usize): bool {
  let any = 0;
  for (let place = 0; place < TINT_SIDE * TINT_SIDE; place++) {
    const x = ((2 * (place % TINT_SIDE) + 1) * width) / (2 * TINT_SIDE);
    const y = ((2 * (place / TINT_SIDE) + 1) * height) / (2 * TINT_SIDE);
    let lightest = -1;
    let tint = 0;
    for (let step = min(RUN, min(width - x, height - y)) - 1; step >= 0; step--) {
      const pixel = rgba + 4 * ((y + step) * width + x + step);
      const red = <i32>load<u8>(pixel);
      const rest = <i32>max(load<u8>(pixel, 1), load<u8>(pixel, 2));
      if (red + rest <= lightest) continue;
      lightest = red + rest;
      tint = red > rest ? ((red - rest) * <i32>load<u8>(pixel, 3)) / red : 0;
    }
    store<u8>(tints + place, tint);
    any |= tint;
  }
  return any != 0;
}
