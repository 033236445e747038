// Bin indices to symbols, and symbols to Huffman codes. An escape is followed by its 16 bits, low byte first.
import { extraBitsOf, INDEX_IN_8, INDEX_IN_16, LONGEST_RUN, RUN_IN_8, RUN_IN_16, ZERO_SYMBOL } from './symbols';

function putSymbol(to: usize, symbol: i32, counts: usize): void {
  store<u8>(to, symbol);
  store<i32>(counts + 4 * symbol, load<i32>(counts + 4 * symbol) + 1);
}

function putEscape(to: usize, symbol: i32, size: i32, counts: usize): usize {
  putSymbol(to, symbol, counts);
  store<u16>(to, size, 1);
  return to + 3;
}

function putRun(to: usize, run: i32, counts: usize): usize {
  for (; run > 0xffff; run -= 0xffff) to = putEscape(to, RUN_IN_16, 0xffff, counts);
  if (run > LONGEST_RUN) return putEscape(to, run > 0xff ? RUN_IN_16 : RUN_IN_8, run, counts);
  putSymbol(to, run, counts);
  return to + <usize>(run > 0);
}

/**
 * Writes the symbols of `count` i16 indices to `to`, which has room for three bytes each, and returns their end.
 * Each adds one to its i32 in `counts`. The count of symbol 0 means nothing.
 */
export function listSymbols(indices: usize, count: i32, counts: usize, to: usize): usize {
  const zero = i8x16.splat(0);
  let next = 0;
  for (let first = 0; first < count; first += 32) {
    const at = indices + 2 * first;
    const low = i8x16.narrow_i16x8_s(v128.load(at), v128.load(at, 16));
    const high = i8x16.narrow_i16x8_s(v128.load(at, 32), v128.load(at, 48));
    let others = ~(i8x16.bitmask(i8x16.eq(low, zero)) | (i8x16.bitmask(i8x16.eq(high, zero)) << 16));
    if (count - first < 32) others &= (1 << (count - first)) - 1;
    for (; others; others &= others - 1) {
      const place = first + ctz(others);
      to = inline.always(putRun(to, place - next, counts));
      next = place + 1;
      const index = <i32>load<i16>(indices + 2 * place);
      const symbol = index + ZERO_SYMBOL;
      if (<u32>(symbol - RUN_IN_16 - 1) < <u32>(254 - RUN_IN_16)) inline.always(putSymbol(to++, symbol, counts));
      else to = putEscape(to, (abs(index) > 0xff ? INDEX_IN_16 : INDEX_IN_8) + <i32>(index < 0), abs(index), counts);
    }
  }
  return putRun(to, count - next, counts);
}

/** Writes the top `count` bytes of `bits`, with a zero stuffed after each 0xff so that it is no marker. */
function putBytes(to: usize, bits: u32, count: i32): usize {
  for (; count > 0; count--, bits <<= 8) {
    store<u16>(to, bits >> 24);
    to += bits >> 24 == 0xff ? 2 : 1;
  }
  return to;
}

/** Writes one block to `to`, and returns its end. `codes` holds an i32 for each symbol: its code << 8 | its length. */
export function encodeBlock(symbols: usize, end: usize, codes: usize, to: usize): usize {
  let bits: u64 = 0;
  let held = 0;
  while (symbols < end) {
    const symbol = <i32>load<u8>(symbols++);
    const code = load<i32>(codes + 4 * symbol);
    bits = (bits << code) | (code >> 8);
    held += code & 0xff;
    if (<u32>(symbol - INDEX_IN_8) <= <u32>(RUN_IN_16 - INDEX_IN_8)) {
      bits = (bits << extraBitsOf(symbol)) | load<u16>(symbols);
      held += extraBitsOf(symbol);
      symbols += 2;
    }
    if (held >= 32) {
      held -= 32;
      to = inline.always(putBytes(to, <u32>(bits >> held), 4));
    }
  }
  // The last byte is filled with ones.
  return putBytes(to, <u32>(((bits << 32) | 0xffffffff) >> held), (held + 7) >> 3);
}
