// The finger's axis: that of the cylinder which fits best. The cloud's longest direction would not do,
// because a scan of the pad is often as wide as it is long.

import { median } from '../math/statistics.ts';
import { type Circle, fitCircle, misfit, type Section } from './circle.ts';
import { moved, perpendiculars, project, unit, type Vector } from './vector.ts';

/** Directions tried over a hemisphere, about 10 degrees apart, each on this many points. */
const DIRECTIONS = 200;
const COARSE_POINTS = 300;
const FINE_POINTS = 3000;
/** Circles through three points that each fit starts from. With a third of the points astray, one is sound 99% of the time. */
const STARTS = 13;
/** The search ends at steps of this many radians: a fifth of a pixel over a fingertip. */
const FINEST_STEP = 0.001;
/** A point counts as astray from this share of the cloud's spread: about 0.8 mm for a fingertip. */
const CAP_SHARE = 0.1;

export interface Cylinder {
  /** The point of the axis that is level with the cloud's middle. */
  origin: Vector;
  axis: Vector;
  radius: number;
  /** From 0, when every point lies on the cylinder, to 1, when none lies near it. */
  misfit: number;
}

const ANY_CIRCLE: Circle = { x: 0, y: 0, radius: 0 };

function bestStart(section: Section & { xs: Float64Array; ys: Float64Array }, cap: number): Circle {
  let [best, least] = [ANY_CIRCLE, Infinity];
  for (let i = 0; i < 3 * STARTS; i += 3) {
    const three = { xs: section.xs.subarray(i, i + 3), ys: section.ys.subarray(i, i + 3) };
    const circle = fitCircle(three, ANY_CIRCLE, Infinity);
    const cost = misfit(section, circle, cap);
    if (cost < least) [best, least] = [circle, cost];
  }
  return best;
}

function fitAlong(points: Float64Array, axis: Vector, middle: Vector, cap: number, near?: Cylinder): Cylinder {
  const [first, second] = perpendiculars(axis);
  const origin = near?.origin ?? middle;
  const section = { xs: project(points, first, origin), ys: project(points, second, origin) };
  const start = near ? { x: 0, y: 0, radius: near.radius } : bestStart(section, cap);
  const circle = fitCircle(section, fitCircle(section, start, 2 * cap), cap);
  return {
    origin: moved(moved(origin, first, circle.x), second, circle.y),
    axis,
    radius: circle.radius,
    misfit: misfit(section, circle, cap) / cap,
  };
}

/** Evenly spread directions, on a spiral that turns by the golden angle. */
function hemisphere(): Vector[] {
  return Array.from({ length: DIRECTIONS }, (_, i) => {
    const z = (i + 0.5) / DIRECTIONS;
    const turn = i * Math.PI * (3 - Math.sqrt(5));
    return [Math.sqrt(1 - z * z) * Math.cos(turn), Math.sqrt(1 - z * z) * Math.sin(turn), z];
  });
}

function better(a: Cylinder, b: Cylinder): Cylinder {
  return b.misfit < a.misfit ? b : a;
}

/** `points` must be in random order. */
export function fitCylinder(points: Float64Array): Cylinder {
  const fine = points.subarray(0, 3 * FINE_POINTS);
  const [xs, ys, zs] = [project(fine, [1, 0, 0]), project(fine, [0, 1, 0]), project(fine, [0, 0, 1])];
  const middle: Vector = [median(xs), median(ys), median(zs)];
  const cap = CAP_SHARE * median(xs.map((x, i) => Math.hypot(x - middle[0], ys[i] - middle[1], zs[i] - middle[2])));
  const coarse = hemisphere()
    .map((axis) => fitAlong(points.subarray(0, 3 * COARSE_POINTS), axis, middle, cap))
    .reduce(better);
  let best = fitAlong(fine, coarse.axis, middle, cap, coarse);
  for (let step = 0.1, moves = 0; step > FINEST_STEP && moves < DIRECTIONS; moves++) {
    const from = best;
    best = perpendiculars(from.axis)
      .flatMap((side) => [moved(from.axis, side, step), moved(from.axis, side, -step)])
      .map((axis) => fitAlong(fine, unit(axis), middle, cap, from))
      .reduce(better, from);
    if (best === from) step /= 2;
  }
  return best;
}
