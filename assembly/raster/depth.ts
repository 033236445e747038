// Samples of any depth to bytes.
import { alloc } from '../memory';

/** 16-bit words from samples of 1 to 16 bits, packed high bit first in rows that lie `rowBits` apart. */
export function unpackSamples(source: usize, perRow: i32, rows: i32, rowBits: i32, bits: i32): usize {
  const words = alloc(2 * perRow * rows);
  let to = words;
  for (let y = 0; y < rows; y++) {
    let bit = <u32>y * rowBits;
    for (let x = 0; x < perRow; x++, bit += bits, to += 2) {
      store<u16>(to, (bswap<u32>(load<u32>(source + (bit >> 3))) << (bit & 7)) >> (32 - bits));
    }
  }
  return words;
}

/**
 * Three i32: the least and the greatest of the first `colours` words of each pixel,
 * and 0 if each word is a byte said twice, as when an 8-bit image is saved with 16.
 */
export function sampleRange(words: usize, pixels: i32, channels: i32, colours: i32): usize {
  let least = 0xffff;
  let greatest = 0;
  let unlike = 0;
  for (let i = 0; i < pixels; i++) {
    for (let c = 0; c < colours; c++) {
      const word = <i32>load<u16>(words + 2 * (i * channels + c));
      least = min(least, word);
      greatest = max(greatest, word);
      unlike |= word ^ (word >> 8);
    }
  }
  const range = alloc(12);
  store<i32>(range, least);
  store<i32>(range, greatest, 4);
  store<i32>(range, unlike & 0xff, 8);
  return range;
}

/** Words to bytes, in place. `levels` holds four f32 offsets, then four gains, for four samples in turn. */
export function narrowSamples(words: usize, count: i32, levels: usize): void {
  for (let i = 0; i < count; i += 4) {
    const samples = f32x4.convert_i32x4_s(v128.load16x4_u(words + 2 * i));
    const scaled = f32x4.mul(f32x4.sub(samples, v128.load(levels)), v128.load(levels, 16));
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(scaled));
    const halves = i16x8.narrow_i32x4_s(whole, whole);
    v128.store32_lane(words + i, i8x16.narrow_i16x8_u(halves, halves), 0);
  }
}

/** Swaps the bytes of each 16-bit word. */
export function swapBytes(words: usize, length: i32): void {
  for (let at = words; at < words + length; at += 2) store<u16>(at, bswap<u16>(load<u16>(at)));
}
