// The two operations of the mask's network, on maps of 16 i16 for each cell. Integers give the same bits everywhere.
import { MASK_CHANNELS, MASK_HEADER_BYTES, MASK_HEADS, MASK_VALUE_BITS, MASK_WEIGHT_BITS } from '../layouts';
import { alloc } from '../memory';

export const CELL_BYTES = 2 * MASK_CHANNELS;
export const HEADER = MASK_HEADER_BYTES;

/** How `gather` picks the four cells that it averages. */
export enum Gather {
  /** Those under a cell of twice the size. */
  Pool = 1,
  /** The diagonal neighbours. */
  Around,
  /** The nearest of twice the size. */
  Spread,
}

/** A map's header. It says how the map was made, which is all that training needs to work backwards. */
@unmanaged
export class CellMap {
  columns: i32 = 0;
  rows: i32 = 0;
  first: usize = 0;
  second: usize = 0;
  weights: usize = 0;
  gather: i32 = 0;
}

export function header(map: usize): CellMap {
  return changetype<CellMap>(map);
}

/** It has room for up to three cells more, so that they can be written four at a time. */
export function allocMap(columns: i32, rows: i32, first: usize, second: usize, weights: usize, gather: i32): usize {
  const map = alloc(HEADER + CELL_BYTES * (columns * rows + 3));
  v128.store(map, i32x4(columns, rows, <i32>first, <i32>second));
  header(map).weights = weights;
  header(map).gather = gather;
  return map;
}

/** Along one axis of `count` cells, the first (`side` 0) or second (1) that `gather` reads for a place. */
export function tap(kind: Gather, place: i32, side: i32, count: i32): i32 {
  const near = kind == Gather.Pool ? 2 * place + side : (place + 2 * side - 1) >> <i32>(kind == Gather.Spread);
  return max(0, min(count - 1, near));
}

function meanOfFour(a: usize, b: usize, c: usize, d: usize): v128 {
  return i16x8.avgr_u(i16x8.avgr_u(v128.load(a), v128.load(b)), i16x8.avgr_u(v128.load(c), v128.load(d)));
}

export function gather(from: usize, kind: Gather, columns: i32, rows: i32): usize {
  const map = allocMap(columns, rows, from, 0, 0, kind);
  const width = header(from).columns;
  const height = header(from).rows;
  const taps = alloc(8 * columns);
  for (let i = 0; i < 2 * columns; i++) store<i32>(taps + 4 * i, CELL_BYTES * tap(kind, i >> 1, i & 1, width));
  for (let y = 0, to = map + HEADER; y < rows; y++) {
    const above = from + HEADER + CELL_BYTES * width * tap(kind, y, 0, height);
    const below = from + HEADER + CELL_BYTES * width * tap(kind, y, 1, height);
    for (let at = taps; at < taps + 8 * columns; at += 8, to += CELL_BYTES) {
      const left = load<i32>(at);
      const right = load<i32>(at, 4);
      v128.store(to, meanOfFour(above + left, above + right, below + left, below + right));
      v128.store(to, meanOfFour(above + left + 16, above + right + 16, below + left + 16, below + right + 16), 16);
    }
  }
  return map;
}

function bias(at: usize): v128 {
  return i32x4.shl(v128.load16x4_s(at), MASK_VALUE_BITS);
}

function addProducts(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

function rectified(low: v128, high: v128): v128 {
  const values = i16x8.narrow_i32x4_s(i32x4.shr_s(low, MASK_WEIGHT_BITS), i32x4.shr_s(high, MASK_WEIGHT_BITS));
  return i16x8.max_s(values, i16x8.splat(0));
}

/**
 * A rectified layer over the channels of `first` and, unless it is 0, of `second`. Its weights are the biases and then,
 * for each pair of inputs, the pair's two weights for each output.
 */
export function mix(first: usize, second: usize, weights: usize): usize {
  const map = allocMap(header(first).columns, header(first).rows, first, second, weights, 0);
  const end = HEADER + CELL_BYTES * header(first).columns * header(first).rows;
  // Two cells at a time share the loads of the weights.
  for (let at = HEADER; at < end; at += 2 * CELL_BYTES) {
    let a0 = bias(weights);
    let a1 = bias(weights + 8);
    let a2 = bias(weights + 16);
    let a3 = bias(weights + 24);
    let b0 = a0;
    let b1 = a1;
    let b2 = a2;
    let b3 = a3;
    let next = weights + CELL_BYTES;
    for (let source = first; source; source = source == first ? second : 0) {
      let pair = source + at;
      const last = pair + CELL_BYTES;
      do {
        const a = v128.load32_splat(pair);
        const b = v128.load32_splat(pair, CELL_BYTES);
        let four = v128.load(next);
        a0 = addProducts(a0, a, four);
        b0 = addProducts(b0, b, four);
        four = v128.load(next, 16);
        a1 = addProducts(a1, a, four);
        b1 = addProducts(b1, b, four);
        four = v128.load(next, 32);
        a2 = addProducts(a2, a, four);
        b2 = addProducts(b2, b, four);
        four = v128.load(next, 48);
        a3 = addProducts(a3, a, four);
        b3 = addProducts(b3, b, four);
        next += 2 * CELL_BYTES;
        pair += 4;
      } while (pair < last);
    }
    v128.store(map + at, rectified(a0, a1));
    v128.store(map + at, rectified(a2, a3), 16);
    v128.store(map + at, rectified(b0, b1), CELL_BYTES);
    v128.store(map + at, rectified(b2, b3), CELL_BYTES + 16);
  }
  return map;
}

/** The last layer, laid out alike: a cell's first 16 bytes get the heads' log odds as f32. */
export function decide(first: usize, second: usize, weights: usize): usize {
  const map = allocMap(header(first).columns, header(first).rows, first, second, weights, 0);
  const end = HEADER + CELL_BYTES * header(first).columns * header(first).rows;
  const unit = f32x4.splat(1.0 / <f32>(1 << (MASK_VALUE_BITS + MASK_WEIGHT_BITS)));
  for (let at = HEADER; at < end; at += 2 * CELL_BYTES) {
    let a = bias(weights);
    let b = a;
    let next = weights + 2 * MASK_HEADS;
    for (let pair = at; pair < at + CELL_BYTES; pair += 4, next += 16) {
      const own = v128.load(next);
      const other = v128.load(next, 4 * CELL_BYTES);
      a = addProducts(addProducts(a, v128.load32_splat(first + pair), own), v128.load32_splat(second + pair), other);
      b = addProducts(b, v128.load32_splat(first + pair, CELL_BYTES), own);
      b = addProducts(b, v128.load32_splat(second + pair, CELL_BYTES), other);
    }
    v128.store(map + at, f32x4.mul(f32x4.convert_i32x4_s(a), unit));
    v128.store(map + at, f32x4.mul(f32x4.convert_i32x4_s(b), unit), CELL_BYTES);
  }
  return map;
}
