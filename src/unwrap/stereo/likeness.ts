// How alike the skin around two squares is.
import { samplePatches, type Window } from '../../kernels/stereo.ts';
import type { Square } from './lattice.ts';
import type { View } from './view.ts';

/** The correlation of the texture around a square of the left view and one of the right. */
export type Likeness = (left: Square, right: Square) => number;

/** Pixels by which the skin has slid under the pattern. */
export type Shift = readonly [dx: number, dy: number];

/** The texture around some of a view's squares, by its address in the kernels' memory. */
export type Patches = Map<Square, number>;

export function patchesOf({ texture, windows }: View, squares: readonly Square[], shift: Shift = [0, 0]): Patches {
  const patches: Patches = new Map();
  for (const colour of [true, false]) {
    const own = squares.filter(({ green }) => green === colour);
    const addresses = samplePatches(
      texture,
      own.map((square) => windows.get(square) as Window),
      ...shift,
    );
    for (const [i, square] of own.entries()) patches.set(square, addresses[i]);
  }
  return patches;
}

export function likenessOf({ texture }: View, lefts: Patches, rights: Patches): Likeness {
  const { correlatePatches } = texture.kernels.exports;
  return (left, right) => correlatePatches(lefts.get(left) as number, rights.get(right) as number);
}
