import type { GreyImage } from '../src/image/image.ts';
import { createDice } from './dice.ts';
import { smoothNoise } from './noise.ts';
import { smoothstep } from './plane.ts';
import { scan } from './print.ts';
import { growRidges } from './ridges.ts';

/** The print of a finger's middle or lowest joint: ridges that slant or sag across it with no core, and white creases. */
export function synthesizeJoint(seed: number): GreyImage {
  const dice = createDice(seed, 'joint');
  const [slant, sag, wave, wander] = [
    dice.within(0.7),
    dice.within(0.004),
    dice.between(0.1, 0.5),
    smoothNoise(dice, 110),
  ];
  const relief = growRidges(dice, (x, y) => slant + sag * x + wave * wander(x, y));
  const [halfWidth, halfHeight, taper] = [dice.between(100, 165), dice.between(110, 205), dice.within(0.2)];
  const [ragged, creases, pressure, grain] = [30, 40, 70, 4].map((size) => smoothNoise(dice, size));
  const [crease, roughness] = [dice.between(0.02, 0.15), dice.between(0.3, 1.1)];
  const size = { width: 340, height: 430 };
  const darkness = (column: number, row: number): number => {
    const [x, y] = [column - size.width / 2, row - size.height / 2];
    const reach = (x / halfWidth / (1 + (taper * y) / halfHeight)) ** 4 + (y / halfHeight) ** 4;
    const touch = smoothstep(1.05, 0.6, reach + 0.15 * ragged(x, y));
    if (touch === 0) return 0;
    const level = 0.9 - touch - 0.3 * pressure(x, y) + roughness * grain(x, y);
    const unfolded = smoothstep(crease / 2, crease, Math.abs(creases(x / 6, y)));
    return 0.9 * unfolded * smoothstep(level - 0.7, level + 0.7, relief(x, y)) * smoothstep(0, 0.45, touch);
  };
  return scan(size, darkness, dice);
}
