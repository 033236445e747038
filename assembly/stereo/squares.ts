// The squares of the pattern and their centroids.
import { SQUARE_BYTES } from '../layouts';
import { alloc, allocZeroed, mark, release } from '../memory';
import { CORE, FULL_COLOUR } from './pattern';

/** A pixel's weight rises over this range past `CORE`, which places an edge to a fraction of a pixel. */
const RAMP: i32 = (4 * FULL_COLOUR) / 10;
/** The core of a square 9 pixels wide. Anything smaller is noise, or too small to place. */
const MIN_PIXELS = 20;

/** Each pixel as near to 0 as any of its diagonal neighbours, which cuts the necks where two squares still touch. */
function eroded(pattern: usize, width: i32, height: i32): usize {
  const result = allocZeroed(width * height + 16);
  for (let i = width + 1; i < width * (height - 1) - 16; i += 16) {
    let least = v128.load(pattern + i);
    let most = least;
    for (let corner = 0; corner < 4; corner++) {
      const other = v128.load(pattern + i + ((corner & 2) - 1) * width + 2 * (corner & 1) - 1);
      least = i8x16.min_s(least, other);
      most = i8x16.max_s(most, other);
    }
    v128.store(result + i, i8x16.add(i8x16.max_s(least, i8x16.splat(0)), i8x16.min_s(most, i8x16.splat(0))));
  }
  return result;
}

/** Takes the patch of one colour around pixel `start` out of `pattern`, and writes it as a square. */
function takeSquare(pattern: usize, width: i32, start: i32, stack: usize, square: usize): void {
  const sign = load<i8>(pattern + start) > 0 ? 1 : -1;
  let pixels = 0;
  let total: f64 = 0;
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  store<i32>(stack, start);
  for (let top = stack + 4; top > stack;) {
    top -= 4;
    let at = load<i32>(top);
    if (sign * load<i8>(pattern + at) <= CORE) continue;
    while (sign * load<i8>(pattern + at - 1) > CORE) at--;
    const y = at / width;
    let wasAbove = false;
    let wasBelow = false;
    for (; sign * load<i8>(pattern + at) > CORE; at++) {
      const weight = <f64>min(RAMP, sign * load<i8>(pattern + at) - CORE);
      store<i8>(pattern + at, 0);
      pixels++;
      total += weight;
      sumX += weight * (at - y * width);
      sumY += weight * y;
      // One pixel of each run in the rows above and below waits its turn.
      const above = sign * load<i8>(pattern + at - width) > CORE;
      const below = sign * load<i8>(pattern + at + width) > CORE;
      store<i32>(top, at - width);
      top += 4 * <i32>(above && !wasAbove);
      store<i32>(top, at + width);
      top += 4 * <i32>(below && !wasBelow);
      wasAbove = above;
      wasBelow = below;
    }
  }
  store<f32>(square, <f32>(sumX / total));
  store<f32>(square, <f32>(sumY / total), 4);
  store<f32>(square, <f32>pixels, 8);
  store<f32>(square, <f32>((sign * total) / (pixels * RAMP)), 12);
}

/** Writes at most `room` squares, and returns how many. `pattern` must be 0 along its border. */
export function findSquares(pattern: usize, width: i32, height: i32, squares: usize, room: i32): i32 {
  const position = mark();
  const left = eroded(pattern, width, height);
  // A run pushes no more than its own length, plus one.
  const stack = alloc(4 * width * height + 16);
  let count = 0;
  for (let at = 0; at < width * height && count < room; at++) {
    const cores = i8x16.bitmask(i8x16.gt_u(i8x16.abs(v128.load(left + at)), i8x16.splat(<i8>CORE)));
    at += min(15, ctz(cores));
    if (cores === 0 || at >= width * height) continue;
    const square = squares + count * SQUARE_BYTES;
    takeSquare(left, width, at, stack, square);
    if (load<f32>(square, 8) >= <f32>MIN_PIXELS) count++;
  }
  release(position);
  return count;
}
