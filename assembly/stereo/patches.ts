// The texture around a square, and how alike two of them are.
import { sumF32 } from '../lanes';
import { PATCH_SIDE } from '../layouts';
import { allocZeroed } from '../memory';
import { textureAt } from './texture';

const PATCH_BYTES = 4 * PATCH_SIDE * PATCH_SIDE;

/** The normalised cross-correlation of two patches, from -1 to 1. */
export function correlatePatches(one: usize, other: usize): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < PATCH_BYTES; i += 16) sum = f32x4.add(sum, f32x4.mul(v128.load(one + i), v128.load(other + i)));
  return sumF32(sum);
}

/** Gives the patch a mean of 0 and a length of 1, unless it is flat. */
function normalise(patch: usize, sum: f32): void {
  const mean = f32x4.splat(sum / <f32>(PATCH_SIDE * PATCH_SIDE));
  for (let at = patch; at < patch + PATCH_BYTES; at += 16) v128.store(at, f32x4.sub(v128.load(at), mean));
  const gain = f32x4.splat(1 / sqrt<f32>(correlatePatches(patch, patch) + 1e-6));
  for (let at = patch; at < patch + PATCH_BYTES; at += 16) v128.store(at, f32x4.mul(v128.load(at), gain));
}

/** Where a row or column of samples lies in its window, between -1 and 1. */
function offsetOf(index: i32): f32 {
  return (2 * <f32>index + 1) / <f32>PATCH_SIDE - 1;
}

/** Takes from each patch what all have in common, which is no skin but a trace of the pattern. */
function removeCommon(patches: usize, count: i32): void {
  const end = patches + count * PATCH_BYTES;
  const common = allocZeroed(PATCH_BYTES);
  const share = f32x4.splat(1 / <f32>count);
  for (let patch = patches; patch < end; patch += PATCH_BYTES) {
    for (let i = 0; i < PATCH_BYTES; i += 16) {
      v128.store(common + i, f32x4.add(v128.load(common + i), f32x4.mul(v128.load(patch + i), share)));
    }
  }
  for (let patch = patches; patch < end; patch += PATCH_BYTES) {
    for (let i = 0; i < PATCH_BYTES; i += 16)
      v128.store(patch + i, f32x4.sub(v128.load(patch + i), v128.load(common + i)));
    normalise(patch, 0);
  }
}

/**
 * Writes a patch for each window, all around squares of one colour. A window is six f32: its middle, and the vectors from
 * there to two of its sides.
 */
export function samplePatches(
  texture: usize,
  width: i32,
  height: i32,
  windows: usize,
  count: i32,
  patches: usize,
): void {
  for (let i = 0; i < count; i++) {
    const window = windows + 24 * i;
    const patch = patches + i * PATCH_BYTES;
    let sum: f32 = 0;
    for (let k = 0; k < PATCH_SIDE * PATCH_SIDE; k++) {
      const s = offsetOf(k % PATCH_SIDE);
      const t = offsetOf(k / PATCH_SIDE);
      const x = load<f32>(window) + s * load<f32>(window, 8) + t * load<f32>(window, 16);
      const y = load<f32>(window, 4) + s * load<f32>(window, 12) + t * load<f32>(window, 20);
      const value = textureAt(texture, width, height, x, y);
      store<f32>(patch + 4 * k, value);
      sum += value;
    }
    normalise(patch, sum);
  }
  removeCommon(patches, count);
}
