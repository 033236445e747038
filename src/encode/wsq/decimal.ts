/** A number as WSQ stores it: an integer, and a count of decimal places. */
export interface Decimal {
  digits: number;
  places: number;
  /** What a decoder reads. */
  value: number;
}

/** The nearest decimal to a number that is not negative, with digits that fit in `size` bytes. */
export function decimal(value: number, size = 2): Decimal {
  const most = size === 2 ? 0xffff : 0xffffffff;
  let places = 0;
  let divisor = 1;
  for (; value > 0 && places < 10 && value * divisor * 10 <= most; places++) divisor *= 10;
  const digits = Math.min(most, Math.round(value * divisor));
  return { digits, places, value: digits / divisor };
}
