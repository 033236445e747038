// Both views as two parallel cameras would see them, side by side: a point then has the same y in both.
import { cross, moved, times, unit, type Vector } from '../vector.ts';
import {
  type Camera,
  centreOf,
  type Pixel,
  pixelOf,
  type Rig,
  type Rotation,
  rotated,
  sightOf,
  unrotated,
} from './camera.ts';
import type { Place } from './nearby.ts';

/** Places are in the left camera's pixels. */
export interface Rectified {
  placeOf(camera: Camera, pixel: Pixel): Place;
  pixelAt(camera: Camera, x: number, y: number): Pixel;
  /** The point that lies at `left` in one view and at `right` in the other. */
  triangulate(left: Place, right: Place): Vector;
}

export function rectify([left, right]: Rig): Rectified {
  const baseline = centreOf(right);
  const across = unit(baseline);
  const down = unit(cross(moved(left.rotation[2], right.rotation[2], 1), across));
  const frame: Rotation = [across, down, cross(across, down)];
  const focal = left.matrix[0];
  const towards = (x: number, y: number): Vector => unrotated(frame, [x, y, focal]);
  return {
    placeOf(camera, pixel) {
      const [x, y, z] = rotated(frame, sightOf(camera, pixel));
      return { x: (focal * x) / z, y: (focal * y) / z };
    },
    pixelAt: (camera, x, y) => pixelOf(camera, moved(centreOf(camera), towards(x, y), 1)),
    triangulate: (one, other) =>
      times(towards(one.x, (one.y + other.y) / 2), Math.hypot(...baseline) / (one.x - other.x)),
  };
}
