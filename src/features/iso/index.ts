import { strictObject } from 'valibot';
import { SLANT_MARGIN } from '../../kernels/iso/slanted-block.ts';
import { BLOCK } from '../../kernels/iso/sums.ts';
import { mean } from '../../math/statistics.ts';
import { parse } from '../../parse.ts';
import type { BlockMap, FeatureSet } from '../feature-set.ts';
import { columnNames, columnValues } from './columns.ts';
import { type Grid, mapGrid } from './grid.ts';
import { type BlockMeasures, measureBlocks } from './measures.ts';

const SET = 'iso29794-4';

function blockMaps(blocks: BlockMeasures, pixelSize: number): Record<string, BlockMap> {
  const placed = ({ columns, rows, values }: Grid<number>, margin: number): BlockMap => ({
    x: (blocks.box.x + margin) * pixelSize,
    y: (blocks.box.y + margin) * pixelSize,
    blockSize: BLOCK * pixelSize,
    columns,
    rows,
    values: new Float64Array(values),
  });
  return {
    FDA: placed(blocks.frequencies, SLANT_MARGIN),
    LCS: placed(blocks.clarities, SLANT_MARGIN),
    OF: placed(blocks.flows, SLANT_MARGIN),
    RVUP: placed(mapGrid(blocks.ratios, mean), SLANT_MARGIN),
    OCL: placed(blocks.certainties, 0),
    MMB: placed(blocks.means, 0),
    Coherence: placed(blocks.coherences, 0),
  };
}

/** The 65 measures of ISO/IEC 29794-4 that need no minutiae. */
const isoFeatures: FeatureSet = (given) => ({
  set: SET,
  parameters: parse(strictObject({}), given ?? {}, 'invalid-option', `the parameters of ${SET}`),
  names: columnNames(),
  extract: ({ frame }) => columnValues(measureBlocks(frame)),
  maps: ({ frame }, pixelSize) => blockMaps(measureBlocks(frame), pixelSize),
});

export const ISO_SETS: Record<string, FeatureSet> = { 'iso29794-4': isoFeatures };
