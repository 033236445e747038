/** The extractor's stages, which the product's binary keeps to itself, compiled so that each can be called alone. */
import { readdirSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { frameAt, loadFrame, readFrame } from '../../src/kernels/frame.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { poison } from '../support/images.ts';

const sources = readdirSync('assembly/minutiae').map((name) => `assembly/minutiae/${name}`);
const written = [];
const { error, stderr } = await asc.main(
  ['assembly/core.ts', ...sources, '--config', 'asconfig.json', '--optimizeLevel', '0'],
  {
    writeFile: (_, bytes) => written.push(bytes),
  },
);
if (error) throw new Error(`${stderr}`);

export const kernels = await loadKernels(written[0]);
export const stages = kernels.exports;

/** Runs `job` on memory that is full of NaN and set bits. */
export function poisoned(job) {
  poison(kernels, 0xff, 1 << 20);
  return kernels.scoped(job);
}

export function grid(width, height, valueAt) {
  return Array.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width)));
}

export function cellsOf({ width, height }) {
  return [Math.ceil(width / 8), Math.ceil(height / 8)];
}

export function putImage(image) {
  return loadFrame(kernels, image).pixels;
}

export function getImage(pixels, width, height) {
  return readFrame(frameAt(kernels, pixels, width, height));
}

/** A field is a list of cells, each with up to four numbers. */
export function putField(cells) {
  return kernels.copyIn(Float32Array.from(cells.flatMap((cell) => [...cell, 0, 0, 0].slice(0, 4))));
}

export function getField(field, columns, rows) {
  return grid(columns, rows, (x, y) => [...kernels.view(Float32Array, field + 16 * (y * columns + x), 4)]);
}

/** A bitmap as an image of ones and zeros. */
export function getBitmap(bitmap, columns, rows) {
  const stride = stages.bitmapStride(columns);
  const bytes = kernels.view(Uint8Array, bitmap, 8 * rows * stride);
  const data = grid(8 * columns, 8 * rows, (x, y) => (bytes[y * stride + (x >> 3)] >> (x & 7)) & 1);
  return { data, width: 8 * columns, height: 8 * rows };
}

/** A candidate is [x, y, dx, dy, branches, quality]. Gives the addresses of their start and end. */
export function putCandidates(candidates) {
  const first = kernels.copyIn(Float32Array.from(candidates.flatMap((candidate) => [...candidate, NaN, NaN])));
  return [first, first + 32 * candidates.length];
}

export function getCandidates(first, end) {
  return grid((end - first) / 32, 1, (i) => [...kernels.view(Float32Array, first + 32 * i, 6)]);
}
