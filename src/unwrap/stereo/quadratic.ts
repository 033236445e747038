// A smooth function through scattered samples, by moving least squares.
import type { Place } from './nearby.ts';

export interface Sample extends Place {
  value: number;
}

/** 1, x, y, x², xy and y². */
const TERMS = 6;
/** Draws the slope and the curvature toward 0 where the samples lie on a line or to one side, as a share of their weight. */
const RIDGE = 1e-5;

const [terms, sums] = [new Float64Array(TERMS + 1), new Float64Array(TERMS * (TERMS + 1))];

/** The value at (x, y) of the quadratic that fits `samples` best. Their weights fall smoothly to 0 at `reach`. */
export function quadraticAt(samples: readonly Sample[], x: number, y: number, reach: number): number {
  const width = TERMS + 1;
  sums.fill(0);
  for (const sample of samples) {
    const u = (sample.x - x) / reach;
    const v = (sample.y - y) / reach;
    const near = 1 - u * u - v * v;
    terms[0] = u * u;
    terms[1] = u * v;
    terms[2] = v * v;
    terms[3] = u;
    terms[4] = v;
    terms[5] = 1;
    terms[6] = sample.value;
    for (let i = 0; i < TERMS; i++) {
      const weighted = near * near * near * terms[i];
      for (let j = i; j < width; j++) sums[i * width + j] += weighted * terms[j];
    }
  }
  const last = (TERMS - 1) * (width + 1);
  const ridge = RIDGE * sums[last];
  // Gaussian elimination on the upper triangle. The constant comes last, so it needs no substitution back.
  for (let i = 0; i < TERMS - 1; i++) {
    for (let j = i + 1; j < TERMS; j++) {
      const factor = sums[i * width + j] / (sums[i * width + i] + ridge);
      for (let k = j; k < width; k++) sums[j * width + k] -= factor * sums[i * width + k];
    }
  }
  return sums[last + 1] / sums[last];
}
