import { type ErrorCode, RidgescoreError } from '../error.ts';
import { nameIfOutOfMemory } from '../kernels/out-of-memory.ts';

export type RefusalCode = ErrorCode | 'invalid-request' | 'method-not-allowed' | 'timeout' | 'busy';

/** A request that cannot be served, for a cause that is not the image's. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function invalidRequest(message: string): Refusal {
  return new Refusal('invalid-request', message);
}

const CAUSES = {
  400: 'No file, a broken form or JSON, or a parameter that cannot be honoured.',
  405: 'Not a POST.',
  408: 'The body came too slowly, or stalled while others waited.',
  413: 'Past a limit.',
  415: 'A format, or a variety of one, that is not read.',
  422: 'A known format that cannot be scored: `truncated`, `damaged`, `not-an-image` or another code.',
  503: 'The server had no time or no memory for it. Try again after `Retry-After`.',
};

/** Any other cause is a file that was understood and cannot be scored: 422. */
const STATUS: Partial<Record<RefusalCode, keyof typeof CAUSES>> = {
  'invalid-request': 400,
  'invalid-option': 400,
  empty: 400,
  'method-not-allowed': 405,
  timeout: 408,
  'too-large': 413,
  'unknown-format': 415,
  unsupported: 415,
  busy: 503,
  'out-of-memory': 503,
};

export function refusalsByStatus(): { status: number; cause: string; codes: string[] }[] {
  const codes = Object.keys(STATUS) as RefusalCode[];
  return Object.entries(CAUSES).map(([status, cause]) => ({
    status: Number(status),
    cause,
    codes: codes.filter((code) => STATUS[code] === Number(status)),
  }));
}

const HEADERS: Record<number, Record<string, string>> = { 405: { allow: 'POST' }, 503: { 'retry-after': '1' } };

export function jsonResponse(body: object, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, {
    status,
    headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff', ...headers },
  });
}

/** The answer to a request that failed by its own fault, or for want of memory. A fault of the program is thrown on. */
export function refusalResponse(thrown: unknown): Response {
  const error = thrown instanceof Refusal ? thrown : nameIfOutOfMemory(thrown);
  if (!(error instanceof Refusal || error instanceof RidgescoreError)) throw error;
  const { code, message } = error;
  const status = STATUS[code] ?? 422;
  return jsonResponse({ error: { code, message } }, status, HEADERS[status]);
}
