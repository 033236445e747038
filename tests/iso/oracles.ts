/** Plain twins of the kernels in assembly/iso, and of the region's runs. */

import { pixel } from '../support/images.ts';
import { otsuVariances } from '../support/xie-oracle.ts';

export function drawn(width, height, grey) {
  const data = Uint8Array.from({ length: width * height }, (_, i) => grey(i % width, Math.floor(i / width)));
  return { width, height, data };
}

export function oracleSums(image, left, top) {
  const [width, height] = [Math.min(32, image.width - left), Math.min(32, image.height - top)];
  const block = drawn(width, height, (x, y) => pixel(image, left + x, top + y));
  const sums = { xx: 0, yy: 0, xy: 0, greys: 0, squares: 0, pixels: width * height };
  block.data.forEach((grey, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const gx = (pixel(block, x + 1, y) - pixel(block, x - 1, y)) * (x === 0 || x === width - 1 ? 2 : 1);
    const gy = (pixel(block, x, y + 1) - pixel(block, x, y - 1)) * (y === 0 || y === height - 1 ? 2 : 1);
    sums.xx += gx * gx;
    sums.yy += gy * gy;
    sums.xy += gx * gy;
    sums.greys += grey;
    sums.squares += grey * grey;
  });
  return sums;
}

function mirrored(at, size) {
  if (at < 0) return mirrored(-at, size);
  return at < size ? at : mirrored(2 * size - 2 - at, size);
}

function blurred({ width, height, data }, half) {
  const radius = half.length - 1;
  const weighed = (valueAt) => {
    let total = 0;
    for (let k = -radius; k <= radius; k++) total += half[radius - Math.abs(k)] * valueAt(k);
    return total;
  };
  const rows = Array.from(data, (_, i) => weighed((k) => data[i - (i % width) + mirrored((i % width) + k, width)]));
  return drawn(width, height, (x, y) => Math.round(weighed((k) => rows[mirrored(y + k, height) * width + x]) / 65536));
}

function cut(image) {
  const variances = otsuVariances(image).map((variance) => variance || 0);
  const threshold = variances.indexOf(Math.max(...variances));
  return { ...image, data: image.data.map((grey) => (grey > threshold ? 255 : 0)) };
}

/** For each row, where its black runs start and end. */
export function edgesOf({ width, height, data }) {
  const black = (x, y) => x >= 0 && x < width && data[y * width + x] === 0;
  return Array.from({ length: height }, (_, y) =>
    [...Array(width + 1).keys()].filter((x) => black(x, y) !== black(x - 1, y)),
  );
}

export function oracleDarkRuns(image, first, second) {
  const around = [...Array(25).keys()];
  const eroded = drawn(image.width, image.height, (x, y) =>
    Math.min(...around.map((k) => pixel(image, x - 2 + (k % 5), y - 2 + Math.floor(k / 5)))),
  );
  return edgesOf(cut(blurred(cut(blurred(eroded, first)), second)));
}

/** The places of the largest black part with its holes, by flooding. */
export function oracleLargestPart({ width, height, data }) {
  const [column, row] = [(i) => i % width, (i) => Math.floor(i / width)];
  const flood = (seeds, inside) => {
    const found = new Set(seeds.filter(inside));
    for (const i of found) {
      const sides = [i - width, i + width, column(i) > 0 ? i - 1 : -1, column(i) < width - 1 ? i + 1 : -1];
      for (const next of sides) if (next >= 0 && next < data.length && inside(next)) found.add(next);
    }
    return found;
  };
  const places = [...data.keys()];
  const border = places.filter((i) => [0, width - 1].includes(column(i)) || [0, height - 1].includes(row(i)));
  const outside = flood(border, (i) => data[i] > 0);
  const extent = (values) => Math.max(...values) + 1 - Math.min(...values);
  const area = (part) => (part.length > 0 ? extent(part.map(column)) * extent(part.map(row)) : 0);
  const parts = places.map((seed) => [...flood([seed], (i) => !outside.has(i))]);
  return parts.reduce((best, part) => (area(part) > area(best) ? part : best)).sort((a, b) => a - b);
}
