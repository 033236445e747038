// Samples to bin indices, and back.
import { allocBand, allocRowList, bandStride } from './band';

/** Writes a band's i16 bin indices, with no gaps between rows, and up to three more past their end. */
export function quantise(band: usize, width: i32, height: i32, binWidth: f32, zeroWidth: f32, indices: usize): void {
  const gains = f32x4.splat(1 / binWidth);
  const offsets = f32x4.splat(1 - zeroWidth / 2 / binWidth);
  // Adding 1.5 * 2^23 leaves a whole number in the low bits.
  const rounder = f32x4.splat(12582912);
  for (let y = 0; y < height; y++) {
    const from = band + y * bandStride(width);
    const to = indices + 2 * y * width;
    for (let x = 0; x < width; x += 4) {
      const samples = v128.load(from + 4 * x);
      const sizes = f32x4.trunc(f32x4.add(f32x4.mul(f32x4.abs(samples), gains), offsets));
      const signed = v128.xor(sizes, v128.and(samples, i32x4.splat(1 << 31)));
      const whole = i32x4.sub(f32x4.add(signed, rounder), rounder);
      v128.store64_lane(to + 2 * x, i16x8.narrow_i32x4_s(whole, whole), 0);
    }
  }
}

/** It may look at up to seven more than `count`. */
function anyIndex(indices: usize, count: i32): bool {
  for (let x = 0; x < count; x += 8) if (v128.any_true(v128.load(indices + 2 * x))) return true;
  return false;
}

/** A band's list of rows, from i16 bin indices p: 0, or p * binWidth moved `offset` away from zero. */
export function dequantise(indices: usize, width: i32, height: i32, binWidth: f32, offset: f32): usize {
  const list = allocRowList(height);
  let to = allocBand(width, height);
  const stride = bandStride(width);
  const bins = f32x4.splat(binWidth);
  const offsets = f32x4.splat(offset);
  const signBit = i32x4.splat(1 << 31);
  const zero = i32x4.splat(0);
  for (let y = 0; y < height; y++) {
    const from = indices + 2 * y * width;
    if (!anyIndex(from, width)) continue;
    store<usize>(list + 4 * y, to);
    for (let x = 0; x < width; x += 4) {
      const p = v128.load16x4_s(from + 2 * x);
      const away = v128.andnot(v128.xor(offsets, v128.and(p, signBit)), i32x4.eq(p, zero));
      v128.store(to + 4 * x, f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(p), bins), away));
    }
    to += stride;
  }
  return list;
}
