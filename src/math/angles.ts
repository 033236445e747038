/** By arithmetic alone, which unlike `Math.sin`, `Math.cos` and `Math.atan2` is the same in every engine. In radians. */
import { arctangent } from './arctangent.ts';

/** Enough of Taylor's series for a double, within half a turn of 0. */
const TERMS = 15;

export function cos(angle: number): number {
  const near = angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
  let series = 1;
  for (let k = TERMS; k > 0; k--) series = 1 - (series * near * near) / (2 * k * (2 * k - 1));
  return series;
}

export function sin(angle: number): number {
  return cos(angle - Math.PI / 2);
}

/** The angle from the x axis to the point (x, y), from -π to π. */
export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (Math.sign(y) * Math.PI) / 2 - arctangent(x / y);
  if (x === 0) return 0;
  return arctangent(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}
