// Bytes that stay in the kernels' memory from one step of a decoder to the next, inside one `scoped` call.
import type { Kernels } from './kernels.ts';

export interface Held {
  readonly pointer: number;
  readonly length: number;
  /** They are 16-bit words, low byte first. */
  readonly words?: boolean;
}

/** Bytes past its end that a decoder may write. */
const OVERRUN = 32;

/** Room for a decoder's output. */
export function room(kernels: Kernels, length: number): Held {
  return { pointer: kernels.alloc(length + OVERRUN), length };
}

export function zeroed(kernels: Kernels, length: number): Held {
  const held = room(kernels, length);
  kernels.view(Uint8Array, held.pointer, length).fill(0);
  return held;
}

/** A copy of `parts`, one after another. */
export function hold(kernels: Kernels, parts: Uint8Array[]): Held {
  const held = room(
    kernels,
    parts.reduce((sum, { length }) => sum + length, 0),
  );
  const bytes = kernels.view(Uint8Array, held.pointer, held.length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return held;
}
