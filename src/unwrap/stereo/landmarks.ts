// The paired squares as points in space, and whether the calibration makes a finger of them.
import { RidgescoreError } from '../../error.ts';
import { createRandom, shuffled } from '../../math/random.ts';
import { median, quantiles } from '../../math/statistics.ts';
import { type Cylinder, fitCylinder } from '../axis.ts';
import { cross, dot, moved, project, unit, type Vector } from '../vector.ts';
import type { Rig } from './camera.ts';
import type { Square } from './lattice.ts';
import { spread } from './nearby.ts';
import type { Pair, Pairing } from './pairing.ts';
import { rectify } from './rectify.ts';
import { invalidCalibration, invalidCapture } from './refusals.ts';
import { pointsOnFinger } from './segment.ts';
import { MIN_SQUARES } from './view.ts';

/** Pixels from a square to its partner's epipolar line, at the median: three times a usual calibration's error. */
const MAX_EPIPOLAR_PIXELS = 1.5;
/** From a child's little finger to the flat of a large thumb's pad. */
const [MIN_RADIUS_MM, MAX_RADIUS_MM] = [4.5, 20];
/** The squares on a finger span over this many radians around its axis, even where glare hides one half. */
const MIN_ARC = 0.5;
/** Enough for an axis that only has to lie inside the finger. */
const AXIS_POINTS = 120;

interface Pose extends Cylinder {
  /** From the axis toward the cameras, and at right angles to both. */
  front: Vector;
  side: Vector;
}

export interface Landmarks extends Pose {
  points: Vector[];
}

/** Each pair's point, and how many pixels it misses the epipolar line by. One behind the cameras is left out. */
function triangulated(pairs: readonly Pair[], rig: Rig): { square: Square; point: Vector; miss: number }[] {
  const { placeOf, triangulate } = rectify(rig);
  return pairs.flatMap((pair) => {
    const [left, right] = pair.map(({ pixel }, view) => placeOf(rig[view], pixel));
    return left.x > right.x
      ? [{ square: pair[0], point: triangulate(left, right), miss: Math.abs(left.y - right.y) }]
      : [];
  });
}

/** The finger that `pairs` lie on, or the error that says why they lie on none. */
function poseOf(pairs: readonly Pair[], rig: Rig, maxMiss: number): Pose | RidgescoreError {
  const misfit = 'the calibration does not fit the pictures';
  const found = triangulated(pairs, rig);
  if (found.length < pairs.length) return invalidCalibration(`${misfit}: it puts the finger behind the cameras`);
  const miss = median(found.map((each) => each.miss));
  if (!(miss <= maxMiss)) {
    return invalidCalibration(
      `${misfit}: expected each square within ${maxMiss} pixels of its epipolar line, but half are over ` +
        `${miss.toFixed(1)} off. Calibrate again, unless the finger moved between the pictures`,
    );
  }
  const sample = Float64Array.from(shuffled(spread(found, AXIS_POINTS), createRandom(1)).flatMap(({ point }) => point));
  const cylinder = fitCylinder(sample);
  const { origin, axis, radius } = cylinder;
  const front = unit(moved(moved([0, 0, 0], origin, -1), axis, dot(origin, axis)));
  const side = cross(front, axis);
  const [low, high] = quantiles(project(sample, side, origin), 0.02, 0.98);
  if (!(high - low > MIN_ARC * radius))
    return invalidCapture('no finger in the pictures: the pattern lies on something flat');
  if (median(project(sample, front, origin)) < 0) {
    return invalidCalibration(`${misfit}: it makes the finger hollow`);
  }
  if (radius < MIN_RADIUS_MM || radius > MAX_RADIUS_MM) {
    return invalidCalibration(
      `the calibration gives no finger's size: expected a radius of ${MIN_RADIUS_MM} to ${MAX_RADIUS_MM} mm, but got ` +
        `${Number(radius.toPrecision(3))}; if T is not in millimetres, give its scale (1000 for metres)`,
    );
  }
  return { ...cylinder, front, side };
}

export function findLandmarks({ pairs, ridged }: Pairing, rig: Rig): Landmarks {
  if (ridged.length < MIN_SQUARES) {
    // However its squares are paired, something flat stays flat.
    const guess = pairs.length >= MIN_SQUARES && poseOf(pairs, rig, Infinity);
    if (guess instanceof RidgescoreError && guess.code === 'invalid-capture') throw guess;
    throw invalidCapture(
      'the pictures show no ridges in common, so their squares cannot be paired: ' +
        'they are not of one capture, or the finger moved, is out of focus or is hidden by glare',
    );
  }
  const pose = poseOf(ridged, rig, MAX_EPIPOLAR_PIXELS);
  if (pose instanceof RidgescoreError) {
    const swapped = ridged.map(([left, right]): Pair => [right, left]);
    if (poseOf(swapped, rig, MAX_EPIPOLAR_PIXELS) instanceof RidgescoreError) throw pose;
    throw invalidCapture(
      "the views are swapped: expected the picture of the calibration's first camera, M1, as the left",
    );
  }
  const near = triangulated(pairs, rig).filter(({ miss }) => miss <= 2 * MAX_EPIPOLAR_PIXELS);
  const points = new Map(near.map(({ square, point }) => [square, point]));
  return {
    ...pose,
    points: pointsOnFinger(
      points,
      ridged.map(([square]) => square),
    ),
  };
}
