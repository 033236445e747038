/** Each halving of the angle makes the series converge about four times as fast. */
const HALVINGS = 3;
/** Enough for a double, after those halvings. */
const TERMS = 10;

/** The arctangent by square roots and a series, which unlike `Math.atan` are the same in every engine. */
export function arctangent(tangent: number): number {
  let t = tangent;
  for (let i = 0; i < HALVINGS; i++) t /= 1 + Math.sqrt(1 + t * t);
  let series = 0;
  for (let k = TERMS - 1; k >= 0; k--) series = 1 / (2 * k + 1) - t * t * series;
  return (1 << HALVINGS) * t * series;
}
