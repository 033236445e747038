import { BLOCK_BYTES, Lease } from './lease.ts';
import { Refusal } from './refusal.ts';

/** Waiting is by timer, since workerd cancels a request that waits on another request's promise. */
const POLL_MS = 4;
/** After a long decode every sender seems silent, until the event loop has turned this often and read the sockets. */
const CONFIRMING_POLLS = 3;
/** One finger at 500 ppi in any format, even uncompressed. */
const ORDINARY_BYTES = 524_288;
/** The share of the budget that larger bodies may fill, so that they never make an ordinary one wait. */
const LARGE_SHARE = 7 / 8;
/** For this long after a stall, those that have waited longest are the likeliest to have stalled too. */
const SUSPICION_MS = 1000;
/** Decoding hardly lets a timer run, so one that finds the turn this old has found a request that was dropped. */
const DECODE_TURN_MS = 500;

/**
 * Bounds the memory of concurrent requests. Bodies share a budget, and past it they are not read, which slows the
 * sender. Room goes first to the body that is nearest its end, and is taken back from one that has stalled only when
 * another needs it. One request may overdraw, so that half-read bodies cannot block each other. One at a time is decoded.
 */
export class Admission {
  /** In the order of their arrival. */
  readonly #leases = new Set<Lease>();
  /** Blocks are used again, since a collector lets tens of megabytes of dead buffers pile up. */
  readonly #spareBlocks: Uint8Array[] = [];
  readonly #budgetBytes: number;
  #overdrawing?: Lease;
  #decoding?: Lease;
  #lastStallMs = -Infinity;

  constructor(budgetBytes: number) {
    this.#budgetBytes = budgetBytes;
  }

  /** Runs `job` with a share that ends when it does. */
  async admit<Result>(timeoutMs: number, job: (lease: Lease) => Promise<Result>): Promise<Result> {
    const lease = new Lease(timeoutMs);
    this.#leases.add(lease);
    try {
      return await job(lease);
    } finally {
      this.#end(lease);
    }
  }

  /** Adds `chunk` to a body of about `expectedBytes` in all, once there is room. */
  async store(lease: Lease, chunk: Uint8Array, expectedBytes: number): Promise<void> {
    const needed = lease.length + chunk.length;
    if (needed > lease.heldBytes) {
      lease.noteProgress();
      lease.wantedBytes = expectedBytes - lease.heldBytes;
      let [suspect, polls]: [Lease | undefined, number] = [undefined, 0];
      while (!this.#hasRoom(lease, this.#attend(lease))) {
        const stalled = this.#largestStalled();
        [suspect, polls] = [stalled, stalled === suspect ? polls + 1 : 0];
        if (stalled && polls >= CONFIRMING_POLLS) this.#end(stalled, 'stalled');
        else await pause();
      }
      while (lease.heldBytes < needed) lease.blocks.push(this.#spareBlocks.pop() ?? new Uint8Array(BLOCK_BYTES));
      lease.wantedBytes = Math.max(0, expectedBytes - lease.heldBytes);
    }
    lease.append(chunk);
  }

  /** Resolves to the whole body when no other request is decoding. The turn lasts to the end of the lease. */
  async turnToDecode(lease: Lease): Promise<Uint8Array> {
    lease.wantedBytes = 0;
    while (this.#attend(lease) - (this.#decoding?.activeMs ?? -Infinity) < DECODE_TURN_MS) await pause();
    this.#decoding = lease;
    return lease.body();
  }

  /** Notes that `lease` is alive, ends all that are late, and gives the time. */
  #attend(lease: Lease): number {
    const nowMs = Date.now();
    for (const other of this.#leases) if (other.deadlineMs <= nowMs) this.#end(other, 'late');
    if (lease.ended) throw new Refusal('busy', 'other uploads used up the time for this one: try again');
    lease.activeMs = nowMs;
    return nowMs;
  }

  /** Whether the rest of this body fits, beside all that is held and the rest of each flowing body ahead of it. */
  #hasRoom(lease: Lease, nowMs: number): boolean {
    let bytes = lease.wantedBytes;
    let winsTies = nowMs - this.#lastStallMs > SUSPICION_MS;
    for (const other of this.#leases) {
      if (other === lease) winsTies = !winsTies;
      if (other === this.#overdrawing) continue;
      const ahead = other.wantedBytes === lease.wantedBytes ? winsTies : other.wantedBytes < lease.wantedBytes;
      bytes += other.heldBytes + (other !== lease && ahead && other.isFlowing(nowMs) ? other.wantedBytes : 0);
    }
    const share = lease.heldBytes + lease.wantedBytes > ORDINARY_BYTES ? LARGE_SHARE : 1;
    if (bytes <= share * this.#budgetBytes) return true;
    this.#overdrawing ??= lease;
    return this.#overdrawing === lease;
  }

  #largestStalled(): Lease | undefined {
    const nowMs = Date.now();
    return [...this.#leases].filter((lease) => lease.isStalled(nowMs)).sort((a, b) => b.heldBytes - a.heldBytes)[0];
  }

  /** Frees the memory at once. The request finds out by itself, since workerd lets no other touch its stream. */
  #end(lease: Lease, cause?: Lease['ended']): void {
    lease.ended = cause;
    if (cause === 'stalled') this.#lastStallMs = Date.now();
    if (this.#overdrawing === lease) this.#overdrawing = undefined;
    if (this.#decoding === lease) this.#decoding = undefined;
    this.#leases.delete(lease);
    for (const block of lease.blocks.splice(0)) this.#spareBlocks.push(block);
  }
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
