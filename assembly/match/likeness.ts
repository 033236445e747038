// How alike each minutia of one template is to each of the other, by their descriptors.
import { sumEachI32, sumF32 } from '../lanes';
import { alloc, allocZeroed } from '../memory';
import { COMMONNESS_SHARE } from './constants';
import { countOf, DESCRIPTOR_BYTES, DESCRIPTOR_TRUST, DESCRIPTOR_UNIT, descriptorOf, spanOf } from './template';
import { excess } from './vectors';

function addProducts(sum: v128, own: v128, other: usize): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(own, v128.load(other)));
}

/** One descriptor's products with four in a row. The trusts' part counts against. */
function productsWithFour(descriptor: usize, others: usize): v128 {
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at = 0; at < DESCRIPTOR_BYTES; at += 16) {
    let own = v128.load(descriptor + at);
    if (at >= DESCRIPTOR_TRUST) own = i16x8.neg(own);
    const other = others + at;
    first = addProducts(first, own, other);
    second = addProducts(second, own, other + DESCRIPTOR_BYTES);
    third = addProducts(third, own, other + 2 * DESCRIPTOR_BYTES);
    fourth = addProducts(fourth, own, other + 3 * DESCRIPTOR_BYTES);
  }
  const products = f32x4.convert_i32x4_s(sumEachI32(first, second, third, fourth));
  return f32x4.mul(products, f32x4.splat(1 / (DESCRIPTOR_UNIT * DESCRIPTOR_UNIT)));
}

/** The row of a minutia of the first template. It is laid out as a column of `b`. */
export function rowOf(likenesses: usize, b: usize, minutia: i32): usize {
  return likenesses + (minutia >> 2) * spanOf(b);
}

/** A table of f32 from 0 to about 1, with a row for each minutia of `a`. */
export function likenessTable(a: usize, b: usize): usize {
  const span = spanOf(b);
  const table = alloc(countOf(a) * span);
  const rowSums = alloc(spanOf(a));
  const columnSums = allocZeroed(span);
  for (let i = 0; i < 4 * countOf(a); i += 4) {
    const row = rowOf(table, b, i);
    let sum = f32x4.splat(0);
    for (let j = 0; j < span; j += 16) {
      const four = productsWithFour(descriptorOf(a, i), descriptorOf(b, j));
      v128.store(row + j, four);
      const positive = f32x4.pmax(four, f32x4.splat(0));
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
