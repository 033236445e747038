import { RidgescoreError } from '../error.ts';

export function outOfMemory(cause: unknown): RidgescoreError {
  const message =
    'expected enough memory for the image, but the runtime gave no more; lower the limits or raise its memory';
  return new RidgescoreError('out-of-memory', message, { cause });
}

/** `error`, or this library's if it tells of memory that was refused. The kernels' one deliberate trap is `alloc`'s. */
export function nameIfOutOfMemory(error: unknown): unknown {
  const refused = /unreachable|out of memory|allocation failed/i.test(Object(error).message);
  return refused && !(error instanceof RidgescoreError) ? outOfMemory(error) : error;
}
