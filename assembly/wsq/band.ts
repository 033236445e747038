// A band is a plane of f32 whose rows start on whole vectors.
import { alloc, allocZeroed } from '../memory';

/** The filters work on 16 samples at a time, and may pass the end of a row by as many. */
export const OVERRUN_BYTES: i32 = 128;

/** Bytes from one row to the next. */
export function bandStride(width: i32): i32 {
  return (4 * width + 15) & ~15;
}

export function allocBand(width: i32, height: i32): usize {
  return alloc(bandStride(width) * height + OVERRUN_BYTES);
}

/**
 * The decoder passes a band as a list of its rows' addresses, with 0 for a row or a whole band of zeros. Where the
 * platen is bare, that is nearly every row of the finer bands, and they cost nothing.
 */
export function allocRowList(height: i32): usize {
  return allocZeroed(4 * height);
}

export function rowAt(list: usize, y: i32): usize {
  return list ? load<usize>(list + 4 * y) : 0;
}
