// How far a reconstructed cloud lies from the true surface, in mm.
import type { Cloud } from '../../src/unwrap/cloud.ts';
import { greatest, indexPlaces } from '../../src/unwrap/stereo/nearby.ts';
import type { Vector } from '../../src/unwrap/vector.ts';
import type { Capture } from '../../synth/rig/capture.ts';

/** A prime, so that the points that are measured follow no row of the cloud. */
const STEP = 97;
/** A true point with no point of the cloud this near, across the line of sight, counts as infinitely far. */
const REACH_MM = 0.5;

/** From the cloud's points to a simulated finger. */
export function distancesOf({ points }: Cloud, { distanceTo }: Capture): number[] {
  const length = Math.floor(points.length / 3 / STEP);
  return Array.from({ length }, (_, i) => 3 * STEP * i).map((at) =>
    distanceTo([points[at], points[at + 1], points[at + 2]]),
  );
}

/** From each true point to the cloud's nearest. This includes the gap between the cloud's points, about 0.02 mm. */
export function distancesFrom(truth: readonly Vector[], { points, intensities }: Cloud): number[] {
  const places = Array.from(intensities, (_, i) => ({ x: points[3 * i], y: points[3 * i + 1], z: points[3 * i + 2] }));
  const near = indexPlaces(places, REACH_MM);
  return truth.map(([x, y, z]) => {
    const distance = (place: (typeof places)[number]): number =>
      Math.sqrt((place.x - x) ** 2 + (place.y - y) ** 2 + (place.z - z) ** 2);
    const nearest = greatest(near(x, y, REACH_MM), (place) => -distance(place));
    return nearest ? distance(nearest) : Infinity;
  });
}
