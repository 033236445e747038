// The texture of both views, wrapped on the surface.
import { between } from '../lanes';
import { textureAt } from './texture';

/** The grey of smooth skin, and the greys by which a contrast of 1 darkens it: ridges are lighter in the pictures. */
const MIDDLE_GREY: f32 = 128;
const GAIN: f32 = 384;

function within(cell: usize, s: v128, t: v128): v128 {
  return between(
    between(v128.load(cell), v128.load(cell, 32), s),
    between(v128.load(cell, 64), v128.load(cell, 96), s),
    t,
  );
}

function seenAt(view: usize, x: f32, y: f32): f32 {
  return textureAt(load<u32>(view), load<i32>(view, 4), load<i32>(view, 8), x, y);
}

/**
 * Fills a cell of the surface with `columns` by `rows` points, and the mean of the two textures at each. A cell is its four
 * corners, row by row, and a corner is two vectors: (x, y, z, 0), and its x and y in the left texture and in the right.
 * `views` is six i32: the address, width and height of each texture. `powers` gets two f32: the covariance of the two
 * textures, and the variance of their mean.
 */
export function wrapTexture(
  cell: usize,
  columns: i32,
  rows: i32,
  views: usize,
  points: usize,
  means: usize,
  powers: usize,
): void {
  let sum: f32 = 0;
  let squares: f32 = 0;
  let difference: f32 = 0;
  let squaredDifferences: f32 = 0;
  for (let row = 0; row < rows; row++) {
    const t = f32x4.splat(<f32>row / <f32>rows);
    for (let column = 0; column < columns; column++, points += 12, means += 4) {
      const s = f32x4.splat(<f32>column / <f32>columns);
      v128.store(points, within(cell, s, t));
      const pixels = within(cell + 16, s, t);
      const left = seenAt(views, f32x4.extract_lane(pixels, 0), f32x4.extract_lane(pixels, 1)) / 2;
      const right = seenAt(views + 12, f32x4.extract_lane(pixels, 2), f32x4.extract_lane(pixels, 3)) / 2;
      store<f32>(means, left + right);
      sum += left + right;
      squares += (left + right) * (left + right);
      difference += left - right;
      squaredDifferences += (left - right) * (left - right);
    }
  }
  const count = <f32>(columns * rows);
  const variance = (squares - (sum * sum) / count) / count;
  store<f32>(powers, variance - (squaredDifferences - (difference * difference) / count) / count);
  store<f32>(powers, variance, 4);
}

/** Turns a cell's means into greys. Each is first multiplied by a blend of `a` to `d`, the gains at the cell's corners. */
export function shadeCell(means: usize, columns: i32, rows: i32, a: f32, b: f32, c: f32, d: f32): void {
  for (let row = 0; row < rows; row++) {
    const first = a + ((c - a) * <f32>row) / <f32>rows;
    const step = (b + ((d - b) * <f32>row) / <f32>rows - first) / <f32>columns;
    for (let column = 0; column < columns; column++, means += 4) {
      const grey = MIDDLE_GREY - GAIN * (first + step * <f32>column) * load<f32>(means);
      store<f32>(means, nearest(min<f32>(255, max<f32>(0, grey))));
    }
  }
}
