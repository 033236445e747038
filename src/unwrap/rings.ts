// The finger as a stack of rings, each with a circle of its own (Donida Labati et al. 2012, section III-A).

import { median } from '../math/statistics.ts';
import { type Circle, fitCircle, residual } from './circle.ts';

/** Millimetres from one ring to the next: about a ridge period. */
export const RING_MM = 0.5;
/** Rings are sought this far each way from the cloud's middle, which holds any whole finger. */
const REACH_MM = 150;
const MIN_RING_POINTS = 8;
/** A longer stretch with no sound ring ends the finger. */
const MAX_GAP_RINGS = 8;
/** Each fit takes the points within so many millimetres of the last. */
const CAPS_MM = [2, 1, 1];
/** An arc whose depth has a variance under this (mm²), as one 5 mm long does, is centred mostly on the axis. */
const PULL = 0.02;
/** The sigma, in rings, over which circles are smoothed. A step between neighbours would tear the ridges. */
const SMOOTHING = 2.5;

/** Points in the finger's own coordinates: to the side, toward the pad, and along the axis. */
export interface Posed {
  xs: Float64Array;
  ys: Float64Array;
  zs: Float64Array;
}

export interface Rings {
  /** The first ring's place along the axis. */
  start: number;
  circles: Circle[];
  /** The points that each circle was fitted to. */
  counts: number[];
  /** The median distance from a point to its ring. */
  roughness: number;
}

interface Fitted extends Circle {
  ring: number;
  count: number;
}

function fitEach({ xs, ys, zs }: Posed, fingerRadius: number): Fitted[] {
  const sections = new Map<number, { xs: number[]; ys: number[] }>();
  for (let i = 0; i < zs.length; i++) {
    // Nothing two radii from the axis is finger.
    if (!(Math.abs(zs[i]) < REACH_MM && xs[i] * xs[i] + ys[i] * ys[i] < 4 * fingerRadius * fingerRadius)) continue;
    const ring = Math.round(zs[i] / RING_MM);
    const section = sections.get(ring) ?? { xs: [], ys: [] };
    if (section.xs.length === 0) sections.set(ring, section);
    section.xs.push(xs[i]);
    section.ys.push(ys[i]);
  }
  return [...sections]
    .map(([ring, section]) => {
      const radius = median(section.xs.map((x, i) => Math.sqrt(x * x + section.ys[i] * section.ys[i])));
      const fit = CAPS_MM.reduce((near, cap) => fitCircle(section, near, cap, PULL), { x: 0, y: 0, radius, count: 0 });
      return { ...fit, ring, sound: fit.count >= Math.max(MIN_RING_POINTS, section.xs.length / 3) };
    })
    .filter(({ sound, radius }) => sound && radius < 2 * fingerRadius)
    .sort((a, b) => a.ring - b.ring);
}

/** The unbroken run of rings with the most points. */
function largestRun(fitted: Fitted[]): Fitted[] {
  const runs: Fitted[][] = [[]];
  for (const [i, fit] of fitted.entries()) {
    if (i > 0 && fit.ring - fitted[i - 1].ring > MAX_GAP_RINGS) runs.push([]);
    runs[runs.length - 1].push(fit);
  }
  const points = (run: Fitted[]): number => run.reduce((sum, { count }) => sum + count, 0);
  return runs.reduce((best, run) => (points(run) > points(best) ? run : best));
}

/** The circle at `ring` on a straight line through its neighbours. A plain mean would flatten the tip. */
function smoothedAt(ring: number, run: Fitted[]): Circle {
  const near = run.filter((fit) => Math.abs(fit.ring - ring) <= MAX_GAP_RINGS);
  const weights = near.map((fit) => fit.count * Math.exp(-0.5 * ((fit.ring - ring) / SMOOTHING) ** 2));
  const total = weights.reduce((sum, weight) => sum + weight);
  const mean = (value: (fit: Fitted) => number): number =>
    near.reduce((sum, fit, i) => sum + weights[i] * value(fit), 0) / total;
  const centre = mean((fit) => fit.ring);
  const variance = mean((fit) => (fit.ring - centre) ** 2) + 1e-3;
  const [x, y, radius] = (['x', 'y', 'radius'] as const).map((field) =>
    mean((fit) => fit[field] * (1 + ((fit.ring - centre) * (ring - centre)) / variance)),
  );
  return { x, y, radius };
}

/** The rings of the finger, with one to spare at each end. There are none where no ring is round. */
export function fitRings(posed: Posed, fingerRadius: number): Rings {
  const run = largestRun(fitEach(posed, fingerRadius));
  if (run.length === 0) return { start: 0, circles: [], counts: [], roughness: 0 };
  const first = run[0].ring - 1;
  const circles = Array.from({ length: run[run.length - 1].ring + 2 - first }, (_, i) => smoothedAt(first + i, run));
  const counts = circles.map(() => 0);
  for (const { ring, count } of run) counts[ring - first] = count;
  const distances: number[] = [];
  for (let i = 0; i < posed.zs.length; i += 8) {
    const circle = circles[Math.round(posed.zs[i] / RING_MM) - first];
    if (circle) distances.push(Math.abs(residual(circle, posed.xs[i], posed.ys[i])));
  }
  return { start: first * RING_MM, circles, counts, roughness: median(distances) };
}
