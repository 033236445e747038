// A finger-shaped surface: elliptical sections that shrink toward a rounded tip. The unwrapping knows only circles.
import type { Vector } from '../../src/unwrap/vector.ts';
import { createDice } from '../dice.ts';
import { mix } from '../plane.ts';

/** A point of the skin. x runs to a contact print's right, y out of the pad, and z toward the tip. */
export type Surface = (across: number, along: number) => Vector;

export interface FingerShape {
  surface: Surface;
  girthAt(along: number): number;
  /** The `along` of the very tip, which is negative. */
  tip: number;
  /** How far a point near the skin lies from it. */
  distanceTo(point: Vector): number;
}

const STEP_MM = 0.05;
/** The share of its width that the finger loses in each millimetre toward the tip. */
const TAPER = 0.005;
/** The surface ends this far short of the tip, where its slope has no bound. */
const TIP_GAP_MM = 0.05;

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
export function fingerSurface(seed: number): FingerShape {
  const dice = createDice(seed, 'finger shape');
  const halfWidth = dice.between(8, 10.5);
  const halfDepth = halfWidth * dice.between(0.8, 0.95);
  const tipLength = dice.between(11, 15);
  const sizeAt = (z: number): number => (1 - TAPER * z) * Math.sqrt(1 - (Math.max(0, z) / tipLength) ** 2);
  const slopeAt = (z: number): number => (halfDepth * (sizeAt(z + 0.01) - sizeAt(z))) / 0.01;
  const start = tipLength * dice.between(0.55, 0.7);
  const downward = byArcLength((z) => -Math.hypot(1, slopeAt(z)), start, 120);
  const upward = byArcLength((z) => Math.hypot(1, slopeAt(z)), start, tipLength);
  const zAt = (along: number): number => (along < 0 ? upward(-along) : downward(along));
  let tip = 0;
  while (zAt(tip - STEP_MM) < tipLength - TIP_GAP_MM) tip -= STEP_MM;
  const girth = Math.PI * Math.sqrt(2 * (halfWidth ** 2 + halfDepth ** 2));
  const angleAt = byArcLength(
    (angle) => Math.hypot(halfWidth * Math.cos(angle), halfDepth * Math.sin(angle)),
    0,
    girth,
  );
  return {
    tip,
    distanceTo([x, y, height]) {
      const z = Math.min(height, tipLength - TIP_GAP_MM);
      const size = Math.hypot(x / halfWidth, y / halfDepth);
      const gradient = Math.hypot(x / halfWidth ** 2 / size, y / halfDepth ** 2 / size, slopeAt(z) / halfDepth);
      return Math.hypot((size - sizeAt(z)) / gradient, height - z);
    },
    girthAt: (along) => girth * sizeAt(zAt(along)),
    surface(across, along) {
      const z = zAt(along);
      const size = sizeAt(z);
      const angle = Math.sign(across) * angleAt(Math.abs(across) / size);
      return [size * halfWidth * Math.sin(angle), size * halfDepth * Math.cos(angle), z];
    },
  };
}
