/** Stable: programs may branch on these. */
export type ErrorCode =
  | 'invalid-image'
  | 'invalid-option'
  | 'invalid-model'
  | 'invalid-labels'
  | 'invalid-cloud'
  | 'invalid-calibration'
  | 'invalid-capture'
  | 'too-large'
  | 'empty'
  | 'truncated'
  | 'damaged'
  | 'unknown-format'
  | 'unsupported'
  | 'not-an-image'
  | 'unreadable'
  | 'out-of-memory'
  | 'no-simd';

/** The one error that the library throws. Its message says what was expected and what came. */
export class RidgescoreError extends Error {
  override readonly name = 'RidgescoreError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
