// The three faults of Donida Labati et al. 2012, figure 1. Places are in millimetres on the skin, from the print's middle.
import { PIXELS_PER_MM } from '../../src/unwrap/unrolling.ts';
import { moved, times, unit, type Vector } from '../../src/unwrap/vector.ts';
import type { Dice } from '../dice.ts';
import { smoothNoise } from '../noise.ts';
import { blur, mix, type Plane, planeOf, smoothstep } from '../plane.ts';

export interface Fault {
  /** How far the reconstruction misplaces the skin at a place. */
  shift?(x: number, y: number): Vector;
  /** The print as the camera saw it. */
  texture?(print: Plane): Plane;
}

/** A fault's middle lies within this distance of the print's, each way. */
const WANDER_MM = 3;
const STILL: Vector = [0, 0, 0];

/** 1 inside a ragged disc near the print's middle, and falling to 0 at its edge. */
function patch(dice: Dice, radius: number): (x: number, y: number) => number {
  const [middleX, middleY] = [dice.within(WANDER_MM), dice.within(WANDER_MM)];
  const ragged = smoothNoise(dice, 5);
  return (x, y) =>
    smoothstep(1.15, 0.75, Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2) / radius + 0.3 * ragged(x, y));
}

/** A wrong match between two views moves a point along one camera's line of sight. */
function lineOfSight(dice: Dice): Vector {
  return unit([dice.within(0.6), 1, dice.within(0.6)]);
}

/** A region whose reference points were matched wrongly: it heaves in depth, and its texture slides. */
function badRegion(strength: number, dice: Dice): Fault {
  const inside = patch(dice, mix(4, 8, strength));
  const sight = lineOfSight(dice);
  const [depth, slideX, slideZ] = [0, 1, 2].map(() => smoothNoise(dice, 3));
  const [heave, slide] = [mix(1, 2.5, strength), mix(0.6, 1.8, strength)];
  return {
    shift: (x, y) =>
      times(moved([slide * slideX(x, y), 0, slide * slideZ(x, y)], sight, heave * depth(x, y)), inside(x, y)),
  };
}

/** Single wrong reference points, each of which pulls the surface around it into a cone. */
function spikes(strength: number, dice: Dice): Fault {
  const cones = Array.from({ length: Math.round(mix(3, 12, strength)) }, () => ({
    x: dice.within(2 * WANDER_MM),
    y: dice.within(2.5 * WANDER_MM),
    radius: mix(1.5, 3, strength) * dice.between(0.7, 1.3),
    peak: times(lineOfSight(dice), dice.pick([-1, 1]) * mix(2, 6, strength)),
  }));
  return {
    shift(x, y) {
      let total = STILL;
      for (const cone of cones) {
        const height = 1 - Math.sqrt((x - cone.x) ** 2 + (y - cone.y) ** 2) / cone.radius;
        if (height > 0) total = moved(total, cone.peak, height);
      }
      return total;
    },
  };
}

/** An area out of focus, or washed out by a reflection. */
function blurredArea(strength: number, dice: Dice): Fault {
  const inside = patch(dice, mix(4, 8, strength));
  return {
    texture(print) {
      const [soft, flat] = [blur(print, mix(1.5, 3.5, strength)), blur(print, 8)];
      return planeOf(print, (x, y, i) => {
        const seen = mix(flat.data[i], soft.data[i], mix(0.7, 0.25, strength));
        return mix(
          print.data[i],
          seen,
          inside((x - print.width / 2) / PIXELS_PER_MM, (y - print.height / 2) / PIXELS_PER_MM),
        );
      });
    },
  };
}

/** Each takes a strength from 0 to 1. */
export const FAULTS = { 'bad-region': badRegion, spikes, blur: blurredArea };
export type FaultKind = keyof typeof FAULTS;
