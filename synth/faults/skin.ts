import type { GreyImage } from '../../src/image/image.ts';
import { createDice } from '../dice.ts';
import { findInk } from '../ink.ts';
import { fractalNoise } from '../noise.ts';
import { blur, imageOf, mix, smoothstep } from '../plane.ts';

/** Dry skin touches only at the high spots of its ridges, which print thin, faint, broken and speckled. */
export function dry(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'dry');
  const { ridges, contact, valleys } = findInk(image);
  const patches = fractalNoise(dice, 60, 2);
  const flakes = fractalNoise(dice, 4.5, 2);
  const onset = Math.min(1, 3 * strength);
  return imageOf(image, (x, y, index) => {
    const grey = image.data[index];
    const level = strength * (1.05 + 0.35 * patches(x, y));
    const touch = smoothstep(level - 0.35, level + 0.35, ridges.data[index] + 0.75 * flakes(x, y));
    const kept = mix(1, touch, onset) * (1 - 0.4 * strength);
    return mix(grey, Math.max(grey, valleys.data[index]), (1 - kept) * contact.data[index]);
  });
}

/** Moisture fills the valleys from their sides: ridges swell, darken and merge into blotches. */
export function wet(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'wet');
  const { ridges, ridgeGrey } = findInk(image);
  const beside = blur(ridges, 1.3);
  const around = blur(ridges, 4);
  const pools = fractalNoise(dice, 55, 2);
  const beads = fractalNoise(dice, 8, 2);
  const soaked = ridgeGrey * (1 - 0.4 * strength);
  const onset = Math.min(1, 2.5 * strength);
  return imageOf(image, (x, y, index) => {
    const grey = image.data[index];
    const water = strength * around.data[index] * (0.68 + 0.6 * pools(x, y) + 0.25 * beads(x, y));
    const flooded = smoothstep(0.3, 0.6, beside.data[index] + water);
    // A tenth of the light still gets through, so a blotch keeps a trace of its ridges.
    return mix(grey, Math.min(grey, soaked), 0.9 * onset * flooded);
  });
}

/** A blot of ink or water hides the ridges in one patch inside the print, up to 6 mm across. */
export function smudged(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'smudged');
  const { contact, ridgeGrey } = findInk(image);
  const ragged = fractalNoise(dice, 30, 2);
  const [middleX, middleY] = [image.width / 2 + dice.within(50), image.height / 2 + dice.within(70)];
  return imageOf(image, (x, y, index) => {
    const beyond = Math.hypot(x - middleX, y - middleY) + 10 * ragged(x, y) - 60 * strength;
    const cover = strength && smoothstep(4, -4, beyond) * contact.data[index];
    return mix(image.data[index], ridgeGrey + dice.within(3), cover);
  });
}
