// The coded data of WSQ and JPEG: canonical Huffman codes, high bit first, with a zero stuffed after each 0xff.
// An interval, which ends at a restart marker, is first copied in reverse, down from `top`, so that one load orders it.

export const MAX_CODE_LENGTH = 16;

let resumption: usize = 0;

/** Copies the interval at `data`, and returns its length in bits. */
export function unstuff(data: usize, end: usize, top: usize): u32 {
  let at = top;
  while (data < end) {
    const bytes = v128.load(data);
    const plain = min<usize>(ctz(i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(-1))) | 0x10000), end - data);
    v128.store(at - 16, i8x16.swizzle(bytes, i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)));
    at -= plain;
    data += plain;
    if (plain == 16) continue;
    // Any number of 0xff may come before a marker.
    while (data < end && load<u8>(data) == 0xff) data++;
    if (data == end || load<u8>(data++)) break;
    at--;
  }
  resumption = data;
  store<u64>(at - 8, 0);
  return 8 * <u32>(top - at);
}

/** The address after the marker that ended the last interval. */
export function nextInterval(): usize {
  return resumption;
}

/** The 57 or more bits from `bit` on. */
export function peek(top: usize, bit: u32): u64 {
  return load<u64>(top - 8 - (bit >> 3)) << (bit & 7);
}

/**
 * The symbol << 8 | the length of the code that `window` starts with, or a length past the longest for a false code.
 * `table` is the number of codes of each length, then their symbols.
 */
export function searchCode(table: usize, window: u64): i32 {
  let symbols = table + MAX_CODE_LENGTH;
  for (let length = 1, rank = 0; length <= MAX_CODE_LENGTH; length++, window <<= 1) {
    const count = <i32>load<u8>(table + length - 1);
    rank = 2 * rank + <i32>(window >> 63);
    if (rank < count) return ((<i32>load<u8>(symbols + rank)) << 8) | length;
    rank -= count;
    symbols += count;
  }
  return MAX_CODE_LENGTH + 1;
}

/** Writes an i32 for each value of the next `bits` bits: what `searchCode` gives, or 0 if the code is longer. */
export function fillQuickCodes(table: usize, bits: i32, quick: usize): void {
  memory.fill(quick, 0, 4 << bits);
  let symbols = table + MAX_CODE_LENGTH;
  for (let length = 1; length <= bits; length++) {
    for (let left = <i32>load<u8>(table + length - 1); left > 0; left--) {
      const entry = ((<i32>load<u8>(symbols++)) << 8) | length;
      for (const end = quick + (4 << (bits - length)); quick < end; quick += 4) store<i32>(quick, entry);
    }
  }
}
