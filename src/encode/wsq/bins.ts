// The widths of the bins, as the FBI's encoder number 2 chooses them (IAFIS-IC-0110, version 3.1, part 3).
import { type Bin, type Subband, variance } from '../../kernels/wsq-encoding.ts';
import { exp } from '../../math/exponential.ts';
import { ln } from '../../math/logarithm.ts';
import { decimal } from './decimal.ts';

/** The subbands of the lowest frequencies, which share one width. */
const LOWEST = 4;
/** Where the variances of their middles add up to less, the print is not in the middle, and whole subbands count. */
const MIN_MIDDLE_VARIANCE = 20_000;
/** A subband with less is not coded. */
const MIN_VARIANCE = 1.01;
/** How much finer the bins of the last eight subbands are made. */
const EMPHASIS = [1.32, 1.08, 1.42, 1.08, 1.32, 1.42, 1.08, 1.08];
/** The standard deviations on each side of zero that a subband's bins are taken to span. */
const LOADING = 2.5;
/** The width of the bin around zero, in bins. */
const ZERO_BIN = 1.2;
/** Not in the specification: with finer bins, the indices of a nearly flat image would pass 16 bits. */
const MIN_WIDTH = 0.5;

function wholeVariance(subband: Subband): number {
  return variance(subband, { x: 0, y: 0, width: subband.width, height: subband.height });
}

function middleVariance(subband: Subband): number {
  const { width, height } = subband;
  const box = { x: width >> 3, y: (9 * height) >> 5, width: (3 * width) >> 2, height: (7 * height) >> 4 };
  return box.width * box.height > 1 ? variance(subband, box) : 0;
}

/** The part of all the coefficients that a subband holds, by its depth in the tree. */
function shareOf(index: number): number {
  return index < LOWEST ? 1 / 1024 : index < 51 ? 1 / 256 : 1 / 16;
}

function binOf(width: number): Bin {
  return { width: decimal(width).value, zeroWidth: decimal(ZERO_BIN * width).value };
}

/** The bins of the 60 subbands, as the file will state them, for about `bitRate` bits a pixel. */
export function chooseBins(subbands: Subband[], bitRate: number): Bin[] {
  const lowest = subbands.slice(0, LOWEST).reduce((sum, subband) => sum + middleVariance(subband), 0);
  const variances = subbands.map(lowest < MIN_MIDDLE_VARIANCE ? wholeVariance : middleVariance);
  const coded = [...variances.keys()]
    .filter((index) => variances[index] >= MIN_VARIANCE)
    .map((index) => {
      const spread = variances[index];
      const relative = index < LOWEST ? 1 : 10 / ((EMPHASIS[index - 52] ?? 1) * ln(spread));
      return { index, relative, share: shareOf(index), reach: Math.sqrt(spread) / relative };
    });

  // The factor of all the widths. A subband whose span fits in one bin takes no bits, which leaves more for the rest.
  let factor = 0;
  for (let paying = coded, before = 0; paying.length > 0 && paying.length !== before;) {
    const share = paying.reduce((sum, band) => sum + band.share, 0);
    const logs = paying.reduce((sum, band) => sum + band.share * ln(band.reach), 0);
    factor = 2 * LOADING * exp((logs - bitRate * Math.LN2) / share);
    before = paying.length;
    paying = paying.filter(({ reach }) => factor < 2 * LOADING * reach);
  }

  // The first subband is coded even for a flat image, since NBIS refuses a file with no block.
  const bins = subbands.map((_, index) => binOf(index === 0 ? MIN_WIDTH : 0));
  for (const { index, relative } of coded) bins[index] = binOf(Math.max(MIN_WIDTH, relative * factor));
  return bins;
}
