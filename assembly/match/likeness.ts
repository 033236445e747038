// How alike each minutia of one template is to each of the other, by their descriptors.
import { sumEachI32, sumF32 } from '../lanes';
import { alloc, allocZeroed } from '../memory';
import { COMMONNESS_SHARE } from './constants';
import { countOf, DESCRIPTOR_BYTES, DESCRIPTOR_TRUST, DESCRIPTOR_UNIT, descriptorOf, spanOf } from './template';
import { excess } from './vectors';

function addProducts(sum: v128, own: v128, other: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(own, other));
}

function toLikenesses(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(sumEachI32(a, b, c, d)), f32x4.splat(1 / (DESCRIPTOR_UNIT * DESCRIPTOR_UNIT)));
}

/** Writes the products of two descriptors in a row with four, which fills the registers. The trusts' part counts against. */
function multiplyBlock(owns: usize, others: usize, target: usize, rowBytes: i32): void {
  let upper0 = i32x4.splat(0);
  let upper1 = upper0;
  let upper2 = upper0;
  let upper3 = upper0;
  let lower0 = upper0;
  let lower1 = upper0;
  let lower2 = upper0;
  let lower3 = upper0;
  for (let at = 0; at < DESCRIPTOR_BYTES; at += 16) {
    let upper = v128.load(owns + at);
    let lower = v128.load(owns + at, DESCRIPTOR_BYTES);
    if (at >= DESCRIPTOR_TRUST) {
      upper = i16x8.neg(upper);
      lower = i16x8.neg(lower);
    }
    let other = v128.load(others + at);
    upper0 = addProducts(upper0, upper, other);
    lower0 = addProducts(lower0, lower, other);
    other = v128.load(others + at, DESCRIPTOR_BYTES);
    upper1 = addProducts(upper1, upper, other);
    lower1 = addProducts(lower1, lower, other);
    other = v128.load(others + at, 2 * DESCRIPTOR_BYTES);
    upper2 = addProducts(upper2, upper, other);
    lower2 = addProducts(lower2, lower, other);
    other = v128.load(others + at, 3 * DESCRIPTOR_BYTES);
    upper3 = addProducts(upper3, upper, other);
    lower3 = addProducts(lower3, lower, other);
  }
  v128.store(target, toLikenesses(upper0, upper1, upper2, upper3));
  v128.store(target + rowBytes, toLikenesses(lower0, lower1, lower2, lower3));
}

/** The row of a minutia of the first template. It is laid out as a column of `b`. */
export function rowOf(likenesses: usize, b: usize, minutia: i32): usize {
  return likenesses + (minutia >> 2) * spanOf(b);
}

/** A table of f32 from 0 to about 1, with a row for each minutia of `a`. */
export function likenessTable(a: usize, b: usize): usize {
  const span = spanOf(b);
  const table = alloc((spanOf(a) >> 2) * span);
  const rowSums = alloc(spanOf(a));
  const columnSums = allocZeroed(span);
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const row = rowOf(table, b, i);
    let sum = f32x4.splat(0);
    for (let j = 0; j < span; j += 16) {
      if ((i & 4) == 0) multiplyBlock(descriptorOf(a, i), descriptorOf(b, j), row + j, span);
      const positive = f32x4.pmax(v128.load(row + j), f32x4.splat(0));
      sum = f32x4.add(sum, positive);
      v128.store(columnSums + j, f32x4.add(v128.load(columnSums + j), positive));
    }
    store<f32>(rowSums + i, sumF32(sum));
  }
  const columnShare = f32x4.splat(COMMONNESS_SHARE / <f32>countOf(a));
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const row = rowOf(table, b, i);
    const ofRow = f32x4.splat((COMMONNESS_SHARE * load<f32>(rowSums + i)) / <f32>countOf(b));
    for (let j = 0; j < span; j += 16) {
      const common = f32x4.add(ofRow, f32x4.mul(v128.load(columnSums + j), columnShare));
      v128.store(row + j, excess(v128.load(row + j), common));
    }
  }
  return table;
}
