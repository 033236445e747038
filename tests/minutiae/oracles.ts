/** The extractor's stages, one pixel or cell at a time. */
import { sum } from '../../src/math/statistics.ts';
import { pixel, sobel } from '../support/images.ts';
import { grid } from './stages.ts';

/** The eight neighbours, clockwise from the north. */
const RING = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

function binomial(at, x, y) {
  return sum(grid(3, 3, (i, j) => (i === 1 ? 2 : 1) * (j === 1 ? 2 : 1) * at(x + i - 1, y + j - 1))) / 16;
}

export function softened(image, width, height) {
  return grid(width, height, (x, y) => Math.round(binomial((u, v) => pixel(image, u, v), x, y)));
}

export function smoothed(data, width, height, passes) {
  if (passes === 0) return data;
  const lane = (i) => (x, y) => pixel({ data, width, height }, x, y)[i];
  const once = grid(width, height, (x, y) => data[0].map((_, i) => binomial(lane(i), x, y)));
  return smoothed(once, width, height, passes - 1);
}

export function gradientCells(image) {
  return grid(image.width / 8, image.height / 8, (column, row) => {
    const slopes = grid(8, 8, (x, y) => sobel(image, 8 * column + x, 8 * row + y));
    const [xx, yy, xy] = [
      [0, 0],
      [1, 1],
      [0, 1],
    ].map(([i, j]) => sum(slopes.map((slope) => slope[i] * slope[j])));
    return [xx - yy, 2 * xy, xx + yy, 0].map((value) => value / (64 * Math.sqrt(xx + yy + 1)));
  });
}

function ringOf({ data, width }, x, y) {
  return RING.map(([dx, dy]) => (data[(y + dy) * width + x + dx] ?? 0) * (x + dx >= 0 && x + dx < width));
}

/** One subiteration of Guo and Hall's algorithm A1. */
function peeled(bitmap, second) {
  const data = grid(bitmap.width, bitmap.height, (x, y) => {
    if (!pixel(bitmap, x, y)) return 0;
    const [n, ne, e, se, s, sw, w, nw] = ringOf(bitmap, x, y);
    const pieces = (!n & (ne | e)) + (!e & (se | s)) + (!s & (sw | w)) + (!w & (nw | n));
    const pairs = Math.min((nw | n) + (ne | e) + (se | s) + (sw | w), (n | ne) + (e | se) + (s | sw) + (w | nw));
    const kept = second ? (n | ne | !se) & e : (s | sw | !nw) & w;
    return pieces === 1 && pairs >= 2 && pairs <= 3 && !kept ? 0 : 1;
  });
  return { ...bitmap, data };
}

export function thinned(bitmap, rounds) {
  return rounds === 0 ? bitmap : thinned(peeled(peeled(bitmap, false), true), rounds - 1);
}

/** [x, y, branches] where one or three ridges leave a pixel. A corner counts unless a side beside it does. */
export function crossings(skeleton) {
  return grid(skeleton.width, skeleton.height, (x, y) => {
    const ring = ringOf(skeleton, x, y);
    return [x, y, sum(ring.map((set, i) => (i % 2 ? set & !ring[i - 1] & !ring[(i + 1) % 8] : set)))];
  }).filter(([x, y, branches]) => pixel(skeleton, x, y) && (branches === 1 || branches === 3));
}
