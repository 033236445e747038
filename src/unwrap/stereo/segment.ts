// Which of the paired squares are on the finger. Where the pattern also falls on something behind it, the chessboard can
// seem to run on over the finger's outline. But a finger is convex, so the surface then has a crease.
import { dot, moved, type Vector } from '../vector.ts';
import type { Square } from './lattice.ts';
import { greatest, squaredDistance } from './nearby.ts';

/** The sine of the angle by which the surface may bend toward the camera at one square. Noise makes a quarter of this. */
const MAX_CREASE = 0.2;
/** Glare may cut the finger into parts. Each has at least this share of the ridges, and chance gives a backdrop less. */
const MIN_RIDGE_SHARE = 0.15;

/** Whether the square lies in a crease between two opposite neighbours. All four must have points. */
function isCreased(square: Square, points: ReadonlyMap<Square, Vector>): boolean {
  const { neighbours } = square;
  const own = points.get(square) as Vector;
  const stepTo = (other: Square): Vector => moved(points.get(other) as Vector, own, -1);
  const descent = (step: Vector): number => dot(step, own) / Math.sqrt(dot(step, step) * dot(own, own));
  return neighbours.some((one) => {
    const opposite = greatest(neighbours, (other) => squaredDistance(other, one.x, one.y)) as Square;
    return descent(stepTo(one)) + descent(stepTo(opposite)) < -MAX_CREASE;
  });
}

/** The points of the squares that the `ridged` ones reach without crossing a crease or a narrow bridge. */
export function pointsOnFinger(points: ReadonlyMap<Square, Vector>, ridged: readonly Square[]): Vector[] {
  const surrounded = [...points.keys()].filter(({ neighbours }) => neighbours.every((each) => points.has(each)));
  const creased = new Set(surrounded.filter((square) => isCreased(square, points)));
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
