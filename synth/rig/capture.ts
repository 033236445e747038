// A simulated capture of the paper's rig: a print wrapped on a finger, under the pattern, seen by both cameras.
import type { Image } from '../../src/image/image.ts';
import { type Rig, rotated, unrotated } from '../../src/unwrap/stereo/camera.ts';
import { PIXELS_PER_MM } from '../../src/unwrap/unrolling.ts';
import { moved, type Vector } from '../../src/unwrap/vector.ts';
import { createDice, type Dice } from '../dice.ts';
import { type Field, type Plane, sample, smoothstep } from '../plane.ts';
import { type FingerShape, fingerSurface } from '../scans/surface.ts';
import { type Mesh, photograph, type Sensor } from './render.ts';
import { calibrationFile, DEGREE, rotation, simulateRig } from './rig.ts';

/** The seed draws each of these from its range in `soundConditions`, unless it is given. */
export interface Conditions extends Sensor {
  /** The side of a projected square, in mm. */
  square: number;
  /** The brightest point of the skin's mirror reflection, as a share of the sensor's range. */
  glare: number;
  /** How much lighter a ridge is than a valley, as a share of the valley's brightness. */
  contrast: number;
  /** The finger's turn in the picture from tip up, in degrees. */
  turn: number;
  /** How far the finger moves between the two exposures, in mm across the line of sight. */
  motion: number;
}

export interface CaptureOptions extends Partial<Conditions> {
  /** The finger's shape. */
  finger: number;
  /** The rig's small errors, the pose, the conditions and the noise. */
  seed: number;
  /** Millimetres from the pad back to a board that the pattern also falls on. Without it the background is dark. */
  backdrop?: number;
}

export interface Capture {
  left: Image;
  right: Image;
  /** OpenCV's YAML. */
  calibration: string;
  cameras: Rig;
  /** How far a point in the left camera's frame lies from the skin, in mm. */
  distanceTo(point: Vector): number;
}

/** The mesh's chords lie within 0.003 mm of the skin. */
const MESH_STEP_MM = 0.4;
const MESH_COLUMNS = 96;
/** The mesh goes this share of the girth each way from the midline, and this far down, which is out of the pictures. */
const MESH_REACH = 0.36;
const MESH_LENGTH_MM = 48;
/** The print fades into smooth skin over this many pixels at its border. */
const FADE_PIXELS = 8;

function soundConditions(dice: Dice): Conditions {
  const [green, blue] = [dice.between(110, 160), dice.between(70, 130)];
  return {
    square: 0.6 * 3 ** dice.between(0, 1),
    blur: dice.between(0.6, 1.6),
    noise: dice.between(1, 4),
    glare: dice.between(0, 0.15),
    contrast: dice.between(0.2, 0.45),
    turn: dice.within(20),
    motion: 0,
    green: [0.15 * green, green, dice.between(0.1, 0.35) * green],
    blue: [0.1 * blue, dice.between(0.15, 0.4) * blue, blue],
    veil: dice.between(2, 15),
    gamma: dice.pick([1, 1, 2.2]),
  };
}

/** Ridges, which are dark in `print`, catch more light than valleys. Beyond the print the skin is smooth. */
function albedoOf(print: Plane, contrast: number): Field {
  const { width, height } = print;
  const greys = Float32Array.from(print.data).sort();
  const [ridge, valley] = [0.02, 0.98].map((share) => greys[Math.floor(share * greys.length)]);
  return (across, along) => {
    const [x, y] = [across * PIXELS_PER_MM + width / 2, along * PIXELS_PER_MM];
    const inside = Math.min(x, y, width - x, height - y);
    if (inside <= 0) return 1;
    return 1 + (contrast * smoothstep(0, FADE_PIXELS, inside) * (valley - sample(print, x, y))) / (valley - ridge || 1);
  };
}

function meshOf({ surface, girthAt, tip }: FingerShape, pose: (point: Vector) => Vector): Mesh {
  return Array.from({ length: MESH_LENGTH_MM / MESH_STEP_MM }, (_, row) => {
    const along = tip + row * MESH_STEP_MM;
    return Array.from({ length: MESH_COLUMNS + 1 }, (_, column) => {
      const across = MESH_REACH * girthAt(along) * ((2 * column) / MESH_COLUMNS - 1);
      return { point: pose(surface(across, along)), across, along };
    });
  });
}

/** A plain board that fills the pictures, at `depth` in the left camera's frame. */
function boardAt(depth: number): Mesh {
  const places = Array.from({ length: 41 }, (_, i) => 2 * i - 40);
  return places.map((y) => places.map((x) => ({ point: [-x, y, depth], across: 0, along: -1 })));
}

/** The two pictures of a finger that leaves `print`, which is at 500 ppi with the tip up. */
export function simulateCapture(print: Plane, { finger, seed, backdrop, ...given }: CaptureOptions): Capture {
  const conditions = { ...soundConditions(createDice(seed, 'conditions')), ...given };
  const { square, glare, contrast, turn, motion } = conditions;
  const { cameras, projector, target } = simulateRig(seed, square);
  const shape = fingerSurface(finger);
  const dice = createDice(seed, 'capture');
  const lean = rotation(dice.within(12 * DEGREE), dice.within(15 * DEGREE), turn * DEGREE);
  const place = moved(target, [dice.within(3), dice.within(2), dice.within(6)], 1);
  const middle = shape.surface(0, print.height / PIXELS_PER_MM / 2);
  // From the finger's frame to one with the pad toward the camera and the tip up, and back: it is its own inverse.
  const facing = ([x, y, z]: Vector): Vector => [-x, -z, -y];
  const heading = dice.within(Math.PI);
  const board = backdrop === undefined ? [] : [boardAt(place[2] + backdrop)];
  const albedo = albedoOf(print, contrast);
  const [left, right] = cameras.map((camera, view) => {
    const origin = moved(place, [Math.cos(heading), Math.sin(heading), 0], view * motion);
    const mesh = meshOf(shape, (point) => moved(origin, rotated(lean, facing(moved(point, middle, -1))), 1));
    return photograph({ meshes: [...board, mesh], albedo, projector, square, glare }, camera, conditions, dice);
  });
  return {
    left,
    right,
    cameras,
    calibration: calibrationFile(cameras),
    distanceTo: (point) => shape.distanceTo(moved(middle, facing(unrotated(lean, moved(point, place, -1))), 1)),
  };
}
