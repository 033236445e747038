/**
 * The colours of quality 0, 0.5 and 1, as red, green and blue. The ends are red and blue, which colour-blind readers
 * can tell apart, and all three are dark enough to be ink on a light platen.
 */
const RAMP = [
  [222, 52, 64],
  [232, 164, 28],
  [44, 126, 220],
];

export const RAMP_GRADIENT = `linear-gradient(to right, ${RAMP.map((colour) => `rgb(${colour})`).join()})`;

/** The red, green and blue of a quality from 0 to 1. */
export function qualityColour(quality: number): number[] {
  const step = quality < 0.5 ? 0 : 1;
  return RAMP[step].map((from, i) => Math.round(from + (RAMP[step + 1][i] - from) * (2 * quality - step)));
}

/** One RGBA pixel for each cell of a quality map, clear off the print. */
export function qualityPixels(quality: Float32Array, foreground: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(4 * quality.length);
  for (const [cell, value] of quality.entries())
    pixels.set([...qualityColour(value), 255 * foreground[cell]], 4 * cell);
  return pixels;
}
