// OpenCV's model of a camera and of a pair of them.
import { dot, moved, times, type Vector } from '../vector.ts';

export type Pixel = readonly [x: number, y: number];
/** A rotation, by its rows. */
export type Rotation = readonly [Vector, Vector, Vector];

export interface Camera {
  /** The 3x3 camera matrix, row by row. */
  matrix: readonly number[];
  /** k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4. Those left off are 0. */
  distortion: readonly number[];
  /** A point in this camera's frame is `rotation` times the point in the left camera's, plus `translation` in mm. */
  rotation: Rotation;
  translation: Vector;
}

export type Rig = readonly [left: Camera, right: Camera];

export const UNTURNED: Rotation = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** Undoing the distortion ends within this many pixels, which takes three rounds for a long lens. */
const UNDISTORTED_PIXELS = 1e-4;
const MAX_UNDISTORT_ROUNDS = 50;

export function rotated([x, y, z]: Rotation, point: Vector): Vector {
  return [dot(x, point), dot(y, point), dot(z, point)];
}

export function unrotated([x, y, z]: Rotation, point: Vector): Vector {
  return moved(moved(times(x, point[0]), y, point[1]), z, point[2]);
}

/** Where the lens puts the point (x, y, 1) of the camera's own frame. */
function throughLens({ matrix, distortion }: Camera, x: number, y: number): Pixel {
  const [k1 = 0, k2 = 0, p1 = 0, p2 = 0, k3 = 0, k4 = 0, k5 = 0, k6 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0] = distortion;
  const rr = x * x + y * y;
  const radial = (1 + rr * (k1 + rr * (k2 + rr * k3))) / (1 + rr * (k4 + rr * (k5 + rr * k6)));
  const bentX = x * radial + 2 * p1 * x * y + p2 * (rr + 2 * x * x) + rr * (s1 + rr * s2);
  const bentY = y * radial + 2 * p2 * x * y + p1 * (rr + 2 * y * y) + rr * (s3 + rr * s4);
  return [matrix[0] * bentX + matrix[2], matrix[4] * bentY + matrix[5]];
}

/** The pixel that shows `point`. Here and below, points and directions are in the left camera's frame. */
export function pixelOf(camera: Camera, point: Vector): Pixel {
  const own = moved(rotated(camera.rotation, point), camera.translation, 1);
  return throughLens(camera, own[0] / own[2], own[1] / own[2]);
}

/** The direction in which a pixel looks. */
export function sightOf(camera: Camera, [column, row]: Pixel): Vector {
  let [x, y] = [0, 0];
  for (let round = 0; round < MAX_UNDISTORT_ROUNDS; round++) {
    const seen = throughLens(camera, x, y);
    if (Math.abs(column - seen[0]) + Math.abs(row - seen[1]) < UNDISTORTED_PIXELS) break;
    x += (column - seen[0]) / camera.matrix[0];
    y += (row - seen[1]) / camera.matrix[4];
  }
  return unrotated(camera.rotation, [x, y, 1]);
}

/** Where the camera stands. */
export function centreOf({ rotation, translation }: Camera): Vector {
  return times(unrotated(rotation, translation), -1);
}
