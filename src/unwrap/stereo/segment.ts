// Which of the paired squares are on the finger. Where the pattern also falls on something behind it, the chessboard can
// seem to run on over the finger's outline. But a finger is convex, so the surface then has a crease.
import { median } from '../../math/statistics.ts';
import { dot, moved, type Vector } from '../vector.ts';
import type { Square } from './lattice.ts';
import { greatest, squaredDistance } from './nearby.ts';

/** A crease bends the surface toward the camera by this many radians, and this many times what noise does at the median. */
const MIN_CREASE = 0.2;
const CREASE_MEDIANS = 4;
/** Glare may cut the finger into parts. Each has at least this share of the ridges, and chance gives a backdrop less. */
const MIN_RIDGE_SHARE = 0.15;

/** About how many radians the surface bends toward the camera between two opposite neighbours. All four must have points. */
function bendAt(square: Square, points: ReadonlyMap<Square, Vector>): number {
  const { neighbours } = square;
  const own = points.get(square) as Vector;
  const stepTo = (other: Square): Vector => moved(points.get(other) as Vector, own, -1);
  const descent = (step: Vector): number => dot(step, own) / Math.sqrt(dot(step, step) * dot(own, own));
  const bends = neighbours.map((one) => {
    const opposite = greatest(neighbours, (other) => squaredDistance(other, one.x, one.y)) as Square;
    return -descent(stepTo(one)) - descent(stepTo(opposite));
  });
  return Math.max(...bends);
}

/** The points of the squares that the `ridged` ones reach without crossing a crease or a narrow bridge. */
export function pointsOnFinger(points: ReadonlyMap<Square, Vector>, ridged: readonly Square[]): Vector[] {
  const surrounded = [...points.keys()].filter(({ neighbours }) => neighbours.every((each) => points.has(each)));
  const bends = surrounded.map((square) => bendAt(square, points));
  const crease = Math.max(MIN_CREASE, CREASE_MEDIANS * median(bends.map(Math.abs)));
  const creased = new Set(surrounded.filter((_, i) => bends[i] > crease));
  const inner = new Set(
    surrounded.filter((square) => ![square, ...square.neighbours].some((each) => creased.has(each))),
  );
  const finger = new Set<Square>();
  for (const start of ridged) {
    if (!inner.has(start)) continue;
    const part = new Set([start]);
    for (const square of part) if (inner.delete(square)) for (const other of square.neighbours) part.add(other);
    if (ridged.filter((square) => part.has(square)).length < MIN_RIDGE_SHARE * ridged.length) continue;
    for (const square of part) finger.add(square);
  }
  return [...finger].map((square) => points.get(square) as Vector);
}
