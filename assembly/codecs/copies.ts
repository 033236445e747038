/** Copies `length` bytes from earlier in the output, which they may overlap, and up to 15 more. */
export function repeatEarlier(from: usize, to: usize, length: usize): void {
  const end = to + length;
  if (to - from >= 16) {
    for (; to < end; from += 16, to += 16) v128.store(to, v128.load(from));
    return;
  }
  // What is written so far is a whole number of periods, so each step may copy all of it.
  for (; to < end; to += to - from) {
    for (let at: usize = 0; at < min(to - from, end - to); at += 16) v128.store(to + at, v128.load(from + at));
  }
}
