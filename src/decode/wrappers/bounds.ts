// What JSON and XML may hold, and how either is refused.
import { RidgescoreError } from '../../error.ts';
import { damaged } from '../faults.ts';

/** A ten-print transaction with minutiae has about 10,000. Parsed, each takes some 200 bytes, whatever its length. */
const MAX_VALUES = 100_000;
/** NIEM's documents, the deepest in use, reach about 15. */
export const MAX_LEVELS = 64;

/** What one file's documents may still hold, together. */
export class ValueBudget {
  #left = MAX_VALUES;

  /** Counts by the `marks` that start a value, before a parser allocates any. */
  spend(text: string, marks: string): void {
    for (const mark of marks) {
      for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
        if (--this.#left < 0) throw tooLarge(`${MAX_VALUES} values`);
      }
    }
  }
}

export function tooLarge(limit: string): RidgescoreError {
  return new RidgescoreError('too-large', `expected JSON or XML with at most ${limit}, but got more`);
}

/** A parser's own message would quote the text, which may be personal data. */
export function syntaxFault(what: string, place: string | number | undefined): RidgescoreError {
  return damaged(what, `it breaks the syntax${place === undefined ? '' : ` at character ${place}`}`);
}
