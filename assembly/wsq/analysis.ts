// One step of the wavelet transform, for odd filters: a band to four of half the size, two rows at a time.
import { alloc, allocZeroed, mark, release } from '../memory';
import { allocBand, bandStride, OVERRUN_BYTES } from './band';
import { sumTerms, TERM_BYTES } from './filter';

/** A tap is two f32: a sample's weights in the lowpass and the highpass band. */
const TAP_BYTES: i32 = 8;
/** Greys become samples only a few rows ahead of the filters, in a ring of this many. */
const RING_ROWS: i32 = 16;

/** The place of the sample that stands for `index` in a line that is mirrored about its end samples. */
function mirrored(index: i32, length: i32): i32 {
  if (length == 1) return 0;
  while (<u32>index >= <u32>length) index = index < 0 ? -index : 2 * (length - 1) - index;
  return index;
}

function loadSamples(to: usize, greys: usize, width: i32, scale: f32, shift: f32): void {
  const gains = f32x4.splat(1 / scale);
  const shifts = f32x4.splat(shift);
  for (let x = 0; x < width; x += 4) {
    const four = i32x4.extend_low_i16x8_u(v128.load8x8_u(greys + x));
    v128.store(to + 4 * x, f32x4.mul(f32x4.sub(f32x4.convert_i32x4_s(four), shifts), gains));
  }
}

/** Mirrors a line for `reach` samples on both sides, then deals its samples from -reach on to two lines in turn. */
function dealLine(line: usize, width: i32, reach: i32, firsts: usize, seconds: usize): void {
  for (let k = 1; k <= reach; k++) {
    store<f32>(line - 4 * k, load<f32>(line + 4 * mirrored(-k, width)));
    store<f32>(line + 4 * (width - 1 + k), load<f32>(line + 4 * mirrored(width - 1 + k, width)));
  }
  const start = line - 4 * reach;
  for (let x = 0; x < 2 * (width + 2 * reach); x += 16) {
    const a = v128.load(start + 2 * x);
    const b = v128.load(start + 2 * x, 16);
    v128.store(firsts + x, v128.shuffle<f32>(a, b, 0, 2, 4, 6));
    v128.store(seconds + x, v128.shuffle<f32>(a, b, 1, 3, 5, 7));
  }
}

/**
 * Splits a band or, with a `scale` other than 0, grey bytes. The addresses of the four new bands go to `bands`, in the
 * order that `synthesise` takes. Greys give no band that is highpass both ways, since WSQ drops it.
 */
export function analyse(
  source: usize,
  width: i32,
  height: i32,
  taps: usize,
  tapCount: i32,
  scale: f32,
  shift: f32,
  bands: usize,
): void {
  for (let part = 0; part < 4; part++) {
    const kept = part < 3 || !scale;
    store<usize>(bands + 4 * part, kept ? allocBand((width + 1 - (part & 1)) >> 1, (height + 1) >> 1) : 0);
  }
  const position = mark();
  const reach = tapCount >> 1;
  const stride = bandStride(width);
  const lineBytes = stride + 2 * bandStride(reach) + OVERRUN_BYTES;
  // The lowpass and highpass rows, the two lines that one of them is dealt to, and a row that is dropped.
  const lines = allocZeroed(5 * lineBytes) + bandStride(reach);
  const dealt = lines + 2 * lineBytes;
  const ring = scale ? allocZeroed(RING_ROWS * stride + OVERRUN_BYTES) : 0;
  const termBytes = tapCount * TERM_BYTES;
  const down = alloc(2 * termBytes);
  const across = down + termBytes;
  for (let k = 0; k < tapCount; k++) {
    store<u64>(down + k * TERM_BYTES, load<u64>(taps + k * TAP_BYTES), 4);
    store<u64>(across + k * TERM_BYTES, load<u64>(taps + k * TAP_BYTES), 4);
    store<usize>(across + k * TERM_BYTES, dealt + (k & 1) * lineBytes + 4 * (k >> 1));
  }

  let loaded = 0;
  for (let y = 0; y < height; y += 2) {
    for (; ring && loaded < min(height, y + reach + 1); loaded++) {
      loadSamples(ring + (loaded % RING_ROWS) * stride, source + loaded * width, width, scale, shift);
    }
    for (let k = 0; k < tapCount; k++) {
      const row = mirrored(y + k - reach, height);
      store<usize>(down + k * TERM_BYTES, ring ? ring + (row % RING_ROWS) * stride : source + row * stride);
    }
    sumTerms(down, across, width, lines, lines + lineBytes);
    for (let high = 0; high < 2; high++) {
      dealLine(lines + high * lineBytes, width, reach, dealt, dealt + lineBytes);
      const left = load<usize>(bands + 8 * high) + (y >> 1) * bandStride((width + 1) >> 1);
      const band = load<usize>(bands + 8 * high, 4);
      const right = band ? band + (y >> 1) * bandStride(width >> 1) : lines + 4 * lineBytes;
      sumTerms(across, across + termBytes, (width + 1) >> 1, left, right);
    }
  }
  release(position);
}
