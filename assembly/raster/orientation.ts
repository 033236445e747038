import { alloc } from '../memory';

/** A turned or mirrored copy of pixels of 1 or 4 `bytes`: pixel (x, y) comes from `first + x * xStep + y * yStep`. */
export function reorient(first: usize, width: i32, height: i32, xStep: i32, yStep: i32, bytes: i32): usize {
  const turned = alloc(bytes * width * height);
  let to = turned;
  for (let y = 0; y < height; y++) {
    // What a store writes past its pixel, the next one overwrites.
    for (let x = 0; x < width; x++, to += bytes) store<u32>(to, load<u32>(first + x * xStep + y * yStep));
  }
  return turned;
}
