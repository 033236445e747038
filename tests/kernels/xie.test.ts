import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_SIDE } from '../../src/image/limits.ts';
import { loadFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { blockOrientations, windowConsistency } from '../../src/kernels/xie.ts';
import { synthesizePrint } from '../../synth/index.ts';
import { anyImage, poison } from '../support/images.ts';
import { oracleConsistency, oracleOrientations, otsuVariances } from '../support/xie-oracle.ts';

const kernels = await loadKernels();
const run = (kernel, image, ...rest) => {
  poison(kernels);
  return kernels.scoped(() => kernel(loadFrame(kernels, image), ...rest));
};
const drawn = (width, height, grey) => ({
  width,
  height,
  data: Uint8Array.from({ length: width * height }, (_, i) => grey(i % width, Math.floor(i / width))),
});
/** Noise with a flat band down its left side. */
const banded = fc
  .tuple(anyImage(110), fc.nat(60))
  .map(([{ width, height, data }, band]) => drawn(width, height, (x, y) => (x < band ? 250 : data[y * width + x])));

function expectOrientations(image) {
  const { certainties, ...counts } = oracleOrientations(image);
  const found = run(blockOrientations, image, 0.01);
  expect(found).toMatchObject(counts);
  expect([...found.certainties]).toEqual(certainties.map((value) => expect.closeTo(value, 10)));
}

it('finds certainties and jumps as the equations do', async () => {
  await fc.assert(fc.property(banded, expectOrientations));
  expectOrientations(synthesizePrint({ seed: 1, pattern: 'whorl' }));
});

it('holds the strongest gradients without overflow', () => {
  expectOrientations(drawn(96, 96, (x) => (x & 2 ? 255 : 0)));
  expectOrientations(drawn(96, 96, (x, y) => ((x + y) & 2 ? 255 : 0)));
});

it('binarises at the lowest best level, and sums equation 7', async () => {
  await fc.assert(
    fc.property(banded, (image) => {
      const { otsu, ...found } = run(windowConsistency, image);
      const variances = otsuVariances(image);
      expect(otsu).toBe(variances.indexOf(Math.max(...variances)));
      for (const [name, value] of Object.entries(oracleConsistency(image, otsu))) {
        expect(found[name], name).toBeCloseTo(value, 6);
      }
    }),
    { numRuns: 25 },
  );
});

it('sums the widest row without overflow', () => {
  const windows = Math.floor(MAX_SIDE / 3);
  const black = drawn(MAX_SIDE, 3, () => 0);
  expect(run(windowConsistency, black)).toEqual({
    otsu: 0,
    windows,
    sum: windows,
    ridgeWindows: windows,
    ridgeSum: windows,
  });
});
