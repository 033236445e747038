// The measures of ISO/IEC 29794-4 that need no minutiae, block by block. Where the standard leaves a choice, it is that of
// NFIQ 2.3, its reference implementation.
import type { Box } from '../../image/image.ts';
import { cropFrame, type Frame } from '../../kernels/frame.ts';
import { SlantedBlock } from '../../kernels/iso/slanted-block.ts';
import { BLOCK, type BlockSums, runSum } from '../../kernels/iso/sums.ts';
import { sum } from '../../math/statistics.ts';
import { certainty, coherence, meanGrey, ridgeBlocks, tilesOf, wholeImage } from './blocks.ts';
import { orientationFlow } from './flow.ts';
import { frequencyShare } from './frequency.ts';
import { type Grid, mapGrid } from './grid.ts';
import { type Run, regionOf } from './region.ts';
import { clarity, widthRatios } from './ridge-valley.ts';
import { inkedBox } from './trim.ts';

/** NFIQ 2's grey outside the region's mask, and its mean for an empty region. */
const WHITE = 255;

/** A block that does not count has NaN, or no ratios. */
export interface BlockMeasures {
  /** The part of the frame that the grids lie on. */
  readonly box: Box;
  readonly imageMean: number;
  readonly regionMean: number;
  /** On the tiles. */
  readonly means: Grid<number>;
  readonly certainties: Grid<number>;
  readonly coherences: Grid<number>;
  /** On the ridges' blocks. */
  readonly clarities: Grid<number>;
  readonly frequencies: Grid<number>;
  readonly flows: Grid<number>;
  readonly ratios: Grid<number[]>;
}

function meanIn(frame: Frame, region: readonly Run[]): number {
  const greys = sum(region.map(({ y, start, end }) => runSum(frame, y, start, end)));
  return region.length > 0 ? greys / sum(region.map(({ start, end }) => end - start)) : WHITE;
}

/** NFIQ 2 takes a tile whose mask has a mean below white, and rounding puts it there for a few sizes of short tile. */
function roundsIntoRegion({ pixels }: BlockSums): boolean {
  return WHITE * pixels * (1 / pixels) < WHITE;
}

/** The coherence of each tile that the region touches. */
function coherencesIn(tiles: Grid<BlockSums>, region: readonly Run[]): Grid<number> {
  const touched = new Uint8Array(tiles.values.length);
  for (const { y, start, end } of region) {
    const first = Math.floor(y / BLOCK) * tiles.columns;
    touched.fill(1, first + Math.floor(start / BLOCK), first + Math.ceil(end / BLOCK));
  }
  return mapGrid(tiles, (tile, i) => (touched[i] || roundsIntoRegion(tile) ? coherence(tile) : Number.NaN));
}

export function measureBlocks(whole: Frame): BlockMeasures {
  const box = inkedBox(whole);
  const frame = box.width * box.height < whole.width * whole.height ? cropFrame(whole, box) : whole;
  const region = regionOf(frame);
  const tiles = tilesOf(frame);
  const blocks = ridgeBlocks(frame, tiles);
  const slanted = new SlantedBlock(frame);
  return {
    box,
    imageMean: meanGrey(wholeImage(tiles)),
    regionMean: meanIn(frame, region),
    means: mapGrid(tiles, meanGrey),
    certainties: mapGrid(tiles, certainty),
    coherences: coherencesIn(tiles, region),
    clarities: mapGrid(blocks, (block) => (block ? clarity(slanted, block) : Number.NaN)),
    frequencies: mapGrid(blocks, (block) => (block ? frequencyShare(slanted, block) : Number.NaN)),
    flows: orientationFlow(blocks),
    ratios: mapGrid(blocks, (block) => (block ? widthRatios(slanted, block) : [])),
  };
}
