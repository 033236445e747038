import { alloc } from '../memory';

/** RGBA from pixels of `channels` bytes. `order` holds the 16 source bytes of four pixels; 255 stands for opaque. */
export function rgbaFromChannels(source: usize, count: i32, channels: i32, order: usize): usize {
  const rgba = alloc(4 * count);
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
