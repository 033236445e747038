// One cell's histogram of oriented gradients, over the segmented region (Donida Labati et al. 2012, section III-C).
import { LABATI_BLOCK as BLOCK } from '../layouts';

function fourGreys(at: usize): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at)));
}

function addTo(histogram: usize, bin: i32, magnitude: f32): void {
  store<f64>(histogram + 8 * bin, load<f64>(histogram + 8 * bin) + magnitude);
}

/**
 * Adds the magnitude of each central-difference gradient in the cell to the f64 bin of its direction, from 0 to 180 degrees.
 * `edges` holds the i16 pair (-sin, cos) of each of the `edgeCount` angles at which one bin ends and the next begins.
 */
export function gradientHistogram(
  pixels: usize,
  stride: i32,
  mask: usize,
  maskColumns: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  edges: usize,
  edgeCount: i32,
  histogram: usize,
): void {
  for (let y = top; y < bottom; y++) {
    const blocks = mask + (<u32>y / BLOCK) * maskColumns;
    // Starting at a multiple of four keeps each vector inside one block.
    for (let x = left & ~3; x < right; x += 4) {
      if (!load<bool>(blocks + <u32>x / BLOCK)) continue;
      const at = pixels + y * stride + x;
      const gx = i32x4.sub(fourGreys(at + 1), fourGreys(at - 1));
      const gy = i32x4.sub(fourGreys(at + stride), fourGreys(at - stride));
      const pairs = v128.bitselect(gx, i32x4.shl(gy, 16), i32x4.splat(0xffff));
      // Read as an i32, a pair is negative if it points up; one that points straight left is turned about too.
      const turned = v128.or(i32x4.shr_s(pairs, 31), i32x4.shr_s(v128.andnot(gx, i32x4.neg(gy)), 31));
      const gradients = i16x8.sub(v128.xor(pairs, turned), turned);
      let bins = i32x4.splat(edgeCount);
      for (let edge = 0; edge < edgeCount; edge++) {
        bins = i32x4.add(bins, i32x4.shr_s(i32x4.dot_i16x8_s(gradients, v128.load32_splat(edges + 4 * edge)), 31));
      }
      const xs = i32x4.add(i32x4.splat(x), i32x4(0, 1, 2, 3));
      const inside = v128.andnot(i32x4.lt_s(xs, i32x4.splat(right)), i32x4.lt_s(xs, i32x4.splat(left)));
      const magnitudes = v128.and(inside, f32x4.sqrt(f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, pairs))));
      addTo(histogram, i32x4.extract_lane(bins, 0), f32x4.extract_lane(magnitudes, 0));
      addTo(histogram, i32x4.extract_lane(bins, 1), f32x4.extract_lane(magnitudes, 1));
      addTo(histogram, i32x4.extract_lane(bins, 2), f32x4.extract_lane(magnitudes, 2));
      addTo(histogram, i32x4.extract_lane(bins, 3), f32x4.extract_lane(magnitudes, 3));
    }
  }
}
