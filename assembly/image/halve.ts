// `resample` for half the size, as from 1000 ppi. Every pixel then has the same twelve weights, in mirrored pairs.
import { alloc, mark, release } from '../memory';
import { allocFrame, frameStride, repeatBorder } from './frame';

/** Lanczos's weights in 256ths. */
const WEIGHTS = memory.data<i16>([1, 4, -9, -17, 35, 114, 114, 35, -17, -9, 4, 1], 4);
/** The pixels that the weights reach before the two that they are centred on. */
const REACH = 5;
const ROWS = memory.data(4 * 12, 4);

/** Blends the twelve `ROWS` into i16 differences from mid-grey, with 7 fractional bits. */
function blendRows(width: i32, line: usize): void {
  for (let x = 0; x < width; x += 16) {
    const p0 = pairAt(0, x);
    const p1 = pairAt(1, x);
    const p2 = pairAt(2, x);
    const p3 = pairAt(3, x);
    const p4 = pairAt(4, x);
    const p5 = pairAt(5, x);
    // Taken as words, the bytes give the even pixels' sums with those of the odd ones 8 bits up, which are taken off.
    const both = inline.always(weighted(p0, p1, p2, p3, p4, p5));
    const odd = inline.always(weighted(high(p0), high(p1), high(p2), high(p3), high(p4), high(p5)));
    const even = i16x8.sub(both, i16x8.shl(odd, 8));
    v128.store(line + 2 * x, v128.shuffle<i16>(even, odd, 0, 8, 1, 9, 2, 10, 3, 11));
    v128.store(line + 2 * x, v128.shuffle<i16>(even, odd, 4, 12, 5, 13, 6, 14, 7, 15), 16);
  }
}

function pairAt(pair: i32, x: i32): v128 {
  return i8x16.avgr_u(v128.load(load<usize>(ROWS + 4 * pair) + x), v128.load(load<usize>(ROWS + 44 - 4 * pair) + x));
}

function high(words: v128): v128 {
  return i16x8.shr_u(words, 8);
}

function times(words: v128, pair: i32): v128 {
  return i16x8.mul(words, v128.load16_splat(WEIGHTS + 2 * pair));
}

function weighted(p0: v128, p1: v128, p2: v128, p3: v128, p4: v128, p5: v128): v128 {
  const outer = i16x8.add(i16x8.add(p0, times(p1, 1)), i16x8.add(times(p2, 2), times(p3, 3)));
  return i16x8.add(i16x8.add(outer, i16x8.splat(-128 * 128)), i16x8.add(times(p4, 4), times(p5, 5)));
}

/** For four pixels, the share of the two taps from `tap` on. */
function dot(at: usize, tap: i32): v128 {
  return i32x4.dot_i16x8_s(v128.load(at + 2 * tap), v128.load32_splat(WEIGHTS + 2 * tap));
}

function blendColumns(line: usize, width: i32, row: usize): void {
  for (let x = 0, at = line - 2 * REACH; x < width; x += 4, at += 16) {
    const before = i32x4.add(i32x4.add(dot(at, 0), dot(at, 2)), dot(at, 4));
    const after = i32x4.add(i32x4.add(dot(at, 6), dot(at, 8)), dot(at, 10));
    // Mid-grey, and a quarter to round: the means of the pairs of rows were rounded up by another.
    const greys = i32x4.shr_s(i32x4.add(i32x4.add(before, after), i32x4.splat((128 << 15) + (1 << 13))), 15);
    const words = i16x8.narrow_i32x4_s(greys, greys);
    v128.store32_lane(row + x, i8x16.narrow_i16x8_u(words, words), 0);
  }
}

/** A frame of half the size, rounded up, from grey rows whose outer pixels count as repeated. */
export function halve(source: usize, width: i32, height: i32, stride: i32): usize {
  const toWidth = (width + 1) >> 1;
  const toHeight = (height + 1) >> 1;
  const pixels = allocFrame(toWidth, toHeight);
  const scratch = mark();
  const line = alloc(2 * width + 64) + 16;
  for (let y = 0; y < toHeight; y++) {
    for (let k = 0; k < 12; k++)
      store<usize>(ROWS + 4 * k, source + stride * max(0, min(height - 1, 2 * y - REACH + k)));
    blendRows(width, line);
    v128.store(line - 16, v128.load16_splat(line));
    v128.store(line + 2 * width, v128.load16_splat(line + 2 * width - 2));
    blendColumns(line, toWidth, pixels + y * frameStride(toWidth));
  }
  repeatBorder(pixels, toWidth, toHeight);
  release(scratch);
  return pixels;
}
