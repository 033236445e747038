// The bits of one JPEG scan, an interval at a time.
import { fillQuickCodes, MAX_CODE_LENGTH, nextInterval, peek, searchCode, unstuff } from '../codecs/stuffed-bits';
import { alloc } from '../memory';

/** Codes up to this long take one look-up. */
const QUICK_BITS = 10;
/** An overrun is seen after each unit, which can read so many bytes: 32 bits for each of 64 coefficients, and a load. */
const OVERRUN_BYTES = 512;
const FIRST_RESTART = 0xd0;

let data: usize = 0;
let dataEnd: usize = 0;
let top: usize = 0;
let bit: u32 = 0;
/** The interval's length in bits, or -1 once it is known to be damaged. */
let limit: i64 = 0;

/** A table for `readSymbol`, from one as the file holds it, which must be a prefix code. */
export function prepareCodes(table: usize): usize {
  const codes = alloc(16 + (4 << QUICK_BITS));
  store<usize>(codes, table);
  fillQuickCodes(table, QUICK_BITS, codes + 16);
  return codes;
}

export function openScan(start: usize, length: i32): void {
  data = start;
  dataEnd = start + length;
  top = alloc(length + OVERRUN_BYTES) + length + OVERRUN_BYTES;
}

/** Moves on to the scan's interval `index`. False unless the restart marker before it has its number. */
export function openInterval(index: i32): bool {
  if (index && <i32>load<u8>(data - 1) != FIRST_RESTART + ((index - 1) & 7)) return false;
  limit = unstuff(data, dataEnd, top);
  data = nextInterval();
  bit = 0;
  return true;
}

export function markDamaged(): void {
  limit = -1;
}

export function isSound(): bool {
  return <i64>bit <= limit;
}

/** From 0 to 31 of them. */
export function readBits(count: i32): i32 {
  const window = inline.always(peek(top, bit));
  bit += count;
  return <i32>((window >> 1) >> (63 - count));
}

/** As `readBits`, with zeros past the interval's end, which an arithmetic coder leaves out. */
export function readBitsOrZeros(count: i32): i32 {
  const bits = inline.always(readBits(count));
  if (limit < 0) bit = 0;
  else if (<i64>bit > limit) bit = <u32>limit;
  return bits;
}

function codeAt(codes: usize, window: u64): i32 {
  let entry = load<i32>(codes + 4 * <usize>(window >> (64 - QUICK_BITS)), 16);
  if (!entry) {
    entry = searchCode(load<usize>(codes), window);
    if (entry == MAX_CODE_LENGTH + 1) markDamaged();
  }
  return entry;
}

export function readSymbol(codes: usize): i32 {
  const entry = inline.always(codeAt(codes, peek(top, bit)));
  bit += entry & 0xff;
  return entry >> 8;
}

/** The number in the `size` bits that `window` starts with. A first bit of 0 makes it negative (T.81, F.2.2.1). */
function extend(window: u64, size: i32): i32 {
  return <i32>((window >> 1) >> (63 - size)) + (<i32>~(<i64>window >> 63) & (1 - (1 << size)));
}

/** A number << 8 | the symbol before it, whose low four bits are the number's size. */
export function readCoefficient(codes: usize): i32 {
  const window = inline.always(peek(top, bit));
  const entry = inline.always(codeAt(codes, window));
  const size = (entry >> 8) & 15;
  bit += (entry & 0xff) + size;
  return (inline.always(extend(window << entry, size)) << 8) | (entry >> 8);
}

/** A difference from a prediction. The one of size 16, which lossless files have, takes no more bits. */
export function readDifference(codes: usize): i32 {
  const read = inline.always(readCoefficient(codes));
  if ((read & 0xff) > 16) markDamaged();
  return read & 16 ? 0x8000 : read >> 8;
}
