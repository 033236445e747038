import { RidgescoreError } from '../error.ts';
import { causeOf, isSystemError } from '../files/system-error.ts';

export { causeOf, isSystemError };

export const EXIT = { ok: 0, unreadable: 1, usage: 2, rejected: 3 } as const;

/** A wrong call: the program prints the message and ends with status 2. */
export class UsageError extends Error {}

/** A write that failed: the program prints the message and ends with status 1. */
class WriteError extends Error {}

export function cannotWrite(name: string, cause: unknown): Error {
  return new WriteError(`cannot write ${name}: ${causeOf(cause)}`, { cause });
}

/** The status and message of a failure that the user can mend. A fault in the program has none. */
export function explain(error: unknown): { status: number; message: string } | undefined {
  if (error instanceof UsageError) return { status: EXIT.usage, message: error.message };
  if (error instanceof WriteError) return { status: EXIT.unreadable, message: error.message };
  if (error instanceof RidgescoreError) {
    const wrongCall = error.code === 'invalid-option' || error.code === 'invalid-model';
    return { status: wrongCall ? EXIT.usage : EXIT.unreadable, message: error.message };
  }
  if (!isSystemError(error)) return undefined;
  return { status: EXIT.unreadable, message: error.path ? `${error.path}: ${causeOf(error)}` : error.message };
}
