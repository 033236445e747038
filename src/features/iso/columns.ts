// From blocks to NFIQ 2.3's columns, in its order and under its names.
import { mean, sum } from '../../math/statistics.ts';
import type { Grid } from './grid.ts';
import type { BlockMeasures } from './measures.ts';

/** Where each of a measure's ten bins but the first starts (NFIQ 2's values). */
const BIN_STARTS = {
  FDA: [0.268, 0.304, 0.33, 0.355, 0.38, 0.407, 0.44, 0.5, 1],
  LCS: [0, 0.7, 0.74, 0.77, 0.79, 0.81, 0.83, 0.85, 0.87],
  OCL: [0.337, 0.479, 0.579, 0.655, 0.716, 0.766, 0.81, 0.852, 0.898],
  OF: [0.01715, 0.035, 0.0557, 0.081, 0.115, 0.1718, 0.2569, 0.4758, 0.748],
  RVUP: [0.5, 0.667, 0.8, 1, 1.25, 1.5, 2, 24, 30],
};

function histogramNames(measure: keyof typeof BIN_STARTS): string[] {
  return [...'0123456789', 'Mean', 'StdDev'].map((ending) => `${measure}_Bin10_${ending}`);
}

/** The ten counts, the mean and the population's standard deviation. With no values, all are 0. */
function histogram(values: readonly number[], starts: readonly number[]): number[] {
  const counts: number[] = new Array(starts.length + 1).fill(0);
  if (values.length === 0) return [...counts, 0, 0];
  const centre = mean(values);
  let squares = 0;
  for (const value of values) {
    let bin = 0;
    while (bin < starts.length && value >= starts[bin]) bin++;
    counts[bin]++;
    squares += (value - centre) * (value - centre);
  }
  return [...counts, centre, Math.sqrt(squares / values.length)];
}

function counted({ values }: Grid<number>): number[] {
  return values.filter((value) => !Number.isNaN(value));
}

export function columnNames(): string[] {
  return [
    ...histogramNames('FDA'),
    'ImgProcROIArea_Mean',
    ...histogramNames('LCS'),
    'MMB',
    'Mu',
    ...histogramNames('OCL'),
    ...histogramNames('OF'),
    'OrientationMap_ROIFilter_CoherenceRel',
    'OrientationMap_ROIFilter_CoherenceSum',
    ...histogramNames('RVUP'),
  ];
}

export function columnValues(blocks: BlockMeasures): Float64Array {
  const coherences = counted(blocks.coherences);
  const ratios: number[] = [];
  for (const ofBlock of blocks.ratios.values) ratios.push(...ofBlock);
  return new Float64Array([
    ...histogram(counted(blocks.frequencies), BIN_STARTS.FDA),
    blocks.regionMean,
    ...histogram(counted(blocks.clarities), BIN_STARTS.LCS),
    mean(blocks.means.values),
    blocks.imageMean,
    ...histogram(counted(blocks.certainties), BIN_STARTS.OCL),
    ...histogram(counted(blocks.flows), BIN_STARTS.OF),
    coherences.length > 0 ? mean(coherences) : 0,
    sum(coherences),
    ...histogram(ratios, BIN_STARTS.RVUP),
  ]);
}
