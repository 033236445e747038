// Undoes TIFF's predictor, which stores each sample as its difference from the one to its left.

/** Adds to each byte of a row the one `step` before it. */
export function addLeft(row: usize, length: i32, step: i32): void {
  for (let channel = 0; channel < step; channel++) {
    let sum: u32 = 0;
    for (let x = channel; x < length; x += step) {
      sum += load<u8>(row + x);
      store<u8>(row + x, sum);
    }
  }
}

/** The same for 16-bit words. */
export function addLeftWords(row: usize, length: i32, step: i32): void {
  for (let at = row + step; at < row + length; at += 2) store<u16>(at, load<u16>(at) + load<u16>(at - step));
}
