// How a finger lies in its cloud, and whether it is one.

import { median } from '../math/statistics.ts';
import { type Cylinder, fitCylinder } from './axis.ts';
import type { Circle } from './circle.ts';
import { invalidCloud } from './cloud.ts';
import { fitRings, RING_MM, type Rings } from './rings.ts';
import { cross, dot, moved, perpendiculars, project, times, unit, type Vector } from './vector.ts';

/** From an infant's little finger to the flat of a large thumb's pad. */
const MIN_RADIUS_MM = 3;
const MAX_RADIUS_MM = 25;
const MIN_LENGTH_MM = 4;
const MAX_LENGTH_MM = 150;
/** Half of a finger's points lie within this share of its radius from its cylinder, however badly it was reconstructed. */
const MAX_ROUGHNESS = 0.2;
/** The mean of the points' directions from the axis is shorter than this where they span over 270 degrees. */
const CLOSED_RESULTANT = 0.3;

export interface Finger {
  origin: Vector;
  /** Toward the tip. */
  axis: Vector;
  /** From the axis to the middle of the pad. */
  front: Vector;
  /** To the right in a contact print, which shows the pad as if through the finger from the nail. */
  side: Vector;
  radius: number;
  rings: Rings;
}

function checkShape(points: Float64Array, { origin, axis, radius }: Cylinder): void {
  const [xs, ys] = perpendiculars(axis).map((direction) => project(points.subarray(0, 3000), direction, origin));
  const roughness = median(xs.map((x, i) => Math.abs(Math.hypot(x, ys[i]) / radius - 1)));
  if (!(roughness < MAX_ROUGHNESS)) throw invalidCloud("expected a finger's round surface, but the points lie on none");
  if (radius >= MIN_RADIUS_MM && radius <= MAX_RADIUS_MM) return;
  throw invalidCloud(
    `the cloud is no finger's size: expected a radius of ${MIN_RADIUS_MM} to ${MAX_RADIUS_MM} mm, but got ` +
      `${Number(radius.toPrecision(3))}; if it is not in millimetres, give its scale (1000 for metres)`,
  );
}

/** The finger with its pad toward `front`. */
export function facing(
  points: Float64Array,
  { origin, axis, radius }: Omit<Cylinder, 'misfit'>,
  front: Vector,
): Finger {
  const side = cross(front, axis);
  const [xs, ys, zs] = [side, front, axis].map((direction) => project(points, direction, origin));
  const rings = fitRings({ xs, ys, zs }, radius);
  const length = Math.max(0, rings.circles.length - 2) * RING_MM;
  if (length < MIN_LENGTH_MM || length > MAX_LENGTH_MM) {
    throw invalidCloud(
      `the cloud is no finger's size: expected a length of ${MIN_LENGTH_MM} to ${MAX_LENGTH_MM} mm, but got ${length}`,
    );
  }
  return { origin, axis, front, side, radius, rings };
}

/** The mean direction from the axis to the points near the surface. */
function resultant(points: Float64Array, { origin, axis, radius }: Cylinder): Vector {
  const [first, second] = perpendiculars(axis);
  const [xs, ys] = [project(points, first, origin), project(points, second, origin)];
  let [x, y, count] = [0, 0, 0];
  for (let i = 0; i < xs.length; i++) {
    const distance = Math.sqrt(xs[i] * xs[i] + ys[i] * ys[i]);
    if (!(Math.abs(distance - radius) < radius / 3)) continue;
    x += xs[i] / distance;
    y += ys[i] / distance;
    count++;
  }
  return moved(times(first, x / count), second, y / count);
}

/** How much a measure of the rings grows in each millimetre along the axis. */
function growth({ circles, counts }: Rings, measure: keyof Circle): number {
  const sum = (term: (i: number) => number): number => counts.reduce((total, count, i) => total + count * term(i), 0);
  const middle = sum((i) => i) / sum(() => 1);
  return sum((i) => (i - middle) * circles[i][measure]) / sum((i) => (i - middle) ** 2) / RING_MM;
}

/** The finger about the line through its rings' centres. A cylinder leans toward the slope of the tip, and this does not. */
function straightened(points: Float64Array, finger: Finger): Finger {
  const { rings, side, front } = finger;
  const axis = unit(moved(moved(finger.axis, side, growth(rings, 'x')), front, growth(rings, 'y')));
  return facing(points, { ...finger, axis }, unit(moved(front, axis, -dot(front, axis))));
}

/** The finger in `points`. Where they close around it, `closed` is true, and shape alone has not found the pad. */
export function findFinger(points: Float64Array): Finger & { closed: boolean } {
  const cylinder = fitCylinder(points);
  checkShape(points, cylinder);
  const lean = resultant(points, cylinder);
  const closed = !(Math.hypot(...lean) > CLOSED_RESULTANT);
  let finger = facing(points, cylinder, closed ? perpendiculars(cylinder.axis)[0] : unit(lean));
  finger = straightened(points, straightened(points, finger));
  // A finger narrows toward its tip.
  if (growth(finger.rings, 'radius') > 0)
    finger = facing(points, { ...finger, axis: times(finger.axis, -1) }, finger.front);
  return { ...finger, closed };
}
