// Deflate's Huffman codes (RFC 1951, 3.2.2 and 3.2.5), as tables to look the next bits up in.
// An entry is a value << 16 | its kind | the extra bits that add to the value << 8 | the code's length.

export const LITERAL: u32 = 0x8000;
export const END_OF_BLOCK: u32 = 0x4000;
/** A length or a distance. An entry of no kind is a code that the table lacks. */
export const COPY: u32 = 0x2000;
/** The value is the number of a second table, for the rest of a long code. */
const LONG: u32 = 0x1000;

const MAX_LENGTH = 15;
const QUICK_BITS = 10;
const QUICK_MASK: u32 = (1 << QUICK_BITS) - 1;
const REST_BITS = MAX_LENGTH - QUICK_BITS;
export const MAX_SYMBOLS = 288;
/** Each symbol could start a second table. */
export const TABLE_BYTES = (4 << QUICK_BITS) + MAX_SYMBOLS * (4 << REST_BITS);

export enum Alphabet {
  CodeLengths = 0,
  LiteralsAndLengths = 1,
  Distances = 2,
}

/** Past the first few, each group of 2^`groupBits` symbols has one more extra bit than the one before. */
function copyEntry(index: u32, groupBits: u32, least: u32): u32 {
  const extraBits = max<u32>(index >> groupBits, 1) - 1;
  return ((least + ((index - (extraBits << groupBits)) << extraBits)) << 16) | COPY | (extraBits << 8);
}

function entryOf(alphabet: Alphabet, symbol: u32): u32 {
  if (alphabet == Alphabet.Distances) return symbol < 30 ? copyEntry(symbol, 1, 1) : 0;
  if (symbol <= 256) return symbol == 256 ? END_OF_BLOCK : (symbol << 16) | LITERAL;
  if (symbol >= 285) return symbol == 285 ? (258 << 16) | COPY : 0;
  return copyEntry(symbol - 257, 2, 3);
}

/** The stream holds a code's high bit first, in the low bit. */
function reversed(code: u32, length: i32): u32 {
  code = ((code & 0x5555) << 1) | ((code >> 1) & 0x5555);
  code = ((code & 0x3333) << 2) | ((code >> 2) & 0x3333);
  code = ((code & 0x0f0f) << 4) | ((code >> 4) & 0x0f0f);
  return (((code & 0xff) << 8) | (code >> 8)) >> (16 - length);
}

function restTable(table: usize, entry: u32): usize {
  return table + (4 << QUICK_BITS) + (entry >> 16) * (4 << REST_BITS);
}

/** For each length, how many codes have it, and then its next code. */
const NEXT_CODES = memory.data(4 * (MAX_LENGTH + 1), 4);

/** Fills `table` from a byte of code length for each symbol. False if the lengths ask for more codes than there are. */
export function fillTable(table: usize, alphabet: Alphabet, lengths: usize, symbols: i32): bool {
  memory.fill(NEXT_CODES, 0, 4 * (MAX_LENGTH + 1));
  for (let symbol = 0; symbol < symbols; symbol++) {
    const count = NEXT_CODES + 4 * <usize>load<u8>(lengths + symbol);
    store<u32>(count, load<u32>(count) + 1);
  }
  for (let length = 1, code: u32 = 0; length <= MAX_LENGTH; length++, code <<= 1) {
    const count = load<u32>(NEXT_CODES + 4 * length);
    store<u32>(NEXT_CODES + 4 * length, code);
    code += count;
    if (code > (<u32>1) << length) return false;
  }
  memory.fill(table, 0, 4 << QUICK_BITS);
  for (let symbol = 0, rests: u32 = 0; symbol < symbols; symbol++) {
    const length = <i32>load<u8>(lengths + symbol);
    if (!length) continue;
    const code = load<u32>(NEXT_CODES + 4 * length);
    store<u32>(NEXT_CODES + 4 * length, code + 1);
    const bits = reversed(code, length);
    const entry = entryOf(alphabet, symbol) | length;
    if (length <= QUICK_BITS) {
      for (let at = bits; at <= QUICK_MASK; at += 1 << length) store<u32>(table + 4 * at, entry);
      continue;
    }
    const first = table + 4 * (bits & QUICK_MASK);
    if (!load<u32>(first)) {
      store<u32>(first, (rests++ << 16) | LONG);
      memory.fill(restTable(table, load<u32>(first)), 0, 4 << REST_BITS);
    }
    const rest = restTable(table, load<u32>(first));
    for (let at = <i32>bits >> QUICK_BITS; at < 1 << REST_BITS; at += 1 << (length - QUICK_BITS)) {
      store<u32>(rest + 4 * at, entry);
    }
  }
  return true;
}

/** The entry of the code that `window` starts with, or one that is neither a literal nor an end if the code is long. */
export function quickEntry(table: usize, window: u64): u32 {
  return load<u32>(table + 4 * (<u32>window & QUICK_MASK));
}

export function entryAt(table: usize, window: u64): u32 {
  const entry = inline.always(quickEntry(table, window));
  if (!(entry & LONG)) return entry;
  return load<u32>(inline.always(restTable(table, entry)) + 4 * ((<u32>window >> QUICK_BITS) & ((1 << REST_BITS) - 1)));
}
