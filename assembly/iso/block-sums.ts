// The sums of one block. ISO/IEC 29794-4 takes its gradients from the block alone, as central differences that turn
// one-sided on its edges, so the Sobel sums of cells/ do not serve.
import { sumEachI32, sumI32 } from '../lanes';

/**
 * Writes five i32 for a block of up to 32x32 pixels: the sums of gx², gy² and gx·gy with the gradients doubled, and
 * of the pixels and their squares.
 */
export function blockSums(pixels: usize, stride: i32, width: i32, height: i32, sums: usize): void {
  const zero = i32x4.splat(0);
  const last = i16x8.splat(<i16>(width - 1));
  let xx = zero;
  let yy = zero;
  let xy = zero;
  let greys = zero;
  let squares = zero;
  for (let x = 0; x < width; x += 8) {
    const lanes = i16x8.add(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>x));
    const inside = i16x8.le_s(lanes, last);
    const isFirst = i16x8.eq(lanes, zero);
    const isLast = i16x8.eq(lanes, last);
    // The weights of the step from the left and the step to the right: 1 and 1, or on an edge 0 and 2.
    const fromLeft = v128.and(inside, i16x8.sub(i16x8.sub(isFirst, inside), v128.andnot(isLast, isFirst)));
    const toRight = v128.and(inside, i16x8.sub(i16x8.sub(isLast, inside), v128.andnot(isFirst, isLast)));
    let at = pixels + x;
    let centre = v128.and(inside, v128.load8x8_u(at));
    let above = centre;
    for (let y = 1; y <= height; y++, at += stride) {
      const below = y < height ? v128.and(inside, v128.load8x8_u(at + stride)) : centre;
      const gx = i16x8.add(
        i16x8.mul(i16x8.sub(centre, v128.load8x8_u(at - 1)), fromLeft),
        i16x8.mul(i16x8.sub(v128.load8x8_u(at, 1), centre), toRight),
      );
      let gy = i16x8.sub(below, above);
      if (y == 1 || y == height) gy = i16x8.add(gy, gy);
      xx = i32x4.add(xx, i32x4.dot_i16x8_s(gx, gx));
      yy = i32x4.add(yy, i32x4.dot_i16x8_s(gy, gy));
      xy = i32x4.add(xy, i32x4.dot_i16x8_s(gx, gy));
      greys = i16x8.add(greys, centre);
      squares = i32x4.add(squares, i32x4.dot_i16x8_s(centre, centre));
      above = centre;
      centre = below;
    }
  }
  v128.store(sums, sumEachI32(xx, yy, xy, i32x4.extadd_pairwise_i16x8_u(greys)));
  store<i32>(sums, sumI32(squares), 16);
}
