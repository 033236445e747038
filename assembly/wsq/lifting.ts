// `synthesise` for the FBI's 9/7 filters, which nearly every file has. Factored into four lifting steps (Daubechies and
// Sweldens 1998), they take a third of the arithmetic. Each step adds to a sample a share of its two neighbours.
import { alloc, allocZeroed, mark, release } from '../memory';
import { allocBand, bandStride, OVERRUN_BYTES } from './band';
import { greyWords, storePair } from './filter';
import { extendLine, MIRROR_BYTES, mirrorsOf } from './mirrors';

/** The gains of the lowpass and highpass samples. They are left until last, and the shares allow for that. */
const HIGH_GAIN: f64 = 1.149604398860241;
const LOW_GAIN: f64 = 1 / HIGH_GAIN;
const FIRST = <f32>((-0.443506852043971 * HIGH_GAIN) / LOW_GAIN);
const SECOND = <f32>((-0.882911075530934 * LOW_GAIN) / HIGH_GAIN);
const THIRD = <f32>((0.052980118572961 * HIGH_GAIN) / LOW_GAIN);
const FOURTH = <f32>((1.586134342059924 * LOW_GAIN) / HIGH_GAIN);
/** The steps together reach so many samples of a band to each side. */
const REACH = 2;

function lift(samples: v128, share: v128, before: v128, after: v128): v128 {
  return f32x4.add(samples, f32x4.mul(share, f32x4.add(before, after)));
}

/**
 * Takes row k of a lowpass and a highpass band. `lines` are four, `gap` bytes apart, that hold what each step last gave:
 * the third is then output row 2k - 2, and the fourth row 2k - 3.
 */
function liftDown(lows: usize, highs: usize, earlierHighs: usize, count: i32, lines: usize, gap: usize): void {
  const first = f32x4.splat(FIRST);
  const second = f32x4.splat(SECOND);
  const third = f32x4.splat(THIRD);
  const fourth = f32x4.splat(FOURTH);
  for (let x: usize = 0; x < <usize>(4 * count); x += 16) {
    const earlierHigh = v128.load(earlierHighs + x);
    const earlierLow = v128.load(lines + x);
    const earlierOdd = v128.load(lines + gap + x);
    const low = lift(v128.load(lows + x), first, earlierHigh, v128.load(highs + x));
    const odd = lift(earlierHigh, second, earlierLow, low);
    const even = lift(earlierLow, third, earlierOdd, odd);
    v128.store(lines + 3 * gap + x, lift(earlierOdd, fourth, v128.load(lines + 2 * gap + x), even));
    v128.store(lines + x, low);
    v128.store(lines + gap + x, odd);
    v128.store(lines + 2 * gap + x, even);
  }
}

/** The four samples that start one before those of `now`. */
function delayed(earlier: v128, now: v128): v128 {
  return v128.shuffle<f32>(earlier, now, 3, 4, 5, 6);
}

/** Joins two extended lines into a row of `width` f32 times `gain` or, with `toGrey`, of greys. */
function liftAcross(lows: usize, highs: usize, width: i32, gain: f64, toGrey: bool, shift: f32, row: usize): void {
  const first = f32x4.splat(FIRST);
  const second = f32x4.splat(SECOND);
  const third = f32x4.splat(THIRD);
  const fourth = f32x4.splat(FOURTH);
  const evenGain = f32x4.splat(<f32>(gain * LOW_GAIN));
  const oddGain = f32x4.splat(<f32>(gain * HIGH_GAIN));
  let low = f32x4.splat(0);
  let odd = low;
  let even = low;
  for (let x = -8; x < width; x += 8) {
    const at = 2 * x + 4 * REACH;
    const earlierHigh = v128.load(highs + at - 4);
    const nextLow = lift(v128.load(lows + at), first, earlierHigh, v128.load(highs + at));
    const earlierLow = delayed(low, nextLow);
    const nextOdd = lift(earlierHigh, second, earlierLow, nextLow);
    const earlierOdd = delayed(odd, nextOdd);
    const nextEven = lift(earlierLow, third, earlierOdd, nextOdd);
    const earlierEven = delayed(even, nextEven);
    low = nextLow;
    odd = nextOdd;
    even = nextEven;
    if (x < 0) continue;
    const evens = f32x4.mul(earlierEven, evenGain);
    const odds = f32x4.mul(lift(earlierOdd, fourth, earlierEven, nextEven), oddGain);
    if (toGrey) {
      const words = inline.always(greyWords(evens, odds, f32x4.splat(shift)));
      const greys = i8x16.narrow_i16x8_u(words, words);
      v128.store64_lane(row + x, i8x16.shuffle(greys, greys, 0, 4, 1, 5, 2, 6, 3, 7, 0, 0, 0, 0, 0, 0, 0, 0), 0);
    } else inline.always(storePair(row + 4 * x, evens, odds));
  }
}

/** Row k of the band that is lowpass (0) or highpass (1) down and on `side` across, or `zeros`. */
function rowOf(bands: usize, high: i32, side: i32, width: i32, down: usize, k: i32, zeros: usize): usize {
  const band = load<usize>(bands + 4 * (2 * high + side));
  const mirror = down + (2 * k + high) * MIRROR_BYTES;
  return band && load<f32>(mirror, 4) ? band + load<i32>(mirror) * bandStride(width) : zeros;
}

export function synthesiseByLifting(bands: usize, width: i32, height: i32, scale: f32, shift: f32): usize {
  const result = scale ? alloc(width * height + 8) : allocBand(width, height);
  const position = mark();
  const across = mirrorsOf(width, REACH, false);
  const down = mirrorsOf(height, REACH, false);
  const margin = bandStride(REACH + 1);
  const gap = bandStride((width + 1) >> 1) + margin + OVERRUN_BYTES;
  // Four lines for the bands that are lowpass across, four for the others, and one that stays zero.
  const lines = allocZeroed(9 * gap) + margin;
  const zeros = lines + 8 * gap;
  for (let k = -1; 2 * k - 3 < height; k++) {
    for (let side = 0; side < 2; side++) {
      const count = (width + 1 - side) >> 1;
      const lows = rowOf(bands, 0, side, count, down, k, zeros);
      const highs = rowOf(bands, 1, side, count, down, k, zeros);
      liftDown(lows, highs, rowOf(bands, 1, side, count, down, k - 1, zeros), count, lines + 4 * side * gap, gap);
    }
    for (let y = max(0, 2 * k - 3); y < min(height, 2 * k - 1); y++) {
      const lows = lines + (2 + (y & 1)) * gap;
      extendLine(lows, 0, width, REACH, across);
      extendLine(lows + 4 * gap, 1, width, REACH, across);
      const gain = (y & 1 ? HIGH_GAIN : LOW_GAIN) * (scale ? scale : 1);
      liftAcross(
        lows,
        lows + 4 * gap,
        width,
        gain,
        scale != 0,
        shift,
        result + y * (scale ? width : bandStride(width)),
      );
    }
  }
  release(position);
  return result;
}
