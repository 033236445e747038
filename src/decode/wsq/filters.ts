import type { Tap } from '../../kernels/wsq.ts';

/** The right half of each analysis filter, from its centre out, as the file holds them. */
export interface Filters {
  lowpass: number[];
  highpass: number[];
  /** Even filters are centred between two samples, and the highpass one is antisymmetric. */
  even: boolean;
}

/** The 9/7 wavelet of Cohen, Daubechies and Feauveau, which the FBI's specification sets for encoders. */
export const STANDARD_FILTERS: Filters = {
  lowpass: [0.852698679, 0.377402856, -0.110624404, -0.023849465, 0.037828456],
  highpass: [0.788485616, -0.418092273, -0.040689418, 0.064538883],
  even: false,
};

/** Encoders write the taps to six places or more. So small a difference moves a grey by thousandths at most. */
const TAP_TOLERANCE = 1e-6;

export function isStandard({ lowpass, highpass, even }: Filters): boolean {
  const same = (taps: number[], standard: number[]): boolean =>
    taps.length === standard.length && taps.every((tap, at) => Math.abs(tap - standard[at]) < TAP_TOLERANCE);
  return !even && same(lowpass, STANDARD_FILTERS.lowpass) && same(highpass, STANDARD_FILTERS.highpass);
}

function alternate(half: number[], index: number): number {
  return (index % 2 ? -1 : 1) * (half[index] ?? 0);
}

/** The weight in output n of sample 0 of a band. Each band is rebuilt with the other's filter, signs alternated. */
function weight({ lowpass, highpass, even }: Filters, high: number, n: number): number {
  const half = high ? lowpass : highpass;
  if (!even) return alternate(half, Math.abs(n - high));
  return n > 0 ? (high ? 1 : -1) * alternate(half, n - 1) : -alternate(half, -n);
}

export function synthesisTaps(filters: Filters): Tap[] {
  const reach = Math.max(filters.lowpass.length, filters.highpass.length);
  const taps: Tap[] = [];
  for (const high of [0, 1]) {
    for (let offset = -reach; offset <= reach; offset++) {
      const even = weight(filters, high, -2 * offset);
      const odd = weight(filters, high, 1 - 2 * offset);
      if (even || odd) taps.push([high, offset, even, odd]);
    }
  }
  return taps;
}
