import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadFrame, readFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { anyImage, pixel, poison, sobel } from '../support/images.ts';

const kernels = await loadKernels();
const inFrame = (image, scale, job) => {
  poison(kernels);
  return kernels.scoped(() => job(loadFrame(kernels, image, scale)));
};

it('repeats the border for 16 pixels', async () => {
  await fc.assert(
    fc.property(anyImage(40), (image) =>
      inFrame(image, 1, ({ pixels, stride }) => {
        const memory = kernels.view(Uint8Array, 0, kernels.memoryBytes);
        for (let y = -16; y < image.height + 16; y++) {
          for (let x = -16; x < stride - 16; x++)
            if (memory[pixels + y * stride + x] !== pixel(image, x, y)) return false;
        }
        return true;
      }),
    ),
  );
});

it('turns RGBA into luma on white', async () => {
  await fc.assert(
    fc.property(anyImage(30, 4), (image) => {
      const expected = Uint8Array.from({ length: image.width * image.height }, (_, i) => {
        const [r, g, b, a] = image.data.subarray(4 * i);
        return 255 - Math.round(((255 - Math.round((77 * r + 150 * g + 29 * b) / 256)) * a) / 255);
      });
      expect(inFrame(image, 1, readFrame).data).toEqual(expected);
    }),
  );
});

function lanczosWeights(from, to, i) {
  const sinc = (x) => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
  const weights = Array.from({ length: from }, (_, k) => {
    const x = (k + 0.5 - ((i + 0.5) * from) / to) / Math.max(1, from / to);
    return Math.abs(x) < 3 ? sinc(x) * sinc(x / 3) : 0;
  });
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}

it('resamples as a Lanczos filter does', async () => {
  await fc.assert(
    fc.property(anyImage(24), fc.double({ min: 0.1, max: 3.3, noNaN: true }), (image, scale) => {
      const { data, width, height } = inFrame(image, scale, readFrame);
      fc.pre(width !== Math.ceil(image.width / 2) || height !== Math.ceil(image.height / 2));
      return data.every((grey, i) => {
        const across = lanczosWeights(image.width, width, i % width);
        const down = lanczosWeights(image.height, height, Math.floor(i / width));
        const exact = image.data.reduce(
          (sum, p, k) => sum + p * across[k % image.width] * down[Math.floor(k / image.width)],
          0,
        );
        return Math.abs(grey - Math.min(255, Math.max(0, exact))) < 0.75;
      });
    }),
  );
});

it('halves as a Lanczos filter does with the border repeated, and with no bias', async () => {
  const weights = lanczosWeights(24, 12, 6).slice(7, 19);
  const errors = [];
  await fc.assert(
    fc.property(anyImage(40), (image) => {
      const { data, width } = inFrame(image, 0.5, readFrame);
      return data.every((grey, i) => {
        const [left, top] = [2 * (i % width) - 5, 2 * Math.floor(i / width) - 5];
        const terms = weights.flatMap((down, y) =>
          weights.map((across, x) => down * across * pixel(image, left + x, top + y)),
        );
        errors.push(
          grey -
            Math.min(
              255,
              Math.max(
                0,
                terms.reduce((sum, term) => sum + term),
              ),
            ),
        );
        return Math.abs(errors.at(-1)) < 1.75;
      });
    }),
  );
  expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(0.05);
});

it('sums Sobel gradients over each cell', async () => {
  await fc.assert(
    fc.property(anyImage(), (image) => {
      const columns = Math.ceil(image.width / 8);
      const rows = Math.ceil(image.height / 8);
      const expected = new Int32Array(4 * columns * rows);
      for (let y = 0; y < 8 * rows; y++) {
        for (let x = 0; x < 8 * columns; x++) {
          const [gx, gy] = sobel(image, x, y);
          for (const [k, value] of [gx * gx, gy * gy, gx * gy, pixel(image, x, y)].entries()) {
            expected[4 * ((y >> 3) * columns + (x >> 3)) + k] += value;
          }
        }
      }
      inFrame(image, 1, ({ pixels, stride }) => {
        const sums = kernels.alloc(expected.byteLength);
        kernels.exports.gradientSums(pixels, stride, columns, rows, sums);
        expect(kernels.view(Int32Array, sums, expected.length)).toEqual(expected);
      });
    }),
  );
});
