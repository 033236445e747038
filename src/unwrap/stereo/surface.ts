// The smooth surface through the landmarks: a distance from the finger's axis, by the arc around it and the place along it.
// Unlike a depth in the picture, that stays smooth out to the flanks.
import { median, quantiles } from '../../math/statistics.ts';
import { dot, moved, type Vector } from '../vector.ts';
import type { Landmarks } from './landmarks.ts';
import { indexPlaces } from './nearby.ts';
import { quadraticAt, type Sample } from './quadratic.ts';
import { invalidCapture } from './refusals.ts';
import { MIN_SQUARES } from './view.ts';

/** Between the surface's nodes. A chord this long lies within 0.01 mm of a finger. */
const NODE_STEP_MM = 0.7;
/** The surface is fitted to the landmarks within this many squares, and no less than this many mm. */
const REACH_SQUARES = 2.7;
const MIN_REACH_MM = 3;
/** Twice the terms of a quadratic. Where there are fewer within reach, as in glare, the reach grows by this factor. */
const MIN_SAMPLES = 12;
const REACH_GROWTH = 1.3;
/** A landmark is an outlier from this many median distances off the surface (four sigmas), but never from under this. */
const OUTLIER_MEDIANS = 6;
const MIN_OUTLIER_MM = 0.08;
const OUTLIER_ROUNDS = 2;
/** The surface ends this many squares past the outermost landmarks, which is the edge of their own squares and a bit. */
const OVERHANG_SQUARES = 0.9;
/** It bridges a gap out to this many squares from a landmark. Across a wide band of glare it would be a guess. */
const BRIDGED_SQUARES = 1.6;
/** A finger curves away under the cylinder of its pad. What lies further from the axis, in radii, is behind it. */
const MAX_RADII = 1.1;

/** Rows of nodes, with holes where the finger is not. */
export type Surface = (Vector | undefined)[][];

function smoothed(samples: readonly Sample[], least: number): (x: number, y: number) => number {
  if (samples.length < MIN_SQUARES)
    throw invalidCapture('no finger in the pictures: the pattern lies on no smooth surface');
  const near = indexPlaces(samples, least);
  return (x, y) => {
    for (let reach = least; ; reach *= REACH_GROWTH) {
      const found = near(x, y, reach);
      if (found.length >= MIN_SAMPLES) return quadraticAt(found, x, y, reach);
    }
  };
}

/** Each round judges every sample anew, so those that an outlier had dragged off the surface come back. */
function withoutOutliers(samples: readonly Sample[], reach: number): readonly Sample[] {
  let kept = samples;
  for (let round = 0; round < OUTLIER_ROUNDS; round++) {
    const surface = smoothed(kept, reach);
    const misses = samples.map(({ x, y, value }) => Math.abs(surface(x, y) - value));
    const tolerance = Math.max(MIN_OUTLIER_MM, OUTLIER_MEDIANS * median(misses));
    const before = kept.length;
    kept = samples.filter((_, i) => misses[i] <= tolerance);
    if (kept.length === before) break;
  }
  return kept;
}

function stepsOver(values: number[], margin: number): number[] {
  const [low, high] = quantiles(values, 0, 1);
  return Array.from(
    { length: Math.ceil((high - low + 2 * margin) / NODE_STEP_MM) + 1 },
    (_, i) => low - margin + i * NODE_STEP_MM,
  );
}

/** `square` is a square's side on the skin, in mm. */
export function fitSurface({ points, origin, axis, front, side, radius }: Landmarks, square: number): Surface {
  // A centroid lies under the curved skin by a 24th of side²/radius. It seems to lie under it by twice that again, since each
  // camera gives more pixels to the half of a square that faces it.
  const sag = (square * square) / (8 * radius);
  const posed = points.map((point): Sample => {
    const [across, out, along] = [side, front, axis].map((direction) => dot(moved(point, origin, -1), direction));
    return { x: radius * Math.atan2(across, out), y: along, value: Math.hypot(across, out) + sag };
  });
  const reach = Math.max(MIN_REACH_MM, REACH_SQUARES * square);
  const samples = withoutOutliers(
    posed.filter(({ value }) => value < MAX_RADII * radius),
    reach,
  );
  const distanceAt = smoothed(samples, reach);
  const overhang = OVERHANG_SQUARES * square;
  const near = indexPlaces(samples, overhang);
  const arcs = stepsOver(
    samples.map(({ x }) => x),
    overhang,
  );
  return stepsOver(
    samples.map(({ y }) => y),
    overhang,
  ).map((along) => {
    const measured = arcs.map((arc) => near(arc, along, overhang).length > 0);
    const [first, last] = [measured.indexOf(true), measured.lastIndexOf(true)];
    return arcs.map((arc, i) => {
      if (i < first || i > last || near(arc, along, BRIDGED_SQUARES * square).length === 0) return undefined;
      const [distance, angle] = [distanceAt(arc, along), arc / radius];
      return moved(
        moved(moved(origin, axis, along), front, distance * Math.cos(angle)),
        side,
        distance * Math.sin(angle),
      );
    });
  });
}
