import { RidgescoreError } from '../../error.ts';

export function invalidCalibration(message: string, cause?: unknown): RidgescoreError {
  return new RidgescoreError('invalid-calibration', message, { cause });
}

export function invalidCapture(message: string): RidgescoreError {
  return new RidgescoreError('invalid-capture', message);
}
