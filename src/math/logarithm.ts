/** The natural logarithm from 0.01 to a million, by square roots, which unlike `Math.log` are the same in every engine. */
export function ln(value: number): number {
  const root = Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(value))));
  const z = (root - 1) / (root + 1);
  const zz = z * z;
  return 32 * z * (1 + zz * (1 / 3 + zz * (1 / 5 + zz * (1 / 7 + zz / 9))));
}
