import { RidgescoreError } from '../error.ts';
import { NFIQ1 } from '../image/stored-quality.ts';

/** ISO/IEC JTC 1 SC 37, under whose number NFIQ 2 is registered. */
const NFIQ2_VENDOR = 0x0101;
const FAILED = 255;

/**
 * The five bytes of an ISO/IEC 29794-1 quality block: the score, then the vendor and the algorithm, high byte first.
 * A score of 255 says that none could be computed.
 */
export function qualityBlock(score: number, numbers: { vendor: number; algorithm: number }): Uint8Array {
  const { vendor, algorithm } = { ...numbers };
  const within = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
  if (!(within(score, 100) || score === FAILED) || !within(vendor, 0xffff) || !within(algorithm, 0xffff)) {
    throw new RidgescoreError(
      'invalid-option',
      `expected a score from 0 to 100 or 255, and a vendor and an algorithm from 0 to 65535, but got ${score}, ${vendor} and ${algorithm}`,
    );
  }
  if (vendor === NFIQ2_VENDOR) {
    throw new RidgescoreError('invalid-option', "expected your own vendor number, but got 0x0101, which is NFIQ 2's");
  }
  if (vendor === NFIQ1.vendor && algorithm === NFIQ1.algorithm) {
    throw new RidgescoreError(
      'invalid-option',
      "expected your own numbers, but got 0x000F and 0x377D, which are NFIQ 1's",
    );
  }
  return Uint8Array.of(score, vendor >> 8, vendor, algorithm >> 8, algorithm);
}
