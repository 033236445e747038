// The taps of assembly/labati/gabor.ts, which says how four one-dimensional filters make the paper's four angles.
import { cos, sin } from '../math/angles.ts';
import { exp } from '../math/exponential.ts';

/** Cycles a pixel, and pixels: the usual values for ridges at 500 ppi. The paper states none. */
const FREQUENCY = 1 / 9;
export const USUAL_SIGMA = 4;
/** A wider envelope would not fit the kernel's taps. A narrower one has no room for a wave. */
export const SIGMAS = { least: 2, most: USUAL_SIGMA } as const;
const RADIUS = 3 * SIGMAS.most;
const Q15 = 2 ** 15;

/** Grey levels in one unit of the kernel's response, for an envelope that adds up to one. */
export const GABOR_UNIT = 2 ** -21;

interface GaborTaps {
  sigma: number;
  down: Int16Array;
  across: Int16Array;
}

function envelope(t: number, sigma: number): number {
  return Math.abs(t) > RADIUS ? 0 : exp(-0.5 * (t / sigma) ** 2) / (sigma * Math.sqrt(2 * Math.PI));
}

/** A vector for each filter at each of 13 steps. `distance` gives the pixel that a lane weighs. */
function vectors(sigma: number, distance: (step: number, lane: number) => number): Int16Array {
  return Int16Array.from({ length: (RADIUS + 1) * 32 }, (_, i) => {
    const t = distance(i >> 5, i & 7);
    const phase = 2 * Math.PI * FREQUENCY * t;
    const waves = [1, cos(phase), cos(phase * Math.SQRT1_2), sin(phase * Math.SQRT1_2)];
    return Math.round(Q15 * envelope(t, sigma) * waves[(i >> 3) & 3]);
  });
}

let taps: GaborTaps | undefined;

export function gaborTaps(sigma: number): GaborTaps {
  if (taps?.sigma === sigma) return taps;
  const across = vectors(sigma, (step, lane) => 2 * step + (lane & 1) - RADIUS);
  taps = { sigma, down: vectors(sigma, (step) => step), across };
  return taps;
}
