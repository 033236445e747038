// The two blurs that find the region of interest. Their weights are whole 256ths, the image is mirrored about its
// outer pixels, and only the result is rounded, as in OpenCV. Both sides of the image must be 2 pixels or more.
//
// Such weights are a stack of boxes of height 1, some taken away, and a box down a column is the difference of two
// running totals. So the vertical pass multiplies nothing. The totals are 16 bits wide, and wrap round harmlessly.
import { alloc } from '../memory';

/** Bytes on either side of a line of i16, for its mirror image and for what a blur spreads from there. */
const MARGIN = 256;

/** A line of i16, in whole groups of four vectors. */
function lineBytes(width: i32): i32 {
  return (2 * width + 63) & ~63;
}

function allocLine(width: i32): usize {
  return alloc(lineBytes(width) + 2 * MARGIN) + MARGIN;
}

function mirroredRow(y: i32, height: i32): i32 {
  const last = height - 1;
  return last - abs((abs(y) % (2 * last)) - last);
}

/** Going outward, a line shorter than `radius` mirrors its own mirror image. */
function mirrorLine(line: usize, width: i32, radius: i32): void {
  const last = line + 2 * width - 2;
  for (let k = 2; k <= 2 * radius; k += 2) {
    store<i16>(line - k, load<i16>(line + k));
    store<i16>(last + k, load<i16>(last - k));
  }
}

/** Adds up `count` boxes, each two i32: the line of `totals` to add, and the line to take away. */
function sumBoxes(totals: usize, bytes: i32, boxes: usize, count: i32, start: i16, line: usize): void {
  for (let x = 0; x < bytes; x += 64) {
    let a = i16x8.splat(start);
    let b = a;
    let c = a;
    let d = a;
    for (let box = boxes; box < boxes + 8 * count; box += 8) {
      const plus = totals + x + bytes * load<i32>(box);
      const minus = totals + x + bytes * load<i32>(box, 4);
      a = i16x8.sub(i16x8.add(a, v128.load(plus)), v128.load(minus));
      b = i16x8.sub(i16x8.add(b, v128.load(plus, 16)), v128.load(minus, 16));
      c = i16x8.sub(i16x8.add(c, v128.load(plus, 32)), v128.load(minus, 32));
      d = i16x8.sub(i16x8.add(d, v128.load(plus, 48)), v128.load(minus, 48));
    }
    v128.store(line + x, a);
    v128.store(line + x, b, 16);
    v128.store(line + x, c, 32);
    v128.store(line + x, d, 48);
  }
}

function darkestOfFive(at: usize, step: i32): v128 {
  const outer = i8x16.min_u(v128.load(at - 2 * step), v128.load(at + 2 * step));
  return i8x16.min_u(i8x16.min_u(outer, v128.load(at)), i8x16.min_u(v128.load(at - step), v128.load(at + step)));
}

/** Eight greys, as i16, from the sums in 65536ths of their even and their odd pixels. */
function interleaved(even: v128, odd: v128): v128 {
  return v128.shuffle<i16>(even, odd, 1, 9, 3, 11, 5, 13, 7, 15);
}

/**
 * Gives each pixel of a frame the darkest grey of the 5x5 around it, and blurs that into `blurred`, of the same stride.
 * `weights` are the i16 weights of `boxes`, and a zero.
 */
export function blurEroded(
  pixels: usize,
  stride: i32,
  width: i32,
  height: i32,
  radius: i32,
  boxes: usize,
  count: i32,
  weights: usize,
  blurred: usize,
): void {
  const bytes = lineBytes(width);
  const line = allocLine(width);
  const totals = alloc(bytes * (height + 2 * radius + 1));
  for (let y = -radius, above = totals; y < height + radius; y++, above += bytes) {
    const row = pixels + mirroredRow(y, height) * stride;
    for (let x = -2; x < width + 2; x += 16) v128.store(line + x, inline.always(darkestOfFive(row + x, stride)));
    for (let x = 0; x < width; x += 16) {
      const greys = inline.always(darkestOfFive(line + x, 1));
      const at = above + 2 * x;
      v128.store(at + bytes, i16x8.add(v128.load(at), i16x8.extend_low_i8x16_u(greys)));
      v128.store(at + bytes, i16x8.add(v128.load(at, 16), i16x8.extend_high_i8x16_u(greys)), 16);
    }
  }
  for (let y = 0; y < height; y++) {
    // The products are signed, so the line is lowered by 0x8000, and the sums start 256 times as much higher.
    sumBoxes(totals + y * bytes, bytes, boxes, count, -0x8000, line);
    mirrorLine(line, width, radius);
    for (let x = 0; x < width; x += 16) {
      let a = i32x4.splat(0x800000 + 0x8000);
      let b = a;
      let c = a;
      let d = a;
      let at = line + 2 * (x - radius);
      for (let pair = weights; pair <= weights + 4 * radius; pair += 4, at += 4) {
        const both = v128.load32_splat(pair);
        a = i32x4.add(a, i32x4.dot_i16x8_s(v128.load(at), both));
        b = i32x4.add(b, i32x4.dot_i16x8_s(v128.load(at, 2), both));
        c = i32x4.add(c, i32x4.dot_i16x8_s(v128.load(at, 16), both));
        d = i32x4.add(d, i32x4.dot_i16x8_s(v128.load(at, 18), both));
      }
      v128.store(blurred + y * stride + x, i8x16.narrow_i16x8_u(interleaved(a, b), interleaved(c, d)));
    }
  }
}

/** All ones in each of eight i16 whose pixel is above `threshold`. */
function light(at: usize, threshold: i32): v128 {
  return i16x8.gt_s(v128.load8x8_u(at), i16x8.splat(<i16>threshold));
}

/**
 * Makes the pixels above `threshold` white and the rest black, and blurs that, in place. Along a row, such an image
 * changes only near its few edges: `edge` holds the i16 that a step up to 256 gains, from `radius` pixels before it,
 * and zeros up to a whole vector.
 */
export function blurLight(
  pixels: usize,
  stride: i32,
  width: i32,
  height: i32,
  radius: i32,
  boxes: usize,
  count: i32,
  edge: usize,
  threshold: i32,
): void {
  const bytes = lineBytes(width);
  const mask = allocLine(width);
  const line = allocLine(width);
  const totals = alloc(bytes * (height + 2 * radius + 1));
  for (let y = -radius, above = totals; y < height + radius; y++, above += bytes) {
    const row = pixels + mirroredRow(y, height) * stride;
    for (let x = 0; x < width; x += 8) {
      const lanes = light(row + x, threshold);
      v128.store(mask + 2 * x, lanes);
      v128.store(line + 2 * x, v128.and(lanes, i16x8.splat(256)));
    }
    mirrorLine(mask, width, radius);
    for (let x = -2 * radius; x < 2 * (width + radius); x += 16) {
      for (
        let turns = i16x8.bitmask(v128.xor(v128.load(mask + x), v128.load(mask + x - 2)));
        turns;
        turns &= turns - 1
      ) {
        const at = x + 2 * ctz(turns);
        // -1 for a step down, and 1 for a step up.
        const sign = i16x8.splat(load<i16>(mask + at - 2) | 1);
        const near = line + at - 2 * radius;
        for (let k = 0; k < 4 * radius; k += 16) {
          v128.store(near + k, i16x8.add(v128.load(near + k), i16x8.mul(v128.load(edge + k), sign)));
        }
      }
    }
    for (let x = 0; x < bytes; x += 16)
      v128.store(above + bytes + x, i16x8.add(v128.load(above + x), v128.load(line + x)));
  }
  for (let y = 0; y < height; y++) {
    sumBoxes(totals + y * bytes, bytes, boxes, count, 0, line);
    for (let x = 0; x < width; x += 8) {
      const at = pixels + y * stride + x;
      // A sum s of 65536 has wrapped to 0, and only a light pixel can have it. With t = s - 1, or 0 where s is truly 0,
      // the rounded 255 s / 65536 is (t - t / 256 + 128) / 256.
      const sum = v128.load(line + 2 * x);
      const one = i16x8.splat(1);
      const less = v128.bitselect(i16x8.sub(sum, one), i16x8.sub_sat_u(sum, one), light(at, threshold));
      const greys = i16x8.shr_u(i16x8.add(i16x8.sub(less, i16x8.shr_u(less, 8)), i16x8.splat(128)), 8);
      v128.store64_lane(at, i8x16.narrow_i16x8_u(greys, greys), 0);
    }
  }
}
