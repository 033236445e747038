// Finds the part of an image that holds anything. A line on the edge is padding if it has one grey, or repeats the line inside it.

/** A bit for each of 16 lanes that is zero. */
function zeroLanes(bytes: v128): i32 {
  return i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0)));
}

function isPaddingRow(row: usize, width: i32, inward: i32): bool {
  const first = v128.load8_splat(row);
  let flat = true;
  let repeats = true;
  for (let x = 0; x < width && (flat || repeats); x += 16) {
    const beyond = -1 << min(16, width - x);
    const greys = v128.load(row + x);
    if ((zeroLanes(v128.xor(greys, first)) | beyond) != -1) flat = false;
    if ((zeroLanes(v128.xor(greys, v128.load(row + inward + x))) | beyond) != -1) repeats = false;
  }
  return flat || repeats;
}

/** A bit for each of 16 columns that is padding. Gives up with 0 once the column of bit `outermost` is not. */
function paddingColumns(top: usize, height: i32, stride: i32, inward: i32, outermost: i32): i32 {
  const first = v128.load(top);
  let varies = i8x16.splat(0);
  let differs = varies;
  let padding = 0;
  for (let y = 0; y < height;) {
    for (const end = min(height, y + 32); y < end; y++, top += stride) {
      const greys = v128.load(top);
      varies = v128.or(varies, v128.xor(greys, first));
      differs = v128.or(differs, v128.xor(greys, v128.load(top + inward)));
    }
    padding = zeroLanes(varies) | zeroLanes(differs);
    if (!(padding & outermost)) return 0;
  }
  return padding;
}

/** Writes the x, y, width and height of what is left, as i32. At least one pixel is. */
export function trim(pixels: usize, width: i32, height: i32, stride: i32, box: usize): void {
  let x = 0;
  let y = 0;
  for (let before = 0; before != width + height;) {
    before = width + height;
    for (; height > 1 && isPaddingRow(pixels + y * stride + x, width, stride); height--) y++;
    while (height > 1 && isPaddingRow(pixels + (y + height - 1) * stride + x, width, -stride)) height--;
    for (let cut = 16; cut == 16; x += cut, width -= cut) {
      cut = min(width - 1, ctz(~paddingColumns(pixels + y * stride + x, height, stride, 1, 1)));
    }
    for (let cut = 16; cut == 16; width -= cut) {
      cut = min(
        width - 1,
        clz(~(paddingColumns(pixels + y * stride + x + width - 16, height, stride, -1, 1 << 15) << 16)),
      );
    }
  }
  v128.store(box, i32x4(x, y, width, height));
}
