// In a file of several images, a fault costs only the images that it hides.
import { RidgescoreError } from '../error.ts';
import type { Part } from './codec.ts';

/** A part that fails with `error`. */
export function lostPart(error: unknown): Part {
  if (!(error instanceof RidgescoreError) || error.code === 'too-large') throw error;
  return { read: () => Promise.reject(error) };
}

/** The part that `read` finds in a sub-record whose bounds are sound, or one that fails as it did. */
export function partOrLoss<Found extends Part | undefined>(read: () => Found): Found | Part {
  try {
    return read();
  } catch (error) {
    return lostPart(error);
  }
}

/** The parts that `walk` finds. If it loses its way after the first, each image still `expected` becomes a loss. */
export function collectParts(walk: Iterable<Part>, expected: number): Part[] {
  const parts: Part[] = [];
  try {
    for (const part of walk) parts.push(part);
  } catch (error) {
    if (parts.length === 0) throw error;
    do parts.push(lostPart(error));
    while (parts.length < expected);
  }
  return parts;
}
