// The rig of Donida Labati et al. 2012, figure 4: two cameras and a projector, each a little out of true.
import { type Camera, type Rig, type Rotation, rotated, UNTURNED } from '../../src/unwrap/stereo/camera.ts';
import { moved, type Vector } from '../../src/unwrap/vector.ts';
import { createDice } from '../dice.ts';

export const DEGREE = Math.PI / 180;
/** The paper's Sony XCD-SX90CR. */
export const PICTURE = { width: 1280, height: 960 };
/** The paper's: the cameras are 45 mm apart and at 85 degrees to the line between them, and the projector 460 mm away. */
const BASELINE_MM = 45;
const TOE_IN = 5 * DEGREE;
const PROJECTOR_MM = 460;
/** Where the cameras' axes cross. */
export const RANGE_MM = BASELINE_MM / 2 / Math.sin(TOE_IN);
/** A 24 mm lens on pixels of 3.75 micrometres. */
const FOCAL_PIXELS = 6400;

/** Turns about x, then y, then z, in radians. */
export function rotation(aboutX: number, aboutY: number, aboutZ: number): Rotation {
  const turn = ([x, y, z]: Vector, angle: number): Vector => [
    y * Math.cos(angle) + z * Math.sin(angle),
    z * Math.cos(angle) - y * Math.sin(angle),
    x,
  ];
  // Each turn also shifts the axes round by one, so that three of them put the axes back.
  const row = (axis: Vector): Vector => turn(turn(turn(axis, aboutX), aboutY), aboutZ);
  return [row(UNTURNED[0]), row(UNTURNED[1]), row(UNTURNED[2])];
}

export interface SimulatedRig {
  cameras: Rig;
  /** Its pixels are squares of the pattern. */
  projector: Camera;
  /** Where the finger belongs, in the left camera's frame. */
  target: Vector;
}

/** `square` is the side of a projected square at the target, in mm. */
export function simulateRig(seed: number, square: number): SimulatedRig {
  const dice = createDice(seed, 'rig');
  const target: Vector = [0, 0, RANGE_MM];
  const aimed = (turn: Rotation, range: number): Pick<Camera, 'rotation' | 'translation'> => ({
    rotation: turn,
    translation: moved([0, 0, range], rotated(turn, target), -1),
  });
  const camera = (turn: Rotation): Camera => {
    const focal = FOCAL_PIXELS * dice.between(0.98, 1.02);
    const [x, y] = [PICTURE.width / 2 + dice.within(16), PICTURE.height / 2 + dice.within(16)];
    const distortion = [dice.between(-0.6, -0.1), dice.within(0.5), dice.within(1e-3), dice.within(1e-3), 0];
    return { matrix: [focal, 0, x, 0, focal, y, 0, 0, 1], distortion, ...aimed(turn, RANGE_MM) };
  };
  const right = rotation(dice.within(0.3 * DEGREE), 2 * TOE_IN, dice.within(DEGREE));
  const beam = rotation(dice.within(12 * DEGREE), TOE_IN + dice.within(4 * DEGREE), dice.within(5 * DEGREE));
  const focal = PROJECTOR_MM / square;
  const matrix = [focal, 0, dice.within(1), 0, focal, dice.within(1), 0, 0, 1];
  return {
    cameras: [camera(UNTURNED), camera(right)],
    projector: { matrix, distortion: [], ...aimed(beam, PROJECTOR_MM) },
    target,
  };
}

/** The calibration as OpenCV's FileStorage writes it in YAML. */
export function calibrationFile([left, right]: Rig): string {
  const entry = (name: string, rows: number, data: readonly number[]): string =>
    `${name}: !!opencv-matrix\n   rows: ${rows}\n   cols: ${data.length / rows}\n   dt: d\n   data: [ ${data.join(', ')} ]\n`;
  const lenses = [left, right].map(
    ({ matrix, distortion }, i) => entry(`M${i + 1}`, 3, matrix) + entry(`D${i + 1}`, 1, distortion),
  );
  return `%YAML:1.0\n---\n${lenses.join('')}${entry('R', 3, right.rotation.flat())}${entry('T', 3, right.translation)}`;
}
