// One step of the inverse wavelet transform: four bands to one of twice the size, two rows at a time.
import { alloc, allocZeroed, mark, release } from '../memory';
import { allocBand, allocRowList, bandStride, OVERRUN_BYTES, rowAt } from './band';
import { storeGreys, sumTerms, TERM_BYTES } from './filter';
import { extendLine, MIRROR_BYTES, mirrorsOf } from './mirrors';

/** A tap is four f32: 1 for the highpass band, the sample's offset, and its weights in the even and odd output. */
const TAP_BYTES: i32 = 16;

function setTerm(term: usize, samples: usize, tap: usize, sign: f32): usize {
  store<usize>(term, samples);
  store<f32>(term, sign * load<f32>(tap, 8), 4);
  store<f32>(term, sign * load<f32>(tap, 12), 8);
  return term + TERM_BYTES;
}

/**
 * Joins the four bands whose lists of rows lie at `bands`: lowpass both ways, highpass across, highpass down, and both.
 * The result is such a list or, with a `scale` other than 0, grey bytes.
 */
export function synthesise(
  bands: usize,
  width: i32,
  height: i32,
  taps: usize,
  tapCount: i32,
  reach: i32,
  evenTaps: bool,
  scale: f32,
  shift: f32,
): usize {
  const list = allocRowList(height);
  const result = scale ? alloc(width * height + 16) : allocBand(width, height);
  const position = mark();
  const tapsEnd = taps + tapCount * TAP_BYTES;
  const across = mirrorsOf(width, reach, evenTaps);
  const down = mirrorsOf(height, reach, evenTaps);
  const halfWidth = (width + 1) >> 1;
  const margin = bandStride(reach);
  const lineBytes = bandStride(halfWidth) + 2 * margin + OVERRUN_BYTES;
  // The even row's lowpass and highpass lines, then the odd row's, then room for one whole row.
  const lines = allocZeroed(6 * lineBytes) + margin;
  const termBytes = tapCount * TERM_BYTES;
  const terms = alloc(3 * termBytes);
  const rowTerms = terms + termBytes;
  let rowTerm = rowTerms;
  for (let odd = 0; odd < 2; odd++) {
    for (let tap = taps; tap < tapsEnd; tap += TAP_BYTES) {
      const line = lines + (2 * odd + <i32>load<f32>(tap)) * lineBytes;
      rowTerm = setTerm(rowTerm, line + 4 * <i32>load<f32>(tap, 4), tap, 1);
    }
  }

  for (let y = 0; y < height; y++) {
    const odd = y & 1;
    for (let side = 0; side < 2; side++) {
      const line = lines + (2 * odd + side) * lineBytes;
      if (!odd) {
        const sideWidth = (width + 1 - side) >> 1;
        let term = terms;
        for (let tap = taps; tap < tapsEnd; tap += TAP_BYTES) {
          const high = <i32>load<f32>(tap);
          const mirror = down + (y + 2 * <i32>load<f32>(tap, 4) + high) * MIRROR_BYTES;
          const sign = load<f32>(mirror, 4);
          const samples = sign ? rowAt(load<usize>(bands + 4 * (2 * high + side)), load<i32>(mirror)) : 0;
          if (samples) term = setTerm(term, samples, tap, sign);
        }
        sumTerms(terms, term, sideWidth, line, line + 2 * lineBytes);
      }
      extendLine(line, side, width, reach, across);
    }
    const row = scale ? lines + 4 * lineBytes : result + y * bandStride(width);
    sumTerms(rowTerms + odd * termBytes, rowTerms + (odd + 1) * termBytes, halfWidth, row, 0);
    if (scale) storeGreys(result + y * width, row, width, scale, shift);
    else store<usize>(list + 4 * y, row);
  }
  release(position);
  return scale ? result : list;
}
