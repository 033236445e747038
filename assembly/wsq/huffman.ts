// WSQ's entropy coding: canonical Huffman codes for bin indices and runs of zeros.
import { fillQuickCodes, MAX_CODE_LENGTH, nextInterval, peek, searchCode, unstuff } from '../codecs/stuffed-bits';
import { alloc, mark, release } from '../memory';
import { extraBitsOf, LONGEST_RUN, RUN_IN_8, RUN_IN_16, ZERO_SYMBOL } from './symbols';

/** Codes up to this long take one look-up. Four of them fit in the 57 bits that one load gives. */
const QUICK_BITS: i32 = 11;

/** Index << 16 | coefficients covered << 8, for a symbol that says both. Otherwise 0. */
function meaningOf(symbol: i32): i32 {
  if (symbol <= LONGEST_RUN) return symbol << 8;
  return symbol > RUN_IN_16 && symbol < 255 ? ((symbol - ZERO_SYMBOL) << 16) | 0x100 : 0;
}

/** For each value of the next QUICK_BITS bits, the code's meaning plus its length, or 0. */
function quickTable(table: usize): usize {
  const quick = alloc(4 << QUICK_BITS);
  fillQuickCodes(table, QUICK_BITS, quick);
  for (let at = quick; at < quick + (4 << QUICK_BITS); at += 4) {
    const meaning = meaningOf(load<u8>(at, 1));
    store<i32>(at, meaning ? meaning | load<u8>(at) : 0);
  }
  return quick;
}

/** Decodes `bits` bits to the i16 at `to`. Returns the next free address, or 0 for a wrong code or an overrun. */
function decodeInterval(top: usize, bits: u32, table: usize, quick: usize, to: usize, end: usize): usize {
  let bit: u32 = 0;
  while (to <= end) {
    let window = peek(top, bit);
    // Near the end of the data, padding must not be read as a code, which only the path below tests for.
    if (bit + 4 * QUICK_BITS <= bits) {
      let taken = 0;
      for (; taken < 4 && to < end; taken++) {
        const entry = load<i32>(quick + 4 * <usize>(window >> (64 - QUICK_BITS)));
        if (!entry) break;
        store<i16>(to, entry >> 16);
        to += (entry >> 7) & 0x1fe;
        window <<= entry;
        bit += entry & 63;
      }
      if (taken) continue;
    }

    const code = searchCode(table, window);
    const length = code & 0xff;
    window <<= length;
    // Padding is ones, and a table may give them a code. Some encoders add a whole byte of it.
    const padding = bits - bit < 8 || (bits - bit < 16 && ~peek(top, bit) >> (64 - (bits - bit)) == 0);
    if (bit + length > bits || (to == end && padding)) return padding ? to : 0;
    if (length > MAX_CODE_LENGTH) return 0;
    bit += length;
    const symbol = code >> 8;
    const meaning = meaningOf(symbol);
    if (meaning) {
      store<i16>(to, meaning >> 16);
      to += (meaning >> 7) & 0x1fe;
      continue;
    }
    const extraBits = extraBitsOf(symbol);
    const extra = <i32>(window >> (64 - extraBits));
    bit += extraBits;
    if (symbol == 0 || symbol == 255 || bit > bits) return 0;
    if (symbol < RUN_IN_8) store<i16>(to, symbol & 1 ? extra : -extra);
    to += symbol < RUN_IN_8 ? 2 : 2 * extra;
  }
  return 0;
}

/**
 * Decodes one block into the zeroed i16 from `to` up to `end`, which has room for one more.
 * `table` is 16 counts that form a prefix code, then the symbols. Returns as `decodeInterval` does.
 */
export function decodeBlock(data: usize, length: i32, table: usize, to: usize, end: usize): usize {
  const position = mark();
  const quick = quickTable(table);
  const top = alloc(length + 16) + length + 16;
  for (const dataEnd = data + length; data < dataEnd && to; data = nextInterval()) {
    to = decodeInterval(top, unstuff(data, dataEnd, top), table, quick, to, end);
  }
  release(position);
  return to;
}
