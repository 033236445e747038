/** What sensors, scanners and drivers do to any picture, print or not. */
import type { GreyImage } from '../../src/image/image.ts';
import { createDice, type Dice } from '../dice.ts';
import { blur, clamp, type Plane } from '../plane.ts';

/** A prime count of Gaussian draws, since drawing one for each pixel would be most of a scene's cost. */
const grainDice = createDice(0, 'grain');
const GRAIN = Float32Array.from({ length: 65_521 }, () => grainDice.normal());

/** Rounded to greys, with noise of this standard deviation. */
export function exposed({ data, width, height }: Plane, dice: Dice, noise = 0, tone?: Float32Array): GreyImage {
  const greys = new Uint8ClampedArray(width * height);
  for (let y = 0, index = 0; y < height; y++) {
    const start = Math.floor(dice.between(0, GRAIN.length));
    for (let x = 0; x < width; x++, index++) {
      const level = tone ? tone[clamp(4 * data[index], 0, tone.length - 1) | 0] : data[index];
      greys[index] = level + noise * GRAIN[(start + x) % GRAIN.length];
    }
  }
  return { data: new Uint8Array(greys.buffer), width, height };
}

/** Through some optics, tone curve and noise. Now and then it is inverted, or cut to black and white at `middle`. */
export function withLook(plane: Plane, dice: Dice, middle?: number): GreyImage {
  const soft = blur(plane, dice.pick([0, 0, dice.between(0.5, 1.3)]));
  const binary = middle !== undefined && dice.chance(0.08);
  const [gain, gamma] = [dice.pick([1, 1, dice.spread(0.3, 1.6)]), dice.pick([1, dice.spread(0.6, 1.7)])];
  const [pivot, inverted] = [dice.between(100, 255), dice.chance(0.15)];
  const tone = Float32Array.from({ length: 4 * 256 }, (_, quarter) => {
    const grey = quarter / 4;
    const level = binary ? 255 * Number(grey > middle) : pivot + gain * (255 * (grey / 255) ** gamma - pivot);
    return inverted ? 255 - level : level;
  });
  return exposed(soft, dice, binary ? 0 : dice.pick([0, dice.between(0, 3), dice.between(0, 9 * gain)]), tone);
}
