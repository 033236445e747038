/** By arithmetic alone, which unlike `Math.exp`, `Math.tanh` and `**` is the same in every engine. */

/** ln 2 in two parts. The first has so few bits that any multiple of it that `exp` takes is exact. */
const LN2_HIGH = 0.693145751953125;
const LN2_LOW = 1.4286068203094173e-6;
/** Past this power either way, the result is no normal double. */
const MAX_POWER = 708;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  return bits.getFloat64(0);
}

/** e to a power, to 15 digits. */
export function exp(power: number): number {
  if (Math.abs(power) > MAX_POWER) return power < 0 ? 0 : Number.POSITIVE_INFINITY;
  const doublings = Math.floor(power * Math.LOG2E + 0.5);
  const x = power - doublings * LN2_HIGH - doublings * LN2_LOW;
  // Taylor's series to the 12th power, in even and odd halves that the processor sums side by side.
  const s = x * x;
  const even = 1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * (1 / 3628800 + s * (1 / 479001600)))));
  const odd = 1 + s * (1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * (1 / 39916800)))));
  return (1 + (x * odd + s * even)) * powerOfTwo(doublings);
}

/** The hyperbolic tangent, to 15 decimal places. */
export function tanh(value: number): number {
  const decay = exp(-2 * Math.abs(value));
  return (Math.sign(value) * (1 - decay)) / (1 + decay);
}

/** `base` to a small whole `degree`. */
export function raised(base: number, degree: number): number {
  let value = 1;
  for (let i = 0; i < degree; i++) value *= base;
  return value;
}
