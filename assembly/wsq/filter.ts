// The one inner loop of the wavelet transform and its inverse, for rows and columns and any filter length.

/** A term is the address of its samples, then their f32 weight in the even output and in the odd one. */
export const TERM_BYTES: i32 = 12;

/** Adding 1.5 * 2^23 leaves the nearest integer in the low bits. It is loaded, so that it stays in a register. */
const ROUNDER = memory.data<f32>([12582912], 4);

function wholeGreys(samples: v128, scales: v128, shifts: v128, rounder: v128): v128 {
  return i32x4.sub(f32x4.add(f32x4.add(f32x4.mul(samples, scales), shifts), rounder), rounder);
}

/** Writes a line of samples as bytes, and up to 15 more. */
export function storeGreys(to: usize, line: usize, width: i32, scale: f32, shift: f32): void {
  const scales = f32x4.splat(scale);
  const shifts = f32x4.splat(shift);
  const rounder = v128.load32_splat(ROUNDER);
  for (const end = to + width; to < end; to += 16, line += 64) {
    const first = inline.always(wholeGreys(v128.load(line), scales, shifts, rounder));
    const second = inline.always(wholeGreys(v128.load(line, 16), scales, shifts, rounder));
    const third = inline.always(wholeGreys(v128.load(line, 32), scales, shifts, rounder));
    const fourth = inline.always(wholeGreys(v128.load(line, 48), scales, shifts, rounder));
    v128.store(to, i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth)));
  }
}

export function storePair(to: usize, even: v128, odd: v128): void {
  v128.store(to, v128.shuffle<f32>(even, odd, 0, 4, 1, 5));
  v128.store(to, v128.shuffle<f32>(even, odd, 2, 6, 3, 7), 16);
}

/** Two weighted sums of the terms' lines of `count` samples. With `odds` 0 they are interleaved at `evens`. */
export function sumTerms(terms: usize, termsEnd: usize, count: i32, evens: usize, odds: usize): void {
  for (let x = 0; x < 4 * count; x += 64) {
    let even0 = f32x4.splat(0);
    let even1 = even0;
    let even2 = even0;
    let even3 = even0;
    let odd0 = even0;
    let odd1 = even0;
    let odd2 = even0;
    let odd3 = even0;
    for (let term = terms; term < termsEnd; term += TERM_BYTES) {
      const from = load<usize>(term) + x;
      const evenWeight = v128.load32_splat(term, 4);
      const oddWeight = v128.load32_splat(term, 8);
      let samples = v128.load(from);
      even0 = f32x4.add(even0, f32x4.mul(samples, evenWeight));
      odd0 = f32x4.add(odd0, f32x4.mul(samples, oddWeight));
      samples = v128.load(from, 16);
      even1 = f32x4.add(even1, f32x4.mul(samples, evenWeight));
      odd1 = f32x4.add(odd1, f32x4.mul(samples, oddWeight));
      samples = v128.load(from, 32);
      even2 = f32x4.add(even2, f32x4.mul(samples, evenWeight));
      odd2 = f32x4.add(odd2, f32x4.mul(samples, oddWeight));
      samples = v128.load(from, 48);
      even3 = f32x4.add(even3, f32x4.mul(samples, evenWeight));
      odd3 = f32x4.add(odd3, f32x4.mul(samples, oddWeight));
    }
    if (odds) {
      v128.store(evens + x, even0);
      v128.store(evens + x, even1, 16);
      v128.store(evens + x, even2, 32);
      v128.store(evens + x, even3, 48);
      v128.store(odds + x, odd0);
      v128.store(odds + x, odd1, 16);
      v128.store(odds + x, odd2, 32);
      v128.store(odds + x, odd3, 48);
    } else {
      const to = evens + 2 * x;
      inline.always(storePair(to, even0, odd0));
      inline.always(storePair(to + 32, even1, odd1));
      inline.always(storePair(to + 64, even2, odd2));
      inline.always(storePair(to + 96, even3, odd3));
    }
  }
}
