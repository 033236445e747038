// Undoes PNG's filters, which store each byte as its difference from a guess by the bytes to its left and above.
// Along a row each byte waits for the one before, so a strip of rows goes abreast, one in each lane of a vector.
// Each row lags a pixel behind the one above, whose bytes it then finds a lane further down, one and two pixels back.
import { allocZeroed, mark, release } from '../memory';

enum Filter {
  None = 0,
  Left = 1,
  Above = 2,
  Average = 3,
  Paeth = 4,
}
/** The first lane holds the finished row above the strip. */
const LANES = 16;
const HALF_TURNED = memory.data(16 * LANES, 16);

function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Deals the bytes of 16 vectors together, four at a time. Done twice, it turns rows into columns. */
function interleave(from: usize, fromStride: i32, to: usize, toStride: i32): void {
  for (let i = 0; i < 4; i++, from += fromStride, to += 4 * toStride) {
    const a = v128.load(from);
    const b = v128.load(from + 4 * fromStride);
    const c = v128.load(from + 8 * fromStride);
    const d = v128.load(from + 12 * fromStride);
    v128.store(to, lowBytes(lowBytes(a, c), lowBytes(b, d)));
    v128.store(to + toStride, highBytes(lowBytes(a, c), lowBytes(b, d)));
    v128.store(to + 2 * toStride, lowBytes(highBytes(a, c), highBytes(b, d)));
    v128.store(to + 3 * toStride, highBytes(highBytes(a, c), highBytes(b, d)));
  }
}

function transpose(from: usize, fromStride: i32, to: usize, toStride: i32): void {
  interleave(from, fromStride, HALF_TURNED, 16);
  interleave(HALF_TURNED, 16, to, toStride);
}

/** Whether `near` is at most half of `far`. */
function isWithinHalf(near: v128, far: v128): v128 {
  return i8x16.eq(i8x16.sub_sat_u(near, i8x16.sub_sat_u(far, near)), i8x16.splat(0));
}

/** The neighbour that is nearest to left + above - corner: the corner, unless that lies close to one of the others. */
function paeth(left: v128, above: v128, corner: v128): v128 {
  const low = i8x16.min_u(left, above);
  const high = i8x16.max_u(left, above);
  const overLow = i8x16.sub_sat_u(corner, low);
  const underHigh = i8x16.sub_sat_u(high, corner);
  const unlessHigh = v128.bitselect(low, corner, isWithinHalf(underHigh, overLow));
  return v128.bitselect(high, unlessHigh, isWithinHalf(overLow, underHigh));
}

function fromLaneBefore(lanes: v128): v128 {
  return i8x16.shuffle(lanes, lanes, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
}

/** Adds its guess to each column. With the neighbours that a filter does not use at 0, Paeth's guess is that filter's. */
function addGuesses(columns: usize, count: i32, step: i32, filters: v128): void {
  const isAverage = i8x16.eq(filters, i8x16.splat(<i8>Filter.Average));
  const usesCorner = i8x16.eq(filters, i8x16.splat(<i8>Filter.Paeth));
  const usesAbove = i8x16.ge_s(filters, i8x16.splat(<i8>Filter.Above));
  const usesLeft = v128.or(v128.or(isAverage, usesCorner), i8x16.eq(filters, i8x16.splat(<i8>Filter.Left)));
  const averageOnes = v128.and(isAverage, i8x16.splat(1));
  for (let at = columns; at < columns + 16 * count; at += 16) {
    const before = v128.load(at - 16 * step);
    const left = v128.and(before, usesLeft);
    const above = v128.and(fromLaneBefore(before), usesAbove);
    const corner = v128.and(fromLaneBefore(v128.load(at - 32 * step)), usesCorner);
    const average = i8x16.sub(i8x16.avgr_u(left, above), v128.and(v128.xor(left, above), averageOnes));
    const guess = v128.bitselect(average, inline.always(paeth(left, above, corner)), isAverage);
    v128.store(at, i8x16.add(v128.load(at), guess));
  }
}

/**
 * Turns rows of a filter's number and `length` bytes into plain rows with no gaps, at `from` or before it. A pixel has
 * `step` bytes. False for an unknown filter.
 */
export function unfilter(from: usize, to: usize, length: i32, height: i32, step: i32): bool {
  const scratch = mark();
  const width = (length + (LANES - 1) * step + 15) & ~15;
  const strip = allocZeroed(LANES * width);
  const filters = allocZeroed(LANES);
  const columns = allocZeroed(16 * (2 * step + width)) + 32 * step;
  let highest: u8 = 0;
  for (let y = 0; y < height; y += LANES - 1) {
    const rows = min(LANES - 1, height - y);
    if (y) memory.copy(strip, to - length, length);
    for (let lane = 1; lane <= rows; lane++, from += 1 + length) {
      highest = max(highest, load<u8>(from));
      store<u8>(filters + lane, load<u8>(from));
      memory.copy(strip + lane * (width + step), from + 1, length);
    }
    for (let x = 0; x < width; x += 16) transpose(strip + x, width, columns + 16 * x, 16);
    addGuesses(columns, width, step, v128.load(filters));
    for (let x = 0; x < width; x += 16) transpose(columns + 16 * x, 16, strip + x, width);
    for (let lane = 1; lane <= rows; lane++, to += length) memory.copy(to, strip + lane * (width + step), length);
  }
  release(scratch);
  return <i32>highest <= Filter.Paeth;
}
