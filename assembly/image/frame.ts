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

/** Four RGBA pixels to four greys: BT.601 luma in 256ths, composited on white. */
function greyOnWhite(rgba: v128): v128 {
  const redBlue = i32x4.dot_i16x8_s(v128.and(rgba, i16x8.splat(0xff)), i32x4.splat(77 | (29 << 16)));
  const green = i32x4.dot_i16x8_s(i16x8.shr_u(rgba, 8), i32x4.splat(150));
  const luma = i32x4.shr_u(i32x4.add(i32x4.add(redBlue, green), i32x4.splat(128)), 8);
  const white = i32x4.splat(255);
  const ink = i32x4.add(i32x4.dot_i16x8_s(i32x4.sub(white, luma), i32x4.shr_u(rgba, 24)), i32x4.splat(128));
  // (t + (t >> 8)) >> 8 divides by 255.
  return i32x4.sub(white, i32x4.shr_u(i32x4.add(ink, i32x4.shr_u(ink, 8)), 8));
}

/** Turns `count` RGBA pixels into as many greys, in place at the start of the block. */
export function greyFromRgba(block: usize, count: i32): void {
  for (let i = 0; i < count; i += 8) {
    const words = i16x8.narrow_i32x4_s(
      greyOnWhite(v128.load(block + 4 * i)),
      greyOnWhite(v128.load(block + 4 * i, 16)),
    );
    v128.store64_lane(block + i, i8x16.narrow_i16x8_u(words, words), 0);
  }
}
