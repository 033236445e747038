/**
 * Puts the pixels of one of Adam7's passes in their places in a zeroed image: from column `left` of the row at `to`,
 * every `xStep` columns and every `stride` bytes. The pass's own rows start on whole bytes.
 */
export function scatterPass(
  from: usize,
  width: i32,
  height: i32,
  pixelBits: i32,
  to: usize,
  left: i32,
  xStep: i32,
  stride: i32,
): void {
  // A pixel is moved in pieces of a byte, or whole if it is less.
  const pieceBits = min(8, pixelBits);
  const mask = (0xff00 >> pieceBits) & 0xff;
  for (let y = 0; y < height; y++, from += (width * pixelBits + 7) >> 3, to += stride) {
    for (let x = 0, bit = 0; x < width; x++) {
      const place = (left + x * xStep) * pixelBits;
      for (let target = place; target < place + pixelBits; target += pieceBits, bit += pieceBits) {
        const piece = ((<i32>load<u8>(from + (bit >> 3))) << (bit & 7)) & mask;
        store<u8>(to + (target >> 3), load<u8>(to + (target >> 3)) | (piece >> (target & 7)));
      }
    }
  }
}
