// A simulated touchless scan: a contact print wrapped on a finger, seen by a camera, in any pose.
import type { Cloud } from '../../src/unwrap/cloud.ts';
import { PIXELS_PER_MM } from '../../src/unwrap/unrolling.ts';
import { cross, moved, perpendiculars, times, unit, type Vector } from '../../src/unwrap/vector.ts';
import { createDice, type Dice } from '../dice.ts';
import { mix, type Plane, sample } from '../plane.ts';
import { FAULTS, type FaultKind } from './faults.ts';
import { fingerSurface } from './surface.ts';

export interface ScanOptions {
  /** The finger's shape. */
  finger: number;
  /** The pose, the noise and the fault's place. */
  seed: number;
  fault?: { kind: FaultKind; strength: number };
  /** Millimetres between points. */
  spacing?: number;
  /** The share of the finger's girth that the scanner sees. */
  coverage?: number;
}

const DEPTH_NOISE_MM = 0.02;
const CAMERA_NOISE_GREYS = 3;
/** The greys of a ridge and of a valley that face the light. Skin has far less contrast than ink. */
const [RIDGE_GREY, VALLEY_GREY] = [110, 200];

/** A rotation drawn evenly from all, never a reflection, and a shift. */
export function randomPose(dice: Dice): (point: Vector) => Vector {
  const first = unit([dice.normal(), dice.normal(), dice.normal()]);
  const [a, b] = perpendiculars(first);
  const turn = dice.within(Math.PI);
  const second = moved(times(a, Math.cos(turn)), b, Math.sin(turn));
  const third = cross(first, second);
  const origin: Vector = [dice.within(200), dice.within(200), dice.within(200)];
  return ([x, y, z]) => moved(moved(moved(origin, first, x), second, y), third, z);
}

/** The cloud of a finger that leaves `print`, which is at 500 ppi with the tip up. */
export function simulateScan(
  print: Plane,
  { finger, seed, fault, spacing = 0.06, coverage = 0.5 }: ScanOptions,
): Cloud {
  const { surface, girthAt } = fingerSurface(finger);
  const dice = createDice(seed, 'scan');
  const pose = randomPose(dice);
  const { shift, texture } = fault ? FAULTS[fault.kind](fault.strength, createDice(seed, 'fault')) : {};
  const seen = texture?.(print) ?? print;
  const [width, height] = [print.width / PIXELS_PER_MM, print.height / PIXELS_PER_MM];
  const points: number[] = [];
  const intensities: number[] = [];
  for (let row = spacing; row < height; row += spacing) {
    const girth = girthAt(row);
    const reach = Math.min(width, coverage * girth) / 2;
    for (let column = -reach; column < reach; column += spacing) {
      const [across, along] = [column + dice.within(spacing / 2), row + dice.within(spacing / 2)];
      const [x, y, z] = surface(across, along);
      const skin: Vector = [x, y + DEPTH_NOISE_MM * dice.normal(), z];
      points.push(...pose(shift ? moved(skin, shift(across, along - height / 2), 1) : skin));
      const grey = sample(seen, (across + width / 2) * PIXELS_PER_MM, along * PIXELS_PER_MM);
      const light = 0.7 + 0.3 * Math.cos((2 * Math.PI * across) / girth);
      intensities.push(
        Math.round(light * mix(RIDGE_GREY, VALLEY_GREY, grey / 255) + CAMERA_NOISE_GREYS * dice.normal()),
      );
    }
  }
  return { points: Float32Array.from(points), intensities: Float32Array.from(intensities) };
}
