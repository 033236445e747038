/** Copies rows of `length` bytes. A negative stride runs up the image. */
export function copyRows(from: usize, fromStride: i32, to: usize, toStride: i32, length: i32, rows: i32): void {
  for (let y = 0; y < rows; y++) memory.copy(to + y * toStride, from + y * fromStride, length);
}
