// What one scan adds to each block: a band of its coefficients, and some of their bits (ITU-T T.81, annex G).

/** The band's first and last coefficient, in zigzag order. */
export let first = 0;
export let last = 0;
/** The lowest bit that the scan gives. */
export let lowBit = 0;
/** Whether earlier scans gave the bits above it. */
export let refines = false;

export function setBand(from: i32, to: i32, bit: i32, refining: bool): void {
  first = from;
  last = to;
  lowBit = bit;
  refines = refining;
}

/** For each coefficient in zigzag order, its place in a block of 8 rows. */
const ZIGZAG = memory.data<u8>([
  0, 1, 8, 16, 9, 2, 3, 10, 17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13, 6, 7, 14, 21, 28,
  35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47,
  55, 62, 63,
]);

/** The address of the i16 that is `k`-th in zigzag order. */
export function coefficient(block: usize, k: i32): usize {
  return block + 2 * <usize>load<u8>(ZIGZAG + k);
}
