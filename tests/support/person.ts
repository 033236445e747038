import { synthesizeCapture } from '../../synth/index.ts';
import { blur, imageOf } from '../../synth/plane.ts';

const made = new Map();

/** One made-up person's capture at a position. The plain ones are made once. */
export function captureOf(position, options = {}) {
  const make = () => synthesizeCapture({ seed: 1, position, ...options });
  return options.faults ? make() : made.getOrInsertComputed(JSON.stringify([position, options]), make);
}

export const imageAt = (position, options) => captureOf(position, options).image;

/** Smeared until no ridge is left. */
export function smeared(print) {
  const soft = blur(print, 5);
  return imageOf(print, (_x, _y, index) => soft.data[index]);
}

/** Sweat fills the valleys, all but a few spots. */
export function flooded(print) {
  const soft = smeared(print);
  return imageOf(print, (_x, _y, index) => (soft.data[index] < 190 ? 0.3 * soft.data[index] : print.data[index]));
}

/** So dry that only a faint haze is left. */
export function parched(print) {
  const soft = smeared(print);
  return imageOf(print, (_x, _y, index) => 255 - 0.3 * (255 - soft.data[index]));
}
