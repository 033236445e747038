// What lies past the edges of a band.
import { alloc } from '../memory';

/** A mirror is the i32 index of the stored sample that stands for one past the edge, and its f32 sign. */
export const MIRROR_BYTES: i32 = 8;

/**
 * The symmetric extension of a line of `length` samples: for each half-length index from -reach on, the lowpass
 * mirror and then the highpass one. Odd filters mirror about the end samples, even ones about the points half
 * a sample outside, where the highpass band changes sign.
 */
export function mirrorsOf(length: i32, reach: i32, evenTaps: bool): usize {
  const count = 2 * (((length + 1) >> 1) + 2 * reach);
  const mirrors = alloc(count * MIRROR_BYTES) + 2 * reach * MIRROR_BYTES;
  const last = 2 * (length - 1) + 2 * <i32>evenTaps;
  for (let i = -2 * reach; i < count - 2 * reach; i++) {
    const high = i & 1;
    // Twice the distance from the first axis of symmetry.
    let place = evenTaps ? 2 * (i | 1) : 2 * i;
    let sign: f32 = 1;
    while (last && (place < 0 || place > last)) {
      place = place < 0 ? -place : 2 * last - place;
      if (evenTaps && high) sign = -sign;
    }
    const vanishes = high && (length == 1 || (evenTaps && place == last));
    store<i32>(mirrors + i * MIRROR_BYTES, vanishes || !last ? 0 : place >> 2);
    store<f32>(mirrors + i * MIRROR_BYTES, vanishes ? 0 : sign, 4);
  }
  return mirrors;
}

/** Writes the mirrored samples on both sides of a line of the lowpass (0) or highpass (1) band. */
export function extendLine(line: usize, high: i32, width: i32, reach: i32, mirrors: usize): void {
  const stored = (width + 1 - high) >> 1;
  for (let k = -reach; k < ((width + 1) >> 1) + reach; k++) {
    if (k == 0) k = stored;
    const mirror = mirrors + (2 * k + high) * MIRROR_BYTES;
    const sign = load<f32>(mirror, 4);
    store<f32>(line + 4 * k, sign ? sign * load<f32>(line + 4 * load<i32>(mirror)) : 0);
  }
}
