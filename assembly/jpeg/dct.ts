// The inverse cosine transform of JPEG's 8x8 blocks (ITU-T T.81, A.3.3), in f32.
import { JPEG_BLOCK_BYTES } from '../layouts';
import { alloc, mark, release } from '../memory';
import { coefficient } from './band';

/** Ck is cos(k pi / 16) / 2. */
const C1: f32 = 0.49039264;
const C2: f32 = 0.46193977;
const C3: f32 = 0.41573481;
const C4: f32 = 0.35355339;
const C5: f32 = 0.27778512;
const C6: f32 = 0.19134172;
const C7: f32 = 0.09754516;
const ROW_BYTES = 32;
const FLOAT_BLOCK_BYTES = 8 * ROW_BYTES;

function blend(a: v128, weightA: f32, b: v128, weightB: f32): v128 {
  return f32x4.add(f32x4.mul(a, f32x4.splat(weightA)), f32x4.mul(b, f32x4.splat(weightB)));
}

/** Four vectors become the columns of four rows. */
function storeTransposed(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  const lowAb = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const lowCd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const highAb = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const highCd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(lowAb, lowCd, 0, 2));
  v128.store(to, v128.shuffle<f64>(lowAb, lowCd, 1, 3), ROW_BYTES);
  v128.store(to, v128.shuffle<f64>(highAb, highCd, 0, 2), 2 * ROW_BYTES);
  v128.store(to, v128.shuffle<f64>(highAb, highCd, 1, 3), 3 * ROW_BYTES);
}

/** Transforms each column of a block, and writes it as a row. */
function transformColumns(from: usize, to: usize): void {
  for (const end = from + ROW_BYTES; from < end; from += 16, to += 4 * ROW_BYTES) {
    const f0 = v128.load(from);
    const f4 = v128.load(from, 4 * ROW_BYTES);
    const outer = f32x4.mul(f32x4.add(f0, f4), f32x4.splat(C4));
    const inner = f32x4.mul(f32x4.sub(f0, f4), f32x4.splat(C4));
    const f2 = v128.load(from, 2 * ROW_BYTES);
    const f6 = v128.load(from, 6 * ROW_BYTES);
    const outerSwing = blend(f2, C2, f6, C6);
    const innerSwing = blend(f2, C6, f6, -C2);
    const even0 = f32x4.add(outer, outerSwing);
    const even1 = f32x4.add(inner, innerSwing);
    const even2 = f32x4.sub(inner, innerSwing);
    const even3 = f32x4.sub(outer, outerSwing);
    const f1 = v128.load(from, ROW_BYTES);
    const f3 = v128.load(from, 3 * ROW_BYTES);
    const f5 = v128.load(from, 5 * ROW_BYTES);
    const f7 = v128.load(from, 7 * ROW_BYTES);
    const odd0 = f32x4.add(blend(f1, C1, f3, C3), blend(f5, C5, f7, C7));
    const odd1 = f32x4.sub(blend(f1, C3, f3, -C7), blend(f5, C1, f7, C5));
    const odd2 = f32x4.add(blend(f1, C5, f3, -C1), blend(f5, C7, f7, C3));
    const odd3 = f32x4.add(blend(f1, C7, f3, -C5), blend(f5, C3, f7, -C1));
    inline.always(
      storeTransposed(
        to,
        f32x4.add(even0, odd0),
        f32x4.add(even1, odd1),
        f32x4.add(even2, odd2),
        f32x4.add(even3, odd3),
      ),
    );
    inline.always(
      storeTransposed(
        to + 16,
        f32x4.sub(even3, odd3),
        f32x4.sub(even2, odd2),
        f32x4.sub(even1, odd1),
        f32x4.sub(even0, odd0),
      ),
    );
  }
}

function storeGreys(samples: usize, to: usize, stride: i32): void {
  // Adding 1.5 * 2^23 leaves the nearest integer in the low bits. Samples lie around a grey of 128.
  const rounder = f32x4.splat(12582912);
  const raised = f32x4.splat(12582912 + 128);
  for (const end = samples + FLOAT_BLOCK_BYTES; samples < end; samples += ROW_BYTES, to += stride) {
    const left = i32x4.sub(f32x4.add(v128.load(samples), raised), rounder);
    const words = i16x8.narrow_i32x4_s(left, i32x4.sub(f32x4.add(v128.load(samples, 16), raised), rounder));
    v128.store64_lane(to, i8x16.narrow_i16x8_u(words, words), 0);
  }
}

/** Writes `across` by `down` blocks as a plane of bytes with no gaps. `steps` are the quantiser's 64 f32, in zigzag order. */
export function inverseDct(blocks: usize, across: i32, down: i32, steps: usize, plane: usize): void {
  const scratch = mark();
  const gains = alloc(3 * FLOAT_BLOCK_BYTES);
  const samples = gains + FLOAT_BLOCK_BYTES;
  const halfDone = samples + FLOAT_BLOCK_BYTES;
  for (let k = 0; k < 64; k++) store<f32>(gains + 2 * coefficient(0, k), load<f32>(steps + 4 * k));
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++, blocks += JPEG_BLOCK_BYTES) {
      for (let at = 0; at < FLOAT_BLOCK_BYTES; at += 16) {
        const indices = f32x4.convert_i32x4_s(v128.load16x4_s(blocks + (at >> 1)));
        v128.store(samples + at, f32x4.mul(indices, v128.load(gains + at)));
      }
      transformColumns(samples, halfDone);
      transformColumns(halfDone, samples);
      storeGreys(samples, plane + 8 * (8 * across * y + x), 8 * across);
    }
  }
  release(scratch);
}
