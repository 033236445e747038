import type { GreyImage } from '../../src/index.ts';
import { dry, synthesizePrint } from '../../synth/index.ts';
import { findInk } from '../../synth/ink.ts';
import { imageOf, mix, sample, smoothstep } from '../../synth/plane.ts';

const SENSOR = { width: 360, height: 440 };
/** From an empty scanner to an empty scanner again. */
export const TOUCH_MS = 8000;

/** A scanner's frames as a dry finger lands to one side, flattens, slides to the middle, presses and lifts. */
export function simulateFinger(seed: number): (timeMs: number) => GreyImage {
  const firm = synthesizePrint({ seed, ...SENSOR });
  const light = dry(firm, 1, seed);
  const { platenGrey } = findInk(firm);
  const side = seed % 2 ? 1 : -1;
  return (timeMs) => {
    const radius = 260 * Math.min(smoothstep(700, 3000, timeMs), smoothstep(7300, 6900, timeMs));
    const shift = side * 130 * smoothstep(3900, 2300, timeMs);
    const pressure = smoothstep(3700, 5200, timeMs);
    return imageOf(firm, (x, y) => {
      const [across, down] = [1.25 * (x - shift - SENSOR.width / 2), y - SENSOR.height / 2];
      const contact = smoothstep(radius, radius - 24, Math.sqrt(across * across + down * down));
      if (contact === 0) return platenGrey;
      return mix(platenGrey, mix(sample(light, x - shift, y), sample(firm, x - shift, y), pressure), contact);
    });
  };
}
