// Run-length codes: TIFF's PackBits, and BMP's RLE8 and RLE4.

/** Decodes `count` bytes to `to`. False if the stream is short. */
export function undoPackBits(from: usize, length: i32, to: usize, count: i32): bool {
  const last = from + length;
  const end = to + count;
  while (to < end && from < last) {
    const header = <i32>load<i8>(from++);
    if (header == -128) continue;
    const size = min<usize>(abs(header) + 1, end - to);
    const stored: usize = header < 0 ? 1 : header + 1;
    if (from + stored > last) return false;
    if (header < 0) memory.fill(to, load<u8>(from), size);
    else memory.copy(to, from, size);
    from += stored;
    to += size;
  }
  return to == end;
}

enum Escape {
  EndOfRow = 0,
  EndOfImage = 1,
  Move = 2,
}

/**
 * Decodes indices of 4 or 8 `bits` to a byte each, in zeroed rows that lie `stride` apart from `first` on. What falls
 * past a row's end is dropped. False if the stream stops before the image does.
 */
export function undoBmpRuns(
  from: usize,
  length: i32,
  bits: i32,
  first: usize,
  stride: i32,
  width: i32,
  height: i32,
): bool {
  const last = from + length;
  let x = 0;
  let y = 0;
  while (y < height && from + 2 <= last) {
    const repeats = <i32>load<u8>(from);
    const second = <i32>load<u8>(from, 1);
    const pixels = repeats ? from + 1 : from + 2;
    from += 2;
    if (!repeats && second <= Escape.Move) {
      if (second == Escape.EndOfImage) return true;
      x = second == Escape.Move ? min(width, x + load<u8>(from)) : 0;
      y += second == Escape.Move ? <i32>load<u8>(from, 1) : 1;
      if (second == Escape.Move) from += 2;
    } else if (!repeats) from += ((second * bits + 15) >> 4) << 1;
    if (from > last) return false;
    const count = min(repeats ? repeats : second > Escape.Move ? second : 0, width - x);
    for (let i = 0; i < count; i++, x++) {
      const byte = load<u8>(repeats ? pixels : pixels + ((i * bits) >> 3));
      store<u8>(first + y * stride + x, bits == 8 ? byte : i & 1 ? byte & 15 : byte >> 4);
    }
  }
  return y >= height || (y == height - 1 && x == width);
}
