import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { synthesisTaps } from '../../src/decode/wsq/filters.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { reconstructWsq } from '../../src/kernels/wsq.ts';
import { anyImage, poison } from '../support/images.ts';
import { rowsOf } from '../support/writers/bytes.ts';
import { analyse, FILTERS } from '../support/writers/wavelet.ts';
import { codeBlock } from '../support/writers/wsq.ts';

const kernels = await loadKernels();

/** A tree that splits every band `depth` times and codes them all. */
function fullTree(width, height, depth, coding) {
  let coefficients = 0;
  const split = (width, height, left) => {
    if (left === 0) {
      coefficients += width * height;
      return { width, height, coded: { ...coding, start: coefficients - width * height } };
    }
    const parts = [0, 1, 2, 3].map((i) => split((width + 1 - (i & 1)) >> 1, (height + 1 - (i >> 1)) >> 1, left - 1));
    return { width, height, parts };
  };
  const root = split(width, height, depth);
  return { root, coefficients };
}

/** The plain forward transform, quantised. */
function indicesOf(samples, root, filters, binWidth) {
  return analyse(rowsOf(samples, root.width), root, filters).flatMap(({ coefficients }) =>
    coefficients.map((value) => Math.round(value / binWidth)),
  );
}

/** The indices that a block decodes to, or nothing if it is refused. */
function decodeBlock({ data, table }, count) {
  poison(kernels);
  return kernels.scoped(() => {
    const to = kernels.copyIn(new Int16Array(count + 1));
    const [coded, codes, end] = [kernels.copyIn(data), kernels.copyIn(table), to + 2 * count];
    const reached = kernels.exports.decodeBlock(coded, data.length, codes, to, end);
    return reached === end ? [...kernels.view(Int16Array, to, count)] : undefined;
  });
}

it.each([...Object.keys(FILTERS).map((name) => [name, false]), ['9/7', true]])(
  'undoes the plain forward transform with %s filters, by lifting: %s',
  async (name, standardTaps) => {
    const filters = FILTERS[name];
    const binWidth = 0.05;
    await fc.assert(
      fc.property(anyImage(70), fc.integer({ min: 1, max: 3 }), ({ data, width, height }, depth) => {
        const tree = fullTree(width, height, depth, { binWidth, offset: 0 });
        const samples = Array.from(data, (grey) => (grey - 100) / 2);
        const indices = indicesOf(samples, tree.root, filters, binWidth);
        poison(kernels);
        const coded = {
          blocks: [codeBlock(indices)],
          taps: synthesisTaps(filters),
          evenTaps: filters.even,
          standardTaps,
        };
        expect(reconstructWsq(kernels, { ...tree, ...coded, scale: 2, shift: 100 })).toEqual(data);
      }),
      { numRuns: 20 },
    );
  },
);

it.each([false, true])(
  'passes over rows of zeros, however many lie between the others, by lifting: %s',
  (standardTaps) => {
    const [width, height, binWidth] = [37, 400, 0.05];
    const filters = FILTERS['9/7'];
    // Marked rows at squares, so that each bare stretch is longer than the last.
    const data = Uint8Array.from({ length: width * height }, (_, i) =>
      Number.isInteger(Math.sqrt(Math.floor(i / width))) ? (89 * i) % 256 : 100,
    );
    for (const depth of [1, 2, 3]) {
      const tree = fullTree(width, height, depth, { binWidth, offset: 0 });
      const samples = Array.from(data, (grey) => (grey - 100) / 2);
      const coded = {
        blocks: [codeBlock(indicesOf(samples, tree.root, filters, binWidth))],
        taps: synthesisTaps(filters),
      };
      poison(kernels);
      expect(
        reconstructWsq(kernels, { ...tree, ...coded, evenTaps: false, standardTaps, scale: 2, shift: 100 }),
      ).toEqual(data);
    }
  },
);

it('decodes every kind of symbol, and refuses a block with too many or too few', async () => {
  const run = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.constant(70_000)).map((length) => Array(length).fill(0));
  const index = fc.oneof(...[3, 80, 300, 32767].map((most) => fc.integer({ min: -most, max: most })));
  const pieces = fc.array(fc.oneof({ arbitrary: index, weight: 30 }, run), {
    minLength: 30,
    maxLength: 400,
    size: 'max',
  });
  await fc.assert(
    fc.property(pieces, fc.integer({ min: 1, max: 500 }), (parts, interval) => {
      const indices = parts.flat();
      const block = codeBlock(indices, interval);
      expect(String(decodeBlock(block, indices.length))).toBe(String(indices));
      expect(decodeBlock(block, indices.length + 1)).toBeUndefined();
      expect(decodeBlock(block, indices.length - 20)).toBeUndefined();
    }),
    { numRuns: 20 },
  );
});

it('takes a code of all ones, and does not take padding for it', () => {
  // Index 1 has the code 0, and index 2 the code 1.
  const table = Uint8Array.of(2, ...Array(15).fill(0), 181, 182);
  expect(decodeBlock({ table, data: Uint8Array.of(0b0110_1111) }, 4)).toEqual([1, 2, 2, 1]);
});

it('moves each index but 0 away from zero', () => {
  kernels.scoped(() => {
    const list = kernels.exports.dequantise(kernels.copyIn(Int16Array.of(0, 1, -1, 300, -300)), 5, 1, 2, 0.25);
    const [row] = kernels.view(Uint32Array, list, 1);
    expect([...kernels.view(Float32Array, row, 5)]).toEqual([0, 2.25, -2.25, 600.25, -600.25]);
  });
});
