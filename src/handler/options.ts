import type { Scorer } from '../assess/scorer.ts';
import type { Limits } from '../decode/limits.ts';
import { RidgescoreError } from '../error.ts';

export interface HandlerLimits extends Limits {
  /** The bodies of all requests in progress. Past it, uploads wait, and those that have stalled are ended. */
  maxBufferedBytes: number;
  /** The time for a body to arrive and get its turn. */
  timeoutMs: number;
}

export interface HandlerOptions {
  /** From `createScorer`, for another model or threshold. */
  scorer?: Scorer | Promise<Scorer>;
  limits?: Partial<HandlerLimits>;
  /** Names in the query that are the application's own, such as a key's. Any other unknown one is refused. */
  ignoreQuery?: string[];
  /** The path, such as `/enrol`, at which one person's captures are enrolled. At every other, a file is assessed. */
  enrolPath?: string;
}

/** Room for a 500 ppi four-finger slap (1600x1500), even uncompressed as base64, in an isolate of 128 MB. */
export const HANDLER_LIMITS: Readonly<HandlerLimits> = {
  maxBytes: 4_000_000,
  maxPixels: 2_500_000,
  maxImages: 16,
  maxTotalPixels: 16_000_000,
  maxBufferedBytes: 16_000_000,
  timeoutMs: 30_000,
};

function checkNames(given: object, names: string[], what: string): void {
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new RidgescoreError('invalid-option', `expected ${what} out of ${names.join(', ')}, but got "${unknown}"`);
}

/** The limits that `options` set, once every option is known to be one. */
export function checkedLimits(options: HandlerOptions): HandlerLimits {
  const limits = { ...HANDLER_LIMITS };
  const names = Object.keys(limits) as (keyof HandlerLimits)[];
  checkNames(options, ['scorer', 'limits', 'ignoreQuery', 'enrolPath'], 'an option');
  checkNames(options.limits ?? {}, names, 'a limit');
  for (const name of names) {
    limits[name] = options.limits?.[name] ?? limits[name];
    // A timer cannot count further.
    if (!(limits[name] >= 1 && limits[name] < 2 ** 31)) {
      throw new RidgescoreError('invalid-option', `expected ${name} from 1 to 2^31 - 1, but got ${limits[name]}`);
    }
  }
  return limits;
}
