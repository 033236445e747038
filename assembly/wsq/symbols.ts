// The symbols that WSQ's Huffman codes stand for.

/** A symbol from 1 to this is a run of as many zeros. */
export const LONGEST_RUN: i32 = 100;
/** Escapes: the size of an index or a run follows in 8 or 16 bits. For a negative index, the symbol is one more. */
export const INDEX_IN_8: i32 = 101;
export const INDEX_IN_16: i32 = 103;
export const RUN_IN_8: i32 = 105;
export const RUN_IN_16: i32 = 106;
/** The symbols above the escapes, up to 254, are bin indices plus this. */
export const ZERO_SYMBOL: i32 = 180;

export function extraBitsOf(escaping: i32): i32 {
  return escaping < INDEX_IN_16 || escaping == RUN_IN_8 ? 8 : 16;
}
