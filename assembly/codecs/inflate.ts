// Undoes zlib's compression (RFC 1950 and 1951), for PNG and TIFF.
import { alloc, mark, release } from '../memory';
import { adler32 } from './checksums';
import { repeatEarlier } from './copies';
import {
  Alphabet,
  COPY,
  END_OF_BLOCK,
  entryAt,
  fillTable,
  LITERAL,
  MAX_SYMBOLS,
  quickEntry,
  TABLE_BYTES,
} from './deflate-codes';

enum BlockType {
  Stored = 0,
  Fixed = 1,
  Dynamic = 2,
}
const MAX_DISTANCES = 32;
/** The longest repeat of a code length. */
const MAX_REPEAT = 138;
const CODE_LENGTH_ORDER = memory.data<u8>([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);

/** The stream's place and its end, as addresses in bits. Reads may pass the end by a few bytes before that is seen. */
let position: u64 = 0;
let limit: u64 = 0;

/** The 57 or more bits from `bit` on, low bit first. */
function peek(bit: u64): u64 {
  return load<u64>(<usize>(bit >> 3)) >> (bit & 7);
}

function take(count: i32): i32 {
  position += count;
  return <i32>peek(position - count) & ((1 << count) - 1);
}

function fillFixed(literals: usize, distances: usize, lengths: usize): void {
  for (let i = 0; i < MAX_SYMBOLS; i++) store<u8>(lengths + i, i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7);
  fillTable(literals, Alphabet.LiteralsAndLengths, lengths, MAX_SYMBOLS);
  memory.fill(lengths, 5, MAX_DISTANCES);
  fillTable(distances, Alphabet.Distances, lengths, MAX_DISTANCES);
}

function readTables(literals: usize, distances: usize, lengths: usize): bool {
  const literalCount = 257 + take(5);
  const count = literalCount + 1 + take(5);
  const stated = 4 + take(4);
  for (let i = 0; i < 19; i++) store<u8>(lengths + load<u8>(CODE_LENGTH_ORDER + i), i < stated ? take(3) : 0);
  if (!fillTable(distances, Alphabet.CodeLengths, lengths, 19)) return false;
  let filled = 0;
  while (filled < count) {
    const entry = entryAt(distances, peek(position));
    const symbol = entry >> 16;
    position += entry & 63;
    if (!entry || position > limit || (symbol == 16 && !filled)) return false;
    const repeats = symbol < 16 ? 1 : symbol == 18 ? 11 + take(7) : 3 + take(symbol == 16 ? 2 : 3);
    const length = symbol < 16 ? symbol : symbol == 16 ? load<u8>(lengths + filled - 1) : 0;
    for (const end = filled + repeats; filled < end; filled++) store<u8>(lengths + filled, length);
  }
  if (filled > count || !fillTable(literals, Alphabet.LiteralsAndLengths, lengths, literalCount)) return false;
  return fillTable(distances, Alphabet.Distances, lengths + literalCount, count - literalCount);
}

/** A length or a distance, from its entry and the bits that its code starts. */
function amountOf(entry: u32, window: u64): usize {
  return (entry >> 16) + (<u32>(window >> entry) & ((1 << ((entry >> 8) & 15)) - 1));
}

function bitsOf(entry: u32): u32 {
  return (entry & 63) + ((entry >> 8) & 15);
}

/** Each of these two decodes a block to `to`, until it ends or passes `end`. It returns the next address, or 0 for damage. */
function copyStored(to: usize, end: usize): usize {
  position = (position + 7) & ~7;
  const length = take(16);
  if ((length ^ take(16)) != 0xffff || position + 8 * length > limit) return 0;
  const kept = min<usize>(length, end + 1 - to);
  memory.copy(to, <usize>(position >> 3), kept);
  position += 8 * length;
  return to + kept;
}

function decodeCodes(literals: usize, distances: usize, start: usize, to: usize, end: usize): usize {
  let bit = position;
  const last = limit;
  while (to <= end && bit <= last) {
    let window = inline.always(peek(bit));
    let entry = inline.always(entryAt(literals, window));
    if (entry & LITERAL) {
      // Prints are mostly literals. One load holds a long code and four quick ones.
      const stop = to + 5;
      do {
        store<u8>(to++, entry >> 16);
        window >>= entry;
        bit += entry & 63;
        entry = inline.always(quickEntry(literals, window));
      } while (entry & LITERAL && to < stop);
      continue;
    }
    if (!(entry & COPY)) {
      bit += entry & 63;
      if (entry & END_OF_BLOCK) break;
      return 0;
    }
    const length = inline.always(amountOf(entry, window));
    window >>= bitsOf(entry);
    bit += bitsOf(entry);
    entry = inline.always(entryAt(distances, window));
    const distance = inline.always(amountOf(entry, window));
    bit += bitsOf(entry);
    if (!(entry & COPY) || distance > to - start) return 0;
    inline.always(repeatEarlier(to - distance, to, min(length, end + 1 - to)));
    to += length;
  }
  position = bit;
  return bit <= last ? to : 0;
}

/**
 * Inflates to `start`, and may write 16 bytes past `capacity`. Returns the count of bytes, or -1 for damage. It stops
 * a stream that holds more, with a count above `capacity`. `checked` compares the checksum of a stream that ends.
 */
export function inflate(source: usize, length: i32, start: usize, capacity: i32, checked: bool): i32 {
  // The method is deflate, and no dictionary is needed.
  const header = bswap<u16>(load<u16>(source));
  if (length < 2 || (header & 0x8f20) != 0x0800 || header % 31) return -1;
  position = 8 * <u64>(source + 2);
  limit = 8 * <u64>(source + length);
  const scratch = mark();
  const literals = alloc(TABLE_BYTES);
  const distances = alloc(TABLE_BYTES);
  const lengths = alloc(MAX_SYMBOLS + MAX_DISTANCES + MAX_REPEAT);
  const end = start + capacity;
  let to = start;
  let holdsFixed = false;
  for (let isLast = 0; !isLast && to && to <= end;) {
    isLast = take(1);
    const type = take(2);
    if (type == BlockType.Stored) {
      to = copyStored(to, end);
      continue;
    }
    if (type == BlockType.Fixed && !holdsFixed) fillFixed(literals, distances, lengths);
    holdsFixed = type == BlockType.Fixed;
    const ready = holdsFixed || (type == BlockType.Dynamic && readTables(literals, distances, lengths));
    to = ready ? decodeCodes(literals, distances, start, to, end) : 0;
  }
  release(scratch);
  if (checked && to && to <= end) {
    const sum = <usize>((position + 7) >> 3);
    if (sum + 4 > source + length || bswap<u32>(load<u32>(sum)) != adler32(start, to)) return -1;
  }
  return to ? <i32>(to - start) : -1;
}
