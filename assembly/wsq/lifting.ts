// `synthesise` for the FBI's 9/7 filters, which nearly every file has. Factored into four lifting steps (Daubechies and
// Sweldens 1998), they take a third of the arithmetic. Each step adds to a sample a share of its two neighbours.
import { alloc, mark, release } from '../memory';
import { allocBand, allocRowList, bandStride, OVERRUN_BYTES, rowAt } from './band';
import { storeGreys, storePair } from './filter';
import { extendLine, MIRROR_BYTES, mirrorsOf } from './mirrors';

/** The gains of the lowpass and highpass samples. They are left until last, and the shares allow for that. */
const HIGH_GAIN: f64 = 1.149604398860241;
const LOW_GAIN: f64 = 1 / HIGH_GAIN;
const FIRST = <f32>((-0.443506852043971 * HIGH_GAIN) / LOW_GAIN);
const SECOND = <f32>((-0.882911075530934 * LOW_GAIN) / HIGH_GAIN);
const THIRD = <f32>((0.052980118572961 * HIGH_GAIN) / LOW_GAIN);
const FOURTH = <f32>((1.586134342059924 * LOW_GAIN) / HIGH_GAIN);
/** The loops load the shares once. V8 would build a constant vector anew at each use. */
const SHARES = memory.data<f32>([FIRST, SECOND, THIRD, FOURTH], 4);
/** The steps together reach so many samples of a band to each side. */
const REACH = 2;
/** Bytes between the working lines: room for the widest image's. A constant saves the loops their addressing. */
const GAP = 4 * 8192 + 448;
/** What the four steps down last gave. The lines of the side that is highpass across follow, and then one of zeros. */
const LOWS = 0;
const ODDS = GAP;
const EVEN_ROW = 2 * GAP;
const ODD_ROW = 3 * GAP;
const SIDE = 4 * GAP;
/** After this many rows of zeros, one for each lifting step, a side's lines hold only zeros. */
const DRAINED = 4;

function lift(samples: v128, share: v128, before: v128, after: v128): v128 {
  return f32x4.add(samples, f32x4.mul(share, f32x4.add(before, after)));
}

/** Takes row k of a lowpass and a highpass band, which makes output rows 2k - 3 and 2k - 2. */
function liftDown(lows: usize, highs: usize, earlierHighs: usize, count: i32, lines: usize): void {
  const first = v128.load32_splat(SHARES);
  const second = v128.load32_splat(SHARES, 4);
  const third = v128.load32_splat(SHARES, 8);
  const fourth = v128.load32_splat(SHARES, 12);
  const end = lines + 4 * count;
  // Each step waits for the one before, so two vectors go side by side.
  do {
    const highA = v128.load(earlierHighs);
    const highB = v128.load(earlierHighs, 16);
    const lowA = lift(v128.load(lows), first, highA, v128.load(highs));
    const lowB = lift(v128.load(lows, 16), first, highB, v128.load(highs, 16));
    const oldLowA = v128.load(lines, LOWS);
    const oldLowB = v128.load(lines, LOWS + 16);
    v128.store(lines, lowA, LOWS);
    v128.store(lines, lowB, LOWS + 16);
    const oddA = lift(highA, second, oldLowA, lowA);
    const oddB = lift(highB, second, oldLowB, lowB);
    const oldOddA = v128.load(lines, ODDS);
    const oldOddB = v128.load(lines, ODDS + 16);
    v128.store(lines, oddA, ODDS);
    v128.store(lines, oddB, ODDS + 16);
    const evenA = lift(oldLowA, third, oldOddA, oddA);
    const evenB = lift(oldLowB, third, oldOddB, oddB);
    v128.store(lines, lift(oldOddA, fourth, v128.load(lines, EVEN_ROW), evenA), ODD_ROW);
    v128.store(lines, lift(oldOddB, fourth, v128.load(lines, EVEN_ROW + 16), evenB), ODD_ROW + 16);
    v128.store(lines, evenA, EVEN_ROW);
    v128.store(lines, evenB, EVEN_ROW + 16);
    lows += 32;
    highs += 32;
    earlierHighs += 32;
    lines += 32;
  } while (lines < end);
}

/** The four samples that start one before those of `now`. */
function delayed(earlier: v128, now: v128): v128 {
  return v128.shuffle<f32>(earlier, now, 3, 4, 5, 6);
}

/** Joins an extended line and that of the other side into f32 at `row`, with 8 spare before it and up to 15 after. */
function liftAcross(line: usize, width: i32, evenGain: v128, oddGain: v128, row: usize): void {
  const first = v128.load32_splat(SHARES);
  const second = v128.load32_splat(SHARES, 4);
  const third = v128.load32_splat(SHARES, 8);
  const fourth = v128.load32_splat(SHARES, 12);
  let lowB = f32x4.splat(0);
  let oddB = lowB;
  let evenB = lowB;
  const end = row + 4 * width;
  line -= 4 * REACH;
  row -= 32;
  do {
    const highA = v128.load(line, SIDE - 4);
    const highB = v128.load(line, SIDE + 12);
    const lowA = lift(v128.load(line), first, highA, v128.load(line, SIDE));
    const oldLowA = delayed(lowB, lowA);
    lowB = lift(v128.load(line, 16), first, highB, v128.load(line, SIDE + 16));
    const oldLowB = delayed(lowA, lowB);
    const oddA = lift(highA, second, oldLowA, lowA);
    const oldOddA = delayed(oddB, oddA);
    oddB = lift(highB, second, oldLowB, lowB);
    const oldOddB = delayed(oddA, oddB);
    const evenA = lift(oldLowA, third, oldOddA, oddA);
    const oldEvenA = delayed(evenB, evenA);
    evenB = lift(oldLowB, third, oldOddB, oddB);
    const oldEvenB = delayed(evenA, evenB);
    inline.always(
      storePair(row, f32x4.mul(oldEvenA, evenGain), f32x4.mul(lift(oldOddA, fourth, oldEvenA, evenA), oddGain)),
    );
    inline.always(
      storePair(row + 32, f32x4.mul(oldEvenB, evenGain), f32x4.mul(lift(oldOddB, fourth, oldEvenB, evenB), oddGain)),
    );
    line += 32;
    row += 64;
  } while (row < end);
}

/** Row k of the band that is lowpass (0) or highpass (1) down and on `side` across, or `zeros`. */
function rowOf(bands: usize, high: i32, side: i32, down: usize, k: i32, zeros: usize): usize {
  const mirror = down + (2 * k + high) * MIRROR_BYTES;
  const row = load<f32>(mirror, 4) ? rowAt(load<usize>(bands + 4 * (2 * high + side)), load<i32>(mirror)) : 0;
  return row ? row : zeros;
}

/** `quiet` counts the steps in a row that took only zeros on this side. Gives that count after this one. */
function liftSide(bands: usize, side: i32, width: i32, down: usize, k: i32, lines: usize, quiet: i32): i32 {
  const zeros = lines + 2 * SIDE;
  const lows = rowOf(bands, 0, side, down, k, zeros);
  const highs = rowOf(bands, 1, side, down, k, zeros);
  const earlierHighs = rowOf(bands, 1, side, down, k - 1, zeros);
  quiet = lows == zeros && highs == zeros && earlierHighs == zeros ? quiet + 1 : 0;
  if (quiet <= DRAINED) liftDown(lows, highs, earlierHighs, (width + 1 - side) >> 1, lines + side * SIDE);
  return quiet;
}

function finishRow(line: usize, width: i32, across: usize, gain: f64, row: usize): void {
  extendLine(line, 0, width, REACH, across);
  extendLine(line + SIDE, 1, width, REACH, across);
  // The first outputs only fill the steps, and fall on the end of the row before.
  const before = v128.load(row - 32);
  const justBefore = v128.load(row - 16);
  liftAcross(line, width, f32x4.splat(<f32>(gain * LOW_GAIN)), f32x4.splat(<f32>(gain * HIGH_GAIN)), row);
  v128.store(row - 32, before);
  v128.store(row - 16, justBefore);
}

export function synthesiseByLifting(bands: usize, width: i32, height: i32, scale: f32, shift: f32): usize {
  const list = allocRowList(height);
  const result = scale ? alloc(width * height + 16) : allocBand(width, height);
  const position = mark();
  const across = mirrorsOf(width, REACH, false);
  const down = mirrorsOf(height, REACH, false);
  const lines = alloc(2 * SIDE + GAP) + 16;
  for (let line = lines; line <= lines + 2 * SIDE; line += GAP) memory.fill(line - 16, 0, 2 * width + OVERRUN_BYTES);
  const greyLine = alloc(4 * width + OVERRUN_BYTES) + 32;
  let row = result;
  for (let k = -1, quietLow = DRAINED, quietHigh = DRAINED; 2 * k - 3 < height; k++) {
    quietLow = liftSide(bands, 0, width, down, k, lines, quietLow);
    quietHigh = liftSide(bands, 1, width, down, k, lines, quietHigh);
    if (!scale && min(quietLow, quietHigh) >= DRAINED) continue;
    for (let y = max(0, 2 * k - 3); y < min(height, 2 * k - 1); y++) {
      const line = lines + (y & 1 ? ODD_ROW : EVEN_ROW);
      const gain = y & 1 ? HIGH_GAIN : LOW_GAIN;
      if (scale) {
        finishRow(line, width, across, gain, greyLine);
        storeGreys(result + y * width, greyLine, width, scale, shift);
      } else {
        finishRow(line, width, across, gain, row);
        store<usize>(list + 4 * y, row);
        row += bandStride(width);
      }
    }
  }
  release(position);
  return scale ? result : list;
}
