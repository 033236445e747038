// The two colours of the projected squares, as this camera shows them on this skin.

/** Pixels between the two of a pair: wider than a blurred edge, and no wider than the smallest square. */
const GAP = 8;
/** Every so many pixels are looked at, each way. */
const STEP = 3;
/** Levels. Noise changes a channel by less, and the edge of a square by more. */
const MIN_CHANGE = 10;

/** Green rises where blue falls only across an edge of the pattern: shading, ridges and glare move both the same way. */
function addEdge(one: usize, other: usize, sums: usize): void {
  const green = <i32>load<u8>(one, 1) - <i32>load<u8>(other, 1);
  const blue = <i32>load<u8>(one, 2) - <i32>load<u8>(other, 2);
  if (green * blue >= 0 || abs(green - blue) < 2 * MIN_CHANGE) return;
  // Squared, so that a few thousand edges outweigh the noise of a million pixels.
  const strength = <f64>(-green * blue);
  const weight = strength * strength;
  const greener = green > 0 ? one : other;
  const bluer = green > 0 ? other : one;
  store<f64>(sums, load<f64>(sums) + weight);
  store<f64>(sums, load<f64>(sums, 8) + weight * load<u8>(greener, 1), 8);
  store<f64>(sums, load<f64>(sums, 16) + weight * load<u8>(greener, 2), 16);
  store<f64>(sums, load<f64>(sums, 24) + weight * load<u8>(bluer, 1), 24);
  store<f64>(sums, load<f64>(sums, 32) + weight * load<u8>(bluer, 2), 32);
}

/**
 * Writes seven f64: the edges' total weight; the weighted sums of green and blue on their green side, and on their blue
 * side; the greatest difference between two channels of a pixel; and the standard deviation of the channels' mean.
 */
export function patternColours(rgba: usize, width: i32, height: i32, sums: usize): void {
  memory.fill(sums, 0, 40);
  let chroma = 0;
  let count: f64 = 0;
  let total: f64 = 0;
  let squares: f64 = 0;
  for (let y = 0; y < height - GAP; y += STEP) {
    for (let x = 0; x < width - GAP; x += STEP) {
      const at = rgba + 4 * (y * width + x);
      addEdge(at, at + 4 * GAP, sums);
      addEdge(at, at + 4 * GAP * width, sums);
      const red = <i32>load<u8>(at);
      const green = <i32>load<u8>(at, 1);
      const blue = <i32>load<u8>(at, 2);
      chroma = max(chroma, max(red, max(green, blue)) - min(red, min(green, blue)));
      const level = <f64>(red + green + blue);
      count++;
      total += level;
      squares += level * level;
    }
  }
  store<f64>(sums, chroma, 40);
  store<f64>(sums, sqrt(max(0, squares - (total * total) / count) / count) / 3, 48);
}
