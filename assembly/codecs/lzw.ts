// TIFF's LZW. Each entry of its table is a string that the output already holds, so the table keeps only where.
import { alloc, mark, release } from '../memory';
import { repeatEarlier } from './copies';

const CLEAR: u32 = 256;
const END: u32 = 257;
const CODES: u32 = 4096;
const MIN_WIDTH: u32 = 9;
const MAX_WIDTH: u32 = 12;

/** Decodes `count` bytes to `to`, and may write 16 more. False if the stream is short or holds a false code. */
export function undoLzw(source: usize, length: i32, to: usize, count: i32): bool {
  // Before TIFF 5.0 was followed, codes came low bit first and widened one entry later. The first is a clear in both.
  const oldStyle = load<u8>(source) == 0;
  const early: u32 = oldStyle ? 0 : 1;
  const scratch = mark();
  // Entry k starts where one code's string does, and ends one byte into the next code's, where entry k + 1 starts.
  const starts = alloc(4 * (CODES + 2));
  const end = to + count;
  const bits = 8 * <u64>length;
  let bit: u64 = 0;
  let width = MIN_WIDTH;
  // The entry that the code before began. It is END straight after a clear, and 0 before the first clear.
  let newest: u32 = 0;
  while (to < end && bit + width <= bits) {
    const word = load<u32>(source + <usize>(bit >> 3));
    const skipped = <u32>bit & 7;
    const code =
      (oldStyle ? (word >> skipped) << (32 - width) : inline.always(bswap<u32>(word)) << skipped) >> (32 - width);
    bit += width;
    if (code == CLEAR) {
      newest = END;
      width = MIN_WIDTH;
      continue;
    }
    if (!newest || code > newest || code == END) break;
    if (newest < CODES) store<usize>(starts + 4 * ++newest, to);
    if (newest + early == 1 << width && width < MAX_WIDTH) width++;
    if (code < CLEAR) {
      store<u8>(to++, code);
      continue;
    }
    const from = load<usize>(starts + 4 * code);
    const size = load<usize>(starts + 4 * code, 4) - from + 1;
    inline.always(repeatEarlier(from, to, min(size, end - to)));
    to += size;
  }
  release(scratch);
  return to >= end;
}
