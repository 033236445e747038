// A frame is a grey image whose outer pixels are repeated for BORDER pixels on every side,
// so that kernels read neighbours and whole vectors with no test for the edge.
import { BORDER } from '../layouts';
import { alloc } from '../memory';

/** Bytes from one row of a frame to the next. */
export function frameStride(width: i32): i32 {
  return ((width + 15) & ~15) + 2 * BORDER;
}

/** The address of pixel (0, 0) of a new, unfilled frame. */
export function allocFrame(width: i32, height: i32): usize {
  const stride = frameStride(width);
  return alloc(stride * (height + 2 * BORDER)) + BORDER * stride + BORDER;
}

export function repeatBorder(pixels: usize, width: i32, height: i32): void {
  const stride = frameStride(width);
  for (let y = 0; y < height; y++) {
    const row = pixels + y * stride;
    const last = v128.load8_splat(row + width - 1);
    v128.store(row - BORDER, v128.load8_splat(row));
    v128.store(row + width, last);
    v128.store(row + stride - 2 * BORDER, last);
  }
  const top = pixels - BORDER;
  const bottom = top + (height - 1) * stride;
  for (let x = 0; x < stride; x += 16) {
    const above = v128.load(top + x);
    const below = v128.load(bottom + x);
    for (let y = 1; y <= BORDER; y++) {
      v128.store(top + x - y * stride, above);
      v128.store(bottom + x + y * stride, below);
    }
  }
}

/** A frame copied from grey rows that lie `sourceStride` bytes apart. */
export function frameFromGrey(source: usize, width: i32, height: i32, sourceStride: i32): usize {
  const pixels = allocFrame(width, height);
  const stride = frameStride(width);
  for (let y = 0; y < height; y++) {
    const from = source + y * sourceStride;
    const to = pixels + y * stride;
    for (let x = 0; x < width; x += 16) v128.store(to + x, v128.load(from + x));
  }
  repeatBorder(pixels, width, height);
  return pixels;
}

/** BT.601's luma of four RGBA pixels, in 256ths of a grey. */
function lumaOf(rgba: v128): v128 {
  const redBlue = i32x4.dot_i16x8_s(v128.and(rgba, i16x8.splat(0xff)), i32x4.splat(77 | (29 << 16)));
  return i32x4.add(redBlue, i32x4.dot_i16x8_s(i16x8.shr_u(rgba, 8), i32x4.splat(150)));
}

/** Turns `count` RGBA pixels into as many greys, composited on white, in place at the start of the block. */
export function greyFromRgba(block: usize, count: i32): void {
  const white = i16x8.splat(255);
  const half = i16x8.splat(128);
  for (let i = 0; i < count; i += 8) {
    const first = v128.load(block + 4 * i);
    const second = v128.load(block + 4 * i, 16);
    const luma = i16x8.shr_u(i16x8.add(i16x8.narrow_i32x4_u(lumaOf(first), lumaOf(second)), half), 8);
    const alpha = i16x8.narrow_i32x4_u(i32x4.shr_u(first, 24), i32x4.shr_u(second, 24));
    const ink = i16x8.add(i16x8.mul(i16x8.sub(white, luma), alpha), half);
    // (t + (t >> 8)) >> 8 divides by 255.
    const greys = i16x8.sub(white, i16x8.shr_u(i16x8.add(ink, i16x8.shr_u(ink, 8)), 8));
    v128.store64_lane(block + i, i8x16.narrow_i16x8_u(greys, greys), 0);
  }
}
