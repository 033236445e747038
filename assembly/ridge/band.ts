// The ridges' band: the image at half resolution, less its local mean. Halving drops pores and sensor noise, and three quarters of the work.
import { alloc, mark, release } from '../memory';
import { columns, rows } from './grid';

/** Half-resolution pixels kept around the cells, for the windows of the cells on the edge. */
const MARGIN = 2;
/** The local mean's reach, in half-resolution pixels. */
const REACH = 3;

/** Half-resolution rows that are made together, so that their pixels stay in the first cache. */
const TILE_ROWS = 32;

/** The band's pixel (0, 0), as i16 in quarters of a grey. */
export let band: usize = 0;
/** The local mean, laid out alike, in sixteenths of a grey. */
export let localMean: usize = 0;
export let bandPitch = 0;

/** [1 3 3 1] along a row, for eight half-resolution pixels. */
function halveRow(at: usize): v128 {
  const middle = i16x8.extadd_pairwise_i8x16_u(v128.load(at));
  const sides = i16x8.add(v128.and(v128.load(at - 1), i16x8.splat(0xff)), i16x8.shr_u(v128.load(at + 1), 8));
  return i16x8.add(i16x8.add(sides, middle), i16x8.add(middle, middle));
}

function halveColumn(upper: v128, middle: v128, lower: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.add(upper, lower), i16x8.add(middle, middle)), 2);
}

/** Two strips of the half-resolution image, in sixteenths of a grey. Side by side they share the cache's lines. */
function halveStrips(source: usize, stride: i32, target: usize, end: usize): void {
  let top = halveRow(source);
  let nextTop = halveRow(source + 16);
  let upper = i16x8.add(halveRow(source - stride), top);
  let nextUpper = i16x8.add(halveRow(source - stride + 16), nextTop);
  for (const step = bandPitch; target < end; target += step) {
    const bottom = halveRow(source + stride);
    const nextBottom = halveRow(source + stride + 16);
    source += 2 * stride;
    const middle = i16x8.add(top, bottom);
    const nextMiddle = i16x8.add(nextTop, nextBottom);
    top = halveRow(source);
    nextTop = halveRow(source + 16);
    const lower = i16x8.add(bottom, top);
    const nextLower = i16x8.add(nextBottom, nextTop);
    v128.store(target, halveColumn(upper, middle, lower));
    v128.store(target, halveColumn(nextUpper, nextMiddle, nextLower), 16);
    upper = lower;
    nextUpper = nextLower;
  }
}

/** [1 2 3 4 3 2 1] / 16 along a row. */
function meanAcross(at: usize): v128 {
  const one = v128.load(at);
  const three = i16x8.add(one, i16x8.add(v128.load(at - 2), v128.load(at + 2)));
  const five = i16x8.add(three, i16x8.add(v128.load(at - 4), v128.load(at + 4)));
  const seven = i16x8.add(five, i16x8.add(v128.load(at - 6), v128.load(at + 6)));
  return i16x8.shr_u(i16x8.add(i16x8.add(one, three), i16x8.add(five, seven)), 4);
}

/** The same filter down a strip, as [1 1] twice and [1 0 1] twice, and what it leaves. Its first 2 * REACH rows only fill the filter. */
function subtractStrip(half: usize, offset: i32, end: i32, toBand: usize, toMean: usize): void {
  let row = i16x8.splat(0);
  let pair = row;
  let three1 = row;
  let three2 = row;
  let five1 = row;
  let five2 = row;
  const step = bandPitch;
  const centre = half - REACH * step;
  for (; offset < end; offset += step) {
    const nextRow = meanAcross(half + offset);
    const nextPair = i16x8.add(row, nextRow);
    const three = i16x8.add(pair, nextPair);
    const five = i16x8.add(three2, three);
    const mean = i16x8.shr_u(i16x8.add(five2, five), 4);
    v128.store(toMean + offset, mean);
    v128.store(toBand + offset, i16x8.shr_s(i16x8.add(i16x8.sub(v128.load(centre + offset), mean), i16x8.splat(1)), 2));
    row = nextRow;
    pair = nextPair;
    three2 = three1;
    three1 = three;
    five2 = five1;
    five1 = five;
  }
}

/** Fills the band for the grid's cells, the first of which starts at `pixels`. Reads 11 pixels around them. */
export function passBand(pixels: usize, stride: i32): void {
  const rim = MARGIN + REACH;
  bandPitch = 2 * ((4 * columns + 2 * rim + 7) & ~7);
  const bytes = (4 * rows + 2 * rim) * bandPitch;
  const toBand = alloc(bytes);
  const toMean = alloc(bytes);
  const scratch = mark();
  const half = alloc(bytes);
  const corner = pixels - 2 * rim * (stride + 1);
  for (let row = 0; row < 4 * rows + 2 * rim; row += TILE_ROWS) {
    const end = half + min(bytes, (row + TILE_ROWS) * bandPitch);
    for (let next = 0; next < bandPitch; next += 32) {
      const x = min(next, bandPitch - 32);
      halveStrips(corner + 2 * row * stride + x, stride, half + row * bandPitch + x, end);
    }
  }
  for (let x = 0; x < 2 * (4 * columns + 2 * MARGIN); x += 16)
    subtractStrip(half + 2 * REACH, x, bytes, toBand, toMean);
  release(scratch);
  const origin = (2 * REACH + MARGIN) * bandPitch + 2 * MARGIN;
  band = toBand + origin;
  localMean = toMean + origin;
}
