// Undoes PNG's filters and TIFF's predictor, which store each byte as its difference from a guess by its neighbours.
import { allocZeroed, mark, release } from '../memory';

enum Filter {
  None = 0,
  Left = 1,
  Above = 2,
  Average = 3,
  Paeth = 4,
}

/** Adds to each byte of a row the one `step` before it. */
export function addLeft(row: usize, length: i32, step: i32): void {
  for (let channel = 0; channel < step; channel++) {
    let sum: u32 = 0;
    for (let x = channel; x < length; x += step) {
      sum += load<u8>(row + x);
      store<u8>(row + x, sum);
    }
  }
}

/** The same for 16-bit words. */
export function addLeftWords(row: usize, length: i32, step: i32): void {
  for (let at = row + step; at < row + length; at += 2) store<u16>(at, load<u16>(at) + load<u16>(at - step));
}

function addAbove(from: usize, to: usize, previous: usize, length: i32): void {
  for (let x = 0; x < length; x += 16) v128.store(to + x, i8x16.add(v128.load(from + x), v128.load(previous + x)));
}

/** In each 16-bit lane, the neighbour that is nearest to left + above - corner, with ties in that order. */
function paeth(left: v128, above: v128, corner: v128): v128 {
  const threshold = i16x8.sub(i16x8.sub(i16x8.add(corner, i16x8.add(corner, corner)), above), left);
  const low = i16x8.min_s(left, above);
  const high = i16x8.max_s(left, above);
  const unlessHigh = v128.bitselect(corner, low, i16x8.gt_s(high, threshold));
  return v128.bitselect(unlessHigh, high, i16x8.gt_s(threshold, low));
}

/** The two filters that use both the row above and the pixel to the left. A pixel's bytes lie side by side in lanes. */
function addGuesses(from: usize, to: usize, previous: usize, length: i32, step: i32, isPaeth: bool): void {
  let left = i16x8.splat(0);
  let corner = left;
  for (let x = 0; x < length; x += step) {
    const above = v128.load8x8_u(previous + x);
    const guess = isPaeth ? inline.always(paeth(left, above, corner)) : i16x8.shr_u(i16x8.add(left, above), 1);
    left = i8x16.add(guess, v128.load8x8_u(from + x));
    corner = above;
    v128.store64_lane(to + x, i8x16.narrow_i16x8_u(left, left), 0);
  }
}

/**
 * Turns rows of a filter's number and `length` bytes into plain rows with no gaps. `to` may lie 16 bytes or more before
 * `from`. A pixel has `step` bytes, up to 8. False for an unknown filter.
 */
export function unfilter(from: usize, to: usize, length: i32, height: i32, step: i32): bool {
  const scratch = mark();
  let previous = allocZeroed(length);
  let y = 0;
  for (; y < height; y++, from += length, previous = to, to += length) {
    const filter = <i32>load<u8>(from++);
    if (filter > Filter.Paeth) break;
    if (filter <= Filter.Left) memory.copy(to, from, length);
    if (filter == Filter.Left) addLeft(to, length, step);
    if (filter == Filter.Above) addAbove(from, to, previous, length);
    if (filter >= Filter.Average) addGuesses(from, to, previous, length, step, filter == Filter.Paeth);
  }
  release(scratch);
  return y == height;
}
