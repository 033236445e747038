import type { GreyImage } from '../../src/image/image.ts';
import { createDice } from '../dice.ts';
import { findInk, greyQuantile } from '../ink.ts';
import { smoothNoise } from '../noise.ts';
import { blur, imageOf, mix, sample } from '../plane.ts';

/** Rows in one frame of a thermal sweep sensor such as Atmel's FingerChip. */
const SLICE_ROWS = 8;

/** Greys from the dark ridges to the light valleys, which a fault scales with to be as visible on any sensor. */
function greyRange({ data }: GreyImage): number {
  return greyQuantile(data, 0.98) - greyQuantile(data, 0.02);
}

/** Sensor noise over the whole frame, part pixel by pixel and part in clumps. */
export function noisy(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'noisy');
  const clumps = smoothNoise(dice, 2.5);
  const amplitude = 0.35 * strength * greyRange(image);
  return imageOf(image, (x, y, index) => image.data[index] + amplitude * (0.8 * dice.normal() + 1.4 * clumps(x, y)));
}

/** Out of focus, with a sigma of up to 3.5 pixels. The sensor's own faint noise comes after the lens and stays sharp. */
export function blurred(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'blurred');
  const soft = blur(image, 3.5 * strength);
  return imageOf(image, (_x, _y, index) => soft.data[index] + strength * dice.normal());
}

/** Washed out towards the platen's grey: a fifth of the contrast is left at 0.7, and a tenth at 1. */
export function lowContrast(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'low contrast');
  const { platenGrey } = findInk(image);
  const gain = 0.1 ** strength;
  return imageOf(image, (_x, _y, index) => mix(platenGrey, image.data[index], gain) + strength * dice.normal());
}

/** A rough thermal sweep: slices stitched out of step, with seams between them, jittering rows and grain. */
export function coarse(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'coarse');
  const { contact } = findInk(image);
  const range = greyRange(image);
  const grain = smoothNoise(dice, 2.2);
  const stumbles = smoothNoise(dice, 45);
  const slice = { dx: 0, dy: 0, grey: 0 };
  const rows = Array.from({ length: image.height }, (_, y) => {
    const seam = y % SLICE_ROWS === 0;
    if (seam) {
      const slip = 1 + stumbles(0, y);
      slice.dx = 0.7 * slice.dx + 2.5 * slip * dice.normal();
      slice.dy = 0.5 * slice.dy + 2 * slip * dice.normal();
      slice.grey = 0.05 * dice.normal();
    }
    return { dx: slice.dx + dice.normal(), dy: slice.dy, grey: slice.grey - (seam ? dice.between(0, 0.2) : 0) };
  });
  return imageOf(image, (x, y, index) => {
    const { dx, dy, grey } = rows[y];
    const roughness = (grey + 0.5 * grain(x, y)) * mix(0.15, 1, contact.data[index]);
    return sample(image, x + strength * dx, y + strength * dy) + strength * range * roughness;
  });
}
