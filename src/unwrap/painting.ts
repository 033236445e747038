// How to paint the unrolled points: where they lie, how far apart they are, and how bright.
import { checkSize } from '../image/limits.ts';
import type { Painting } from '../kernels/unwrap.ts';
import { median, quantiles } from '../math/statistics.ts';
import { invalidCloud } from './cloud.ts';
import type { Sample } from './sample.ts';
import { PIXELS_PER_MM } from './unrolling.ts';

/** This share of the points at each edge may be strays, and does not widen the image. */
const STRAY_SHARE = 0.001;
const MARGIN_PIXELS = 16;
/** This share of the points is painted black, and as many white, so that a glint does not dim the rest. */
const CLIPPED_SHARE = 0.005;
/** Half a ridge period. Points further apart cannot show ridges. */
const MAX_SPACING_MM = 0.23;
/** A point reaches this many spacings, which leaves no hole between points scattered at random... */
const REACH_SPACINGS = 2;
/** ...and at least this many pixels, which averages a denser cloud without aliasing. */
const MIN_REACH_PIXELS = 1.6;
/** Sampled points in a typical square when density is counted. */
const POINTS_PER_SQUARE = 40;

/** The distance between points, were they on a square grid, at the density around a typical one. */
function spacingOf(xs: number[], ys: number[], area: number, weight: number): number {
  const side = Math.sqrt((POINTS_PER_SQUARE * area) / xs.length);
  const squares = xs.map((x, i) => Math.floor(x / side) * 4096 + Math.floor(ys[i] / side));
  const counts = new Map<number, number>();
  for (const square of squares) counts.set(square, (counts.get(square) ?? 0) + 1);
  return side / Math.sqrt(weight * median(squares.map((square) => counts.get(square) ?? 0)));
}

/** The painting of the points at `places`. */
export function planPainting(places: Float32Array, intensities: Float32Array, sample: Sample): Painting {
  const kept = Array.from(sample.indices).filter((i) => Number.isFinite(places[2 * i] + places[2 * i + 1]));
  if (kept.length === 0) throw invalidCloud("expected a finger's round surface, but the points lie on none");
  const [xs, ys] = [0, 1].map((axis) => kept.map((i) => places[2 * i + axis]));
  const [[x, width], [y, height]] = [xs, ys].map((values) => {
    const [low, high] = quantiles(values, STRAY_SHARE, 1 - STRAY_SHARE);
    return [Math.floor(low) - MARGIN_PIXELS, Math.ceil(high - low) + 2 * MARGIN_PIXELS];
  });
  checkSize(width, height);
  const brightness = kept.map((i) => intensities[i]);
  const [black, white] = quantiles(brightness, CLIPPED_SHARE, 1 - CLIPPED_SHARE);
  if (black === white) throw invalidCloud(`the cloud has no texture: its points all have the brightness ${black}`);
  const spacing = spacingOf(xs, ys, width * height, sample.weight);
  if (spacing > MAX_SPACING_MM * PIXELS_PER_MM) {
    const came = (spacing / PIXELS_PER_MM).toFixed(2);
    throw invalidCloud(
      `expected points at most ${MAX_SPACING_MM} mm apart, to show ridges, but they are ${came} apart`,
    );
  }
  const reach = Math.max(MIN_REACH_PIXELS, REACH_SPACINGS * spacing);
  return { box: { x, y, width, height }, reach, black, white };
}
