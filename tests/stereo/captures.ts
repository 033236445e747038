import { distancesOf } from '../../research/rig/distances.ts';
import { quantiles } from '../../src/math/statistics.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { simulateCapture } from '../../synth/rig/capture.ts';

export const print = synthesizePrint({ seed: 3 });

/** A plain capture, but for what `options` change. */
export function captureOf(options = {}) {
  return simulateCapture(print, { finger: 1, seed: 1, square: 1, blur: 0.8, noise: 2, gamma: 1, ...options });
}

/** The median distance from the true surface, and the 99th percentile. */
export function errorsOf(cloud, capture) {
  return quantiles(distancesOf(cloud, capture), 0.5, 0.99);
}

/** The picture with each pixel's red, green and blue changed. */
export function recoloured({ data, width, height }, change) {
  const changed = data.slice();
  for (let i = 0; i < data.length; i += 4) changed.set(change(data[i], data[i + 1], data[i + 2], i / 4), i);
  return { data: changed, width, height };
}
