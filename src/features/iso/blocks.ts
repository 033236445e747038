// The two grids of blocks. Tiles cover the image from its corner, and the last are cut short. The ridges are measured in
// whole blocks that start 2 pixels in, to leave room for turning them.
import type { Frame } from '../../kernels/frame.ts';
import { type OrientedBlock, SLANT_MARGIN } from '../../kernels/iso/slanted-block.ts';
import { BLOCK, type BlockSums, blockSummer } from '../../kernels/iso/sums.ts';
import { sum } from '../../math/statistics.ts';
import { type Grid, gridOf } from './grid.ts';

/** A tile is foreground if its greys' standard deviation is above this share of the image's (NFIQ 2's value). */
const FOREGROUND_SHARE = 0.1;

type Greys = Pick<BlockSums, 'greys' | 'squares' | 'pixels'>;

export function tilesOf(frame: Frame): Grid<BlockSums> {
  const sumsAt = blockSummer(frame);
  const [columns, rows] = [Math.ceil(frame.width / BLOCK), Math.ceil(frame.height / BLOCK)];
  return gridOf(columns, rows, (column, row) => sumsAt(column * BLOCK, row * BLOCK));
}

export function wholeImage({ values }: Grid<BlockSums>): Greys {
  return {
    greys: sum(values.map(({ greys }) => greys)),
    squares: sum(values.map(({ squares }) => squares)),
    pixels: sum(values.map(({ pixels }) => pixels)),
  };
}

export function meanGrey({ greys, pixels }: Greys): number {
  return greys / pixels;
}

function deviation(sums: Greys): number {
  const mean = meanGrey(sums);
  return Math.sqrt(Math.max(0, sums.squares / sums.pixels - mean * mean));
}

/** The gap between the eigenvalues of the gradients' covariance, over their sum. It is 0 for a flat block. */
export function coherence({ xx, yy, xy }: BlockSums): number {
  return xx + yy > 0 ? Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy) / (xx + yy) : 0;
}

/** Orientation certainty: 1 less the ratio of those eigenvalues. A flat or short tile has none. */
export function certainty(tile: BlockSums): number {
  if (tile.pixels < BLOCK * BLOCK || tile.xx + tile.yy === 0) return Number.NaN;
  const gap = coherence(tile);
  return (2 * gap) / (1 + gap);
}

/** NFIQ 2 halves the angle of (xx - yy, xy). The gradients' true axis has 2 xy, but its values rest on this one. */
function oriented(x: number, y: number, { xx, yy, xy }: BlockSums): OrientedBlock {
  const length = Math.sqrt((xx - yy) * (xx - yy) + xy * xy);
  const doubleCos = length > 0 ? (xx - yy) / length : 1;
  const sin = Math.sqrt((1 - doubleCos) / 2);
  return { x, y, cos: Math.sqrt((1 + doubleCos) / 2), sin: xy < 0 ? -sin : sin };
}

/** The blocks in which the ridges are measured. One is absent unless all four tiles under it are foreground. */
export function ridgeBlocks(frame: Frame, tiles: Grid<BlockSums>): Grid<OrientedBlock | undefined> {
  const least = FOREGROUND_SHARE * deviation(wholeImage(tiles));
  const foreground = tiles.values.map((tile) => deviation(tile) > least);
  const count = (side: number): number => Math.max(0, Math.floor((side - 2 * SLANT_MARGIN) / BLOCK));
  const sumsAt = blockSummer(frame);
  return gridOf(count(frame.width), count(frame.height), (column, row) => {
    const above = row * tiles.columns + column;
    const below = above + tiles.columns;
    if (!(foreground[above] && foreground[above + 1] && foreground[below] && foreground[below + 1])) return undefined;
    const [x, y] = [SLANT_MARGIN + column * BLOCK, SLANT_MARGIN + row * BLOCK];
    return oriented(x, y, sumsAt(x, y));
  });
}
