/** e to a power, within a millionth from -20 to 20, by squaring, which unlike `Math.exp` is the same in every engine. */
export function exp(power: number): number {
  const x = power / 4096;
  let value = 1 + x * (1 + (x / 2) * (1 + x / 3));
  for (let i = 0; i < 12; i++) value *= value;
  return value;
}
