// What a driver's fault leaves in the caller's own rows: rows that come again, and seams where ridges do not run on.
import { distance, sumI32 } from '../lanes';
import {
  SEAM_BREAKS,
  SEAM_DOUBLED,
  SEAM_EXCESSES,
  SEAM_MENDS,
  SEAM_RATIOS,
  SEAM_REPEATS,
  SEAM_STEPS,
  SEAMS_BYTES,
} from '../layouts';
import { allocZeroed } from '../memory';
import { breakAt, LEAST_BREAK, mendAt } from './row-match';

/** A seam stands out from this many rows either side. Some sensors skip a row in every few, and a sweep's slices have 8. */
const REACH = 6;
/** A seam has print on both sides: the rows of each differ by at least this share of the mean. Otherwise it is a step. */
const TEXTURED: f32 = 0.35;
/** A row that stands out by less than this share is not worth a closer look: most prints have several. */
const LEAST_STEP: f32 = 0.25;
/** Keeps a ratio of small differences from passing for a seam, in greys. */
const FLOOR: f32 = 1;
/** The latest row of each hash is kept in a table of 2 to this power. */
const TABLE_BITS = 9;

/** Puts `value` among the four greatest at `address`, which are in falling order. */
function rank(address: usize, value: f32): void {
  const greatest = v128.load(address);
  const all = f32x4.splat(value);
  v128.store(address, f32x4.pmax(greatest, f32x4.pmin(all, v128.shuffle<f32>(greatest, all, 4, 0, 1, 2))));
}

/** Writes each row's mean difference from the one above, and counts the rows that come again. */
function compareRows(row: usize, width: i32, height: i32, stride: i32, differences: usize, result: usize): void {
  const seen = allocZeroed(4 << TABLE_BITS);
  let repeats = 0;
  let doubled = 0;
  let lastSum = 1;
  let sideways = i8x16.splat(0);
  for (let y = 0; y < height; y++) {
    row += stride;
    const first = v128.load8_splat(row);
    let sums = i16x8.splat(0);
    let hashes = sums;
    let varies = sums;
    for (let at = row; at < row + width; at += 16) {
      const greys = v128.load(at);
      sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_u(distance(greys, v128.load(at - stride))));
      hashes = i32x4.add(v128.xor(i32x4.shl(hashes, 3), hashes), greys);
      varies = v128.or(varies, v128.xor(greys, first));
    }
    const middle = row + (width >> 1) - 8;
    sideways = v128.or(sideways, v128.xor(v128.load(middle), v128.load(middle + 1)));
    const sum = sumI32(i32x4.extadd_pairwise_i16x8_u(sums));
    store<f32>(differences + 4 * y, <f32>sum / <f32>width);
    if (!v128.any_true(varies)) continue;
    // Any odd multipliers mix the lanes.
    const hash = sumI32(i32x4.mul(hashes, i32x4(0x1e3779b1, 0x05ebca6b, 0x42b2ae35, 0x27d4eb2f)));
    const slot = seen + 4 * (hash >>> (32 - TABLE_BITS));
    // Drivers double a row here and there to make their pixels square.
    if (sum == 0 && lastSum != 0) doubled++;
    else repeats += <i32>(load<i32>(slot) == hash);
    store<i32>(slot, hash);
    lastSum = sum;
  }
  // An image enlarged without smoothing doubles its columns too.
  const columns = <f32>popcnt(i8x16.bitmask(i8x16.eq(sideways, i8x16.splat(0)))) / 16;
  store<f32>(result, <f32>repeats, SEAM_REPEATS);
  store<f32>(result, max<f32>(0, <f32>doubled / <f32>(height + 1) - columns), SEAM_DOUBLED);
}

/** For four rows, the greatest difference among the REACH rows from `first` on. */
function mostOfRows(first: usize): v128 {
  let most = v128.load(first);
  for (let row = 1; row < REACH; row++) most = f32x4.pmax(most, v128.load(first + 4 * row));
  return most;
}

/**
 * Looks at the `height` rows below `row`, over a `width` that is a multiple of 16. At the worst it looks `wider` pixels
 * farther on either side. Gives the address of what it finds.
 */
export function findSeams(row: usize, width: i32, height: i32, stride: i32, wider: i32): usize {
  const result = allocZeroed(SEAMS_BYTES);
  // Each row's difference, and after those its step if it stands out.
  const differences = allocZeroed(8 * height);
  compareRows(row, width, height, stride, differences, result);
  const end = differences + 4 * height;
  let total = FLOOR;
  for (let at = differences; at < end; at += 4) total += load<f32>(at);
  const sides = memory.data(32, 16);
  for (let at = differences + 4 * REACH; at <= end - 4 * REACH - 16; at += 16) {
    const above = mostOfRows(at - 4 * REACH);
    const below = mostOfRows(at + 4);
    v128.store(sides, f32x4.pmax(above, below));
    v128.store(sides, f32x4.pmin(above, below), 16);
    for (let peaks = i32x4.bitmask(f32x4.gt(v128.load(at), v128.load(sides))); peaks; peaks &= peaks - 1) {
      const lane = 4 * ctz(peaks);
      const usual = load<f32>(sides + lane);
      const step = load<f32>(at + lane) - usual;
      rank(result + SEAM_STEPS, step);
      if (step >= LEAST_STEP * usual) store<f32>(at + lane + 4 * height, step);
      if (load<f32>(sides + lane, 16) * <f32>height < TEXTURED * total) continue;
      rank(result + SEAM_RATIOS, step / (usual + FLOOR));
      rank(result + SEAM_EXCESSES, step);
    }
  }
  const least = max<f32>(load<f32>(result + SEAM_STEPS, 12), FLOOR);
  for (let y = 0, looks = 0; y < height && looks < 4; y++) {
    if (load<f32>(end + 4 * y) < least) continue;
    const seam = row + stride * (y + 1);
    const gap = breakAt(seam - wider, width + 2 * wider, stride);
    rank(result + SEAM_BREAKS, gap);
    if (gap > LEAST_BREAK)
      rank(result + SEAM_MENDS, mendAt(seam, row + 3 * stride, row + stride * (height - 2), width, stride, wider));
    looks++;
  }
  return result;
}
