// One step of the wavelet transform, for filters of 9 and 7 taps: a band to four of half the size, two rows at a time.
import { alloc, allocZeroed, mark, release } from '../memory';
import { allocBand, bandStride, OVERRUN_BYTES } from './band';

/** The samples on each side of sample 2k that output k of either band depends on. */
const REACH: i32 = 4;
const SPAN: i32 = 2 * REACH + 1;
/** Greys become samples only a few rows ahead of the filters, in a ring of this many. */
const RING_ROWS: i32 = 16;

/** The place of the sample that stands for `index` in a line that is mirrored about its end samples. */
function mirrored(index: i32, length: i32): i32 {
  if (length == 1) return 0;
  while (<u32>index >= <u32>length) index = index < 0 ? -index : 2 * (length - 1) - index;
  return index;
}

function loadSamples(to: usize, greys: usize, width: i32, scale: f32, shift: f32): void {
  const gains = f32x4.splat(1 / scale);
  const shifts = f32x4.splat(shift);
  for (let x = 0; x < width; x += 4) {
    const four = i32x4.extend_low_i16x8_u(v128.load8x8_u(greys + x));
    v128.store(to + 4 * x, f32x4.mul(f32x4.sub(f32x4.convert_i32x4_s(four), shifts), gains));
  }
}

function addPair(sum: v128, tap: v128, before: v128, after: v128): v128 {
  return f32x4.add(sum, f32x4.mul(tap, f32x4.add(before, after)));
}

/**
 * Filters across the nine lines of `count` samples whose addresses are at `lines`. The lowpass filter is centred on
 * the fifth and the highpass one on the sixth. Both are symmetric, so two samples share each product.
 */
function filterLines(lines: usize, count: i32, taps: usize, lows: usize, highs: usize): void {
  const low0 = v128.load32_splat(taps);
  const low1 = v128.load32_splat(taps, 4);
  const low2 = v128.load32_splat(taps, 8);
  const low3 = v128.load32_splat(taps, 12);
  const low4 = v128.load32_splat(taps, 16);
  const high0 = v128.load32_splat(taps, 20);
  const high1 = v128.load32_splat(taps, 24);
  const high2 = v128.load32_splat(taps, 28);
  const high3 = v128.load32_splat(taps, 32);
  for (let x = 0; x < 4 * count; x += 16) {
    const fourth = v128.load(load<usize>(lines, 12) + x);
    const fifth = v128.load(load<usize>(lines, 16) + x);
    const sixth = v128.load(load<usize>(lines, 20) + x);
    const seventh = v128.load(load<usize>(lines, 24) + x);
    let low = addPair(f32x4.mul(low0, fifth), low1, fourth, sixth);
    let high = addPair(f32x4.mul(high0, sixth), high1, fifth, seventh);
    const third = v128.load(load<usize>(lines, 8) + x);
    const eighth = v128.load(load<usize>(lines, 28) + x);
    low = addPair(addPair(low, low2, third, seventh), low3, v128.load(load<usize>(lines, 4) + x), eighth);
    high = addPair(high, high2, fourth, eighth);
    const ninth = v128.load(load<usize>(lines, 32) + x);
    v128.store(lows + x, addPair(low, low4, v128.load(load<usize>(lines) + x), ninth));
    v128.store(highs + x, addPair(high, high3, third, ninth));
  }
}

/** Mirrors a line for REACH samples on both sides, then deals its samples from -REACH on to two lines in turn. */
function dealLine(line: usize, width: i32, firsts: usize, seconds: usize): void {
  for (let k = 1; k <= REACH; k++) {
    store<f32>(line - 4 * k, load<f32>(line + 4 * mirrored(-k, width)));
    store<f32>(line + 4 * (width - 1 + k), load<f32>(line + 4 * mirrored(width - 1 + k, width)));
  }
  const start = line - 4 * REACH;
  for (let x = 0; x < 2 * (width + 2 * REACH); x += 16) {
    const a = v128.load(start + 2 * x);
    const b = v128.load(start + 2 * x, 16);
    v128.store(firsts + x, v128.shuffle<f32>(a, b, 0, 2, 4, 6));
    v128.store(seconds + x, v128.shuffle<f32>(a, b, 1, 3, 5, 7));
  }
}

/**
 * Splits a band or, with a `scale` other than 0, grey bytes. The addresses of the four new bands go to `bands`, in the
 * order that `synthesise` takes. Greys give no band that is highpass both ways, since WSQ drops it. `taps` are nine f32:
 * the lowpass filter's and then the highpass one's, each from its centre out.
 */
export function analyse(
  source: usize,
  width: i32,
  height: i32,
  taps: usize,
  scale: f32,
  shift: f32,
  bands: usize,
): void {
  for (let part = 0; part < 4; part++) {
    const kept = part < 3 || !scale;
    store<usize>(bands + 4 * part, kept ? allocBand((width + 1 - (part & 1)) >> 1, (height + 1) >> 1) : 0);
  }
  const position = mark();
  const stride = bandStride(width);
  const lineBytes = stride + 2 * bandStride(REACH) + OVERRUN_BYTES;
  // The lowpass and highpass rows, the two lines that one of them is dealt to, and a row that is dropped.
  const lines = allocZeroed(5 * lineBytes) + bandStride(REACH);
  const dealt = lines + 2 * lineBytes;
  const ring = scale ? allocZeroed(RING_ROWS * stride + OVERRUN_BYTES) : 0;
  const down = alloc(8 * SPAN);
  const across = down + 4 * SPAN;
  for (let k = 0; k < SPAN; k++) store<usize>(across + 4 * k, dealt + (k & 1) * lineBytes + 4 * (k >> 1));

  let loaded = 0;
  for (let y = 0; y < height; y += 2) {
    for (; ring && loaded < min(height, y + REACH + 1); loaded++) {
      loadSamples(ring + (loaded % RING_ROWS) * stride, source + loaded * width, width, scale, shift);
    }
    for (let k = 0; k < SPAN; k++) {
      const row = mirrored(y + k - REACH, height);
      store<usize>(down + 4 * k, ring ? ring + (row % RING_ROWS) * stride : source + row * stride);
    }
    filterLines(down, width, taps, lines, lines + lineBytes);
    for (let high = 0; high < 2; high++) {
      dealLine(lines + high * lineBytes, width, dealt, dealt + lineBytes);
      const left = load<usize>(bands + 8 * high) + (y >> 1) * bandStride((width + 1) >> 1);
      const band = load<usize>(bands + 8 * high, 4);
      const right = band ? band + (y >> 1) * bandStride(width >> 1) : lines + 4 * lineBytes;
      filterLines(across, (width + 1) >> 1, taps, left, right);
    }
  }
  release(position);
}
