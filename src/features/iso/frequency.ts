import { SLANT_ACROSS } from '../../../assembly/layouts.ts';
import type { OrientedBlock, SlantedBlock } from '../../kernels/iso/slanted-block.ts';

/** The highest frequency of the signature, in cycles a block. */
const NYQUIST = SLANT_ACROSS / 2;
/** The weight of the frequencies on either side of the strongest (the standard's value). */
const NEIGHBOUR_WEIGHT = 0.3;

/** The cosine of each 32nd of a turn, by square roots, which unlike `Math.cos` are the same in every engine. */
function cosineTable(): Float64Array {
  const step = Math.sqrt(2 + Math.sqrt(2 + Math.SQRT2)) / 2;
  const cosines = new Float64Array(SLANT_ACROSS);
  cosines.set([1, step]);
  for (let i = 2; i < SLANT_ACROSS; i++) cosines[i] = 2 * step * cosines[i - 1] - cosines[i - 2];
  return cosines;
}

const COSINES = /* @__PURE__ */ cosineTable();
const LAST_STEP = SLANT_ACROSS - 1;

/** The signature less its first value, with its halves added for even frequencies and taken apart for odd ones. */
function folded(signature: Int16Array): number[][] {
  const [even, odd]: number[][] = [[], []];
  for (let i = 0; i < NYQUIST; i++) {
    even.push(signature[i] + signature[i + NYQUIST] - 2 * signature[0]);
    odd.push(signature[i] - signature[i + NYQUIST]);
  }
  return [even, odd];
}

function amplitude(half: readonly number[], cycles: number): number {
  let real = 0;
  let imaginary = 0;
  for (let i = 0; i < NYQUIST; i++) {
    real += half[i] * COSINES[(i * cycles) & LAST_STEP];
    imaginary += half[i] * COSINES[(i * cycles + SLANT_ACROSS / 4) & LAST_STEP];
  }
  return Math.sqrt(real * real + imaginary * imaginary);
}

/**
 * Frequency-domain analysis: the share of the signature's amplitudes at and around its strongest frequency. As in NFIQ 2,
 * it is 1 where that is the lowest, and the highest is no part of the whole.
 */
export function frequencyShare(slanted: SlantedBlock, block: OrientedBlock): number {
  slanted.cut(block, { padded: true, sideways: true });
  const halves = folded(slanted.signature);
  const amplitudes = [0];
  let peak = 1;
  let total = 0;
  for (let cycles = 1; cycles <= NYQUIST; cycles++) {
    amplitudes.push(amplitude(halves[cycles % 2], cycles));
    if (amplitudes[cycles] > amplitudes[peak]) peak = cycles;
    if (cycles < NYQUIST) total += amplitudes[cycles];
  }
  // The amplitudes are of whole numbers, so a total under 1 is only their rounding.
  if (peak === 1 || total < 1) return 1;
  const above = amplitudes[peak < NYQUIST ? peak + 1 : peak - 1];
  return (amplitudes[peak] + NEIGHBOUR_WEIGHT * (amplitudes[peak - 1] + above)) / total;
}
