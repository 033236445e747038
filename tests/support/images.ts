import * as fc from 'fast-check';
import { createRandom } from '../../src/math/random.ts';

export function noiseImage(width, height, seed, channels = 1) {
  const random = createRandom(seed);
  return { width, height, data: Uint8Array.from({ length: width * height * channels }, () => random() * 256) };
}

/** Noise images from one pixel up, odd sizes among them. */
export function anyImage(maxSide = 80, channels = 1) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc.tuple(side, side, fc.integer()).map(([width, height, seed]) => noiseImage(width, height, seed, channels));
}

/** The pixel at (x, y), with the border repeated. */
export function pixel({ data, width, height }, x, y) {
  return data[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))];
}

export function sobel(image, x, y) {
  const at = (dx, dy) => pixel(image, x + dx, y + dy);
  return [
    at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1),
    at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1),
  ];
}

/** Fills the kernels' free memory with `byte`, so that a kernel that reads what it did not write shows. */
export function poison(kernels, byte = 0xff, bytes = 4 << 20) {
  kernels.scoped(() => {
    const block = kernels.alloc(bytes);
    kernels.view(Uint8Array, block, bytes).fill(byte);
  });
}
