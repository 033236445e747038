import { RidgescoreError } from '../error.ts';

// `what` is the thing being read, with its article: "the PNG file".

export function damaged(what: string, detail: string, cause?: unknown): RidgescoreError {
  return new RidgescoreError('damaged', `${what} is damaged: ${detail}`, cause ? { cause } : undefined);
}

export function truncated(what: string, needed: number, came: number): RidgescoreError {
  return new RidgescoreError('truncated', `${what} is truncated: expected at least ${needed} bytes, but got ${came}`);
}

/** For a stream that states no length, so that nobody can say how much is missing. */
export function unfinished(what: string, came: number): RidgescoreError {
  return new RidgescoreError('truncated', `${what} is truncated: expected its end, but it stops after ${came} bytes`);
}

export function unsupported(what: string, feature: string): RidgescoreError {
  return new RidgescoreError('unsupported', `${what} has ${feature}, which is not supported`);
}
