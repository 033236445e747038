// JPEG's planes to RGBA.

/** A colour difference in each high byte, times `weight`, with six fractional bits. */
function weighted(difference: v128, weight: f64): v128 {
  return i16x8.q15mulr_sat_s(difference, i16x8.splat(<i16>(weight * 8192 + 0.5)));
}

/** A level with six fractional bits, as a byte in each lane. */
function rounded(level: v128): v128 {
  return i16x8.min_s(i16x8.max_s(i16x8.shr_s(i16x8.add(level, i16x8.splat(32)), 6), i16x8.splat(0)), i16x8.splat(255));
}

/** What black ink leaves of a colour. Both are stored as light, and (t + (t >> 8)) >> 8 divides by 255. */
function darkened(colour: v128, black: v128): v128 {
  const product = i16x8.add(i16x8.mul(colour, black), i16x8.splat(128));
  return i16x8.shr_u(i16x8.add(product, i16x8.shr_u(product, 8)), 8);
}

/** The address of row `y` of the plane at `index` in a list of addresses and strides. */
function rowOf(planes: usize, index: i32, y: i32): usize {
  return load<usize>(planes + 8 * index) + y * load<i32>(planes + 8 * index, 4);
}

/** From three planes, RGB or JFIF's YCbCr, or four, Adobe's CMYK or YCCK. It may write 28 bytes past the end. */
export function rgbaFromPlanes(planes: usize, count: i32, isYcc: bool, width: i32, height: i32, rgba: usize): void {
  const middle = i16x8.splat(-0x8000);
  const full = i16x8.splat(255);
  for (let y = 0; y < height; y++, rgba += 4 * width) {
    const firsts = rowOf(planes, 0, y);
    const seconds = rowOf(planes, 1, y);
    const thirds = rowOf(planes, 2, y);
    for (let x = 0; x < width; x += 8) {
      let red = v128.load8x8_u(firsts + x);
      let green = v128.load8x8_u(seconds + x);
      let blue = v128.load8x8_u(thirds + x);
      if (isYcc) {
        const luma = i16x8.shl(red, 6);
        const cb = v128.xor(i16x8.shl(green, 8), middle);
        const cr = v128.xor(i16x8.shl(blue, 8), middle);
        red = inline.always(rounded(i16x8.add(luma, weighted(cr, 1.402))));
        green = inline.always(rounded(i16x8.sub(luma, i16x8.add(weighted(cb, 0.344136), weighted(cr, 0.714136)))));
        blue = inline.always(rounded(i16x8.add(luma, weighted(cb, 1.772))));
      }
      if (count == 4) {
        const black = v128.load8x8_u(rowOf(planes, 3, y) + x);
        // YCCK's colours come out as ink.
        const flip = isYcc ? full : i16x8.splat(0);
        red = darkened(v128.xor(red, flip), black);
        green = darkened(v128.xor(green, flip), black);
        blue = darkened(v128.xor(blue, flip), black);
      }
      const redGreen = v128.or(red, i16x8.shl(green, 8));
      const blueAlpha = v128.or(blue, i16x8.splat(-0x100));
      v128.store(rgba + 4 * x, v128.shuffle<i16>(redGreen, blueAlpha, 0, 8, 1, 9, 2, 10, 3, 11));
      v128.store(rgba + 4 * x, v128.shuffle<i16>(redGreen, blueAlpha, 4, 12, 5, 13, 6, 14, 7, 15), 16);
    }
  }
}
