// All that the verdict needs of a picture's colours: skin is red between its ridges, and paper and platens are not.
import { TINT_SIDE } from '../layouts';

/** Pixels along a diagonal among which the lightest is taken: enough to reach a valley from any ridge at 500 ppi. */
const RUN = 8;

function greenOrBlue(pixel: usize): i32 {
  return <i32>max(load<u8>(pixel, 1), load<u8>(pixel, 2));
}

/**
 * Writes a byte for each of TINT_SIDE x TINT_SIDE places: by how many 255ths the red of the lightest pixel there
 * exceeds its green and blue. Returns whether any is above 0.
 */
export function sampleTints(rgba: usize, width: i32, height: i32, tints: usize): bool {
  const diagonal = 4 * (width + 1);
  let any = 0;
  for (let place = 0; place < TINT_SIDE * TINT_SIDE; place++) {
    const x = ((2 * (place % TINT_SIDE) + 1) * width) / (2 * TINT_SIDE);
    const y = ((2 * (place / TINT_SIDE) + 1) * height) / (2 * TINT_SIDE);
    const start = rgba + 4 * (y * width + x);
    // A pixel's lightness with its step below, so that finding the lightest takes no branch.
    let lightest = 0;
    for (let step = min(RUN, min(width - x, height - y)) - 1; step >= 0; step--) {
      const pixel = start + step * diagonal;
      lightest = max(lightest, RUN * (<i32>load<u8>(pixel) + greenOrBlue(pixel)) + step);
    }
    const pixel = start + (lightest % RUN) * diagonal;
    const red = <i32>load<u8>(pixel);
    const excess = red - greenOrBlue(pixel);
    const tint = excess > 0 ? (excess * <i32>load<u8>(pixel, 3)) / red : 0;
    store<u8>(tints + place, tint);
    any |= tint;
  }
  return any != 0;
}
