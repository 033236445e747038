/** A body is kept in blocks of this size, and each one that fills is a sign of life. It is one TLS record. */
export const BLOCK_BYTES = 16_384;

/** A sender that fills a block this often, 160 KB a second, will soon want the rest of its room. */
const FLOWING_MS = 100;
/** Silence is allowed in inverse proportion to the memory that it ties up: two thirds of a second for 3 MB. */
const SILENT_BYTE_MS = 2e9;
/** So that many small stalls end too. A sender of 6 KB a second stays within it. */
const LONGEST_SILENCE_MS = 3000;
/** A sender that has paused before and gone on may pause this many times as long. */
const PAUSE_MARGIN = 2;

/** One request's share of the memory: its body so far, and how steadily that has come. */
export class Lease {
  /** An edge runtime may drop a request without running its `finally`, so a share also ends by itself. */
  readonly deadlineMs: number;
  readonly blocks: Uint8Array[] = [];
  /** The bytes that have come. */
  length = 0;
  /** The bytes that are still expected. */
  wantedBytes = 0;
  /** Why the share was taken back, if it was. */
  ended?: 'late' | 'stalled';
  /** When it last filled a block, or waited for the handler and not for its sender. */
  activeMs: number = Date.now();
  #longestPauseMs = 0;

  constructor(timeoutMs: number) {
    this.deadlineMs = this.activeMs + timeoutMs;
  }

  get heldBytes(): number {
    return this.blocks.length * BLOCK_BYTES;
  }

  noteProgress(): void {
    this.#longestPauseMs = Math.max(this.#longestPauseMs, Date.now() - this.activeMs);
  }

  isFlowing(nowMs: number): boolean {
    return nowMs - this.activeMs < FLOWING_MS;
  }

  isStalled(nowMs: number): boolean {
    const allowedMs = Math.min(SILENT_BYTE_MS / this.heldBytes, LONGEST_SILENCE_MS);
    return this.heldBytes > 0 && nowMs - this.activeMs > Math.max(allowedMs, PAUSE_MARGIN * this.#longestPauseMs);
  }

  /** Adds a chunk for which there are blocks. */
  append(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length;) {
      const offset = this.length % BLOCK_BYTES;
      const part = chunk.subarray(at, at + BLOCK_BYTES - offset);
      this.blocks[(this.length - offset) / BLOCK_BYTES].set(part, offset);
      at += part.length;
      this.length += part.length;
    }
  }

  /** A copy of all that has come. */
  body(): Uint8Array {
    const body = new Uint8Array(this.length);
    for (const [index, block] of this.blocks.entries()) {
      body.set(block.subarray(0, this.length - index * BLOCK_BYTES), index * BLOCK_BYTES);
    }
    return body;
  }
}
