// A finger-shaped surface: elliptical sections that shrink toward a rounded tip. The unwrapping knows only circles.
import type { Vector } from '../../src/unwrap/vector.ts';
import { createDice } from '../dice.ts';
import { mix } from '../plane.ts';

/** A point of the skin. x runs to a contact print's right, y out of the pad, and z toward the tip. */
export type Surface = (across: number, along: number) => Vector;

const STEP_MM = 0.05;
/** The share of its width that the finger loses in each millimetre toward the tip. */
const TAPER = 0.005;

/** The function that gives `parameter` at a distance along a curve, where `speed` is the distance for a unit of it. */
function byArcLength(speed: (parameter: number) => number, start: number, length: number): (arc: number) => number {
  const table = [start];
  for (let i = 0; i <= length / STEP_MM; i++) table.push(table[i] + STEP_MM / speed(table[i]));
  return (arc) => {
    const at = Math.min(arc, length) / STEP_MM;
    return mix(table[Math.floor(at)], table[Math.floor(at) + 1], at % 1);
  };
}

/**
 * The surface of one finger, in millimetres. `across` is the distance over the skin from the pad's midline,
 * and `along` that down the midline from where the scan ends near the tip.
 */
export function fingerSurface(seed: number): { surface: Surface; girthAt(along: number): number } {
  const dice = createDice(seed, 'finger shape');
  const halfWidth = dice.between(8, 10.5);
  const halfDepth = halfWidth * dice.between(0.8, 0.95);
  const tipLength = dice.between(11, 15);
  const sizeAt = (z: number): number => (1 - TAPER * z) * Math.sqrt(1 - (Math.max(0, z) / tipLength) ** 2);
  const slopeAt = (z: number): number => (halfDepth * (sizeAt(z + 0.01) - sizeAt(z))) / 0.01;
  const zAt = byArcLength((z) => -Math.hypot(1, slopeAt(z)), tipLength * dice.between(0.55, 0.7), 120);
  const girth = Math.PI * Math.sqrt(2 * (halfWidth ** 2 + halfDepth ** 2));
  const angleAt = byArcLength(
    (angle) => Math.hypot(halfWidth * Math.cos(angle), halfDepth * Math.sin(angle)),
    0,
    girth,
  );
  return {
    girthAt: (along) => girth * sizeAt(zAt(along)),
    surface(across, along) {
      const z = zAt(along);
      const size = sizeAt(z);
      const angle = Math.sign(across) * angleAt(Math.abs(across) / size);
      return [size * halfWidth * Math.sin(angle), size * halfDepth * Math.cos(angle), z];
    },
  };
}
