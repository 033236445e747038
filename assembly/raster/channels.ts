import { alloc } from '../memory';

/** RGBA from pixels of `channels` bytes, in place if they have four. `order` holds the 16 source bytes of four pixels; 255 stands for opaque. */
export function rgbaFromChannels(source: usize, count: i32, channels: i32, order: usize): usize {
  const rgba = channels == 4 ? source : alloc(4 * count);
  const lanes = v128.load(order);
  const opaque = i8x16.shr_s(lanes, 7);
  for (let i = 0; i < count; i += 4) {
    v128.store(rgba + 4 * i, v128.or(i8x16.swizzle(v128.load(source + channels * i), lanes), opaque));
  }
  return rgba;
}

/** Replaces each byte with its entry in a table of 256. */
export function lookUp(block: usize, count: i32, table: usize): void {
  for (let at = block; at < block + count; at++) store<u8>(at, load<u8>(table + load<u8>(at)));
}

/** Each byte's entry in a table of 256 colours. */
export function rgbaFromPalette(source: usize, count: i32, table: usize): usize {
  const rgba = alloc(4 * count);
  for (let i = 0; i < count; i++) store<u32>(rgba + 4 * i, load<u32>(table + 4 * <i32>load<u8>(source + i)));
  return rgba;
}

/** The field under `mask` in each of four pixels, scaled to a byte. */
function fieldOf(pixels: v128, mask: u32): v128 {
  const shift = ctz(mask);
  const field = f32x4.convert_i32x4_u(i32x4.shr_u(v128.and(pixels, i32x4.splat(mask)), shift));
  // Adding 1.5 * 2^23 leaves the nearest integer in the low bits.
  const rounder = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(f32x4.mul(field, f32x4.splat(255 / <f32>max<u32>(1, mask >> shift))), rounder), rounder);
}

/** Writes RGBA from pixels of 2 or 4 `bytes` with a mask for each channel. Returns whether any has alpha. */
export function rgbaFromMasks(
  source: usize,
  count: i32,
  bytes: i32,
  red: u32,
  green: u32,
  blue: u32,
  alpha: u32,
  rgba: usize,
): bool {
  let seen = i32x4.splat(0);
  for (let i = 0; i < count; i += 4) {
    const stored = bytes == 2 ? v128.load16x4_u(source + 2 * i) : v128.load(source + 4 * i);
    const pixels = v128.and(stored, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - i)));
    const low = v128.or(inline.always(fieldOf(pixels, red)), i32x4.shl(inline.always(fieldOf(pixels, green)), 8));
    const high = v128.or(inline.always(fieldOf(pixels, blue)), i32x4.shl(inline.always(fieldOf(pixels, alpha)), 8));
    v128.store(rgba + 4 * i, v128.or(low, i32x4.shl(high, 16)));
    seen = v128.or(seen, pixels);
  }
  return v128.any_true(v128.and(seen, i32x4.splat(alpha)));
}

/** Divides the colours of RGBA pixels by their alpha. */
export function unmultiply(rgba: usize, count: i32): void {
  for (let pixel = rgba; pixel < rgba + 4 * count; pixel += 4) {
    const alpha = <u32>load<u8>(pixel, 3);
    if (alpha == 0 || alpha == 255) continue;
    for (let at = pixel; at < pixel + 3; at++)
      store<u8>(at, min<u32>(255, (255 * <u32>load<u8>(at) + alpha / 2) / alpha));
  }
}

/** Makes white each pixel of up to 7 `bytes` that equals the one at `key`. */
export function whiten(pixels: usize, count: i32, bytes: i32, key: usize): void {
  const mask = ((<u64>1) << (8 * bytes)) - 1;
  for (let at = pixels; at < pixels + count * bytes; at += bytes) {
    if (!((load<u64>(at) ^ load<u64>(key)) & mask)) store<u64>(at, load<u64>(at) | mask);
  }
}
