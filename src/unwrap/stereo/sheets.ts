// The ways in which one view's chessboard can lie on the other's.
import type { Square } from './lattice.ts';
import { squaredDistance } from './nearby.ts';

/** Squares of the left view, each with its partner in the right. Neighbours' partners are neighbours. */
export type Sheet = Map<Square, Square>;

/** The step to a neighbour differs between the views by under this many sides. That to another neighbour, by 1.4. */
const MAX_STEP_CHANGE = 0.4;

/** The sheet of whole squares that spreads from one pair, neighbour by neighbour. `side` is a square's, in pixels. */
export function growSheet(left: Square, right: Square, side: number): Sheet {
  const sheet: Sheet = new Map([[left, right]]);
  const taken = new Set([right]);
  const tolerance = (MAX_STEP_CHANGE * side) ** 2;
  // A map's iterator also visits what is added on the way.
  for (const [from, partner] of sheet) {
    for (const next of from.neighbours) {
      if (!next.whole || sheet.has(next)) continue;
      for (const other of partner.neighbours) {
        const change = squaredDistance(other, partner.x + next.x - from.x, partner.y + next.y - from.y);
        if (!other.whole || change > tolerance || taken.has(other)) continue;
        sheet.set(next, other);
        taken.add(other);
        break;
      }
    }
  }
  return sheet;
}
