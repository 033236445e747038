import type { OrientedBlock } from '../../kernels/iso/slanted-block.ts';
import { arctangent } from '../../math/arctangent.ts';
import { type Grid, gridOf, mapGrid, valueIn } from './grid.ts';

/** A block that turns by no more than this from its neighbours does not count: 4 degrees, in radians. */
const LEAST_TURN = (4 * Math.PI) / 180;
const NEIGHBOURS = 8;

/**
 * Orientation flow: a block's mean turn from its neighbours, which must all be foreground, as 0 at 4 degrees and 1 at 90.
 * As in NFIQ 2, the angles run from -90 to 90 degrees and their differences do not wrap round.
 */
export function orientationFlow(blocks: Grid<OrientedBlock | undefined>): Grid<number> {
  const angles = mapGrid(blocks, (block) => (block ? 2 * arctangent(block.sin / (1 + block.cos)) : Number.NaN));
  const angleAt = (column: number, row: number): number => valueIn(angles, column, row) ?? Number.NaN;
  return gridOf(blocks.columns, blocks.rows, (column, row) => {
    const angle = angleAt(column, row);
    let turn = 0;
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) turn += Math.abs(angleAt(x, y) - angle) / NEIGHBOURS;
    }
    return turn > LEAST_TURN ? (turn - LEAST_TURN) / (Math.PI / 2 - LEAST_TURN) : Number.NaN;
  });
}
