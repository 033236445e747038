import { PATCH_SIDE, SQUARE_BYTES } from '../../assembly/layouts.ts';
import type { Box, Image } from '../image/image.ts';
import type { Kernels } from './kernels.ts';

const PATCH_BYTES = 4 * PATCH_SIDE ** 2;
/** Shading is the mean light within this many sides of a square, which spans two ridges even for the smallest squares. */
const SHADING_SIDES = 0.7;
/** Floats that a cell of the surface takes, as assembly/stereo/wrap.ts lays it out. */
const CELL_FLOATS = 32;

/** An RGBA picture in the kernels' memory. */
export interface Picture {
  readonly kernels: Kernels;
  readonly rgba: number;
  readonly width: number;
  readonly height: number;
}

export interface Colours {
  /** Green and blue in a green square, and in a blue one. NaN where the picture has no edge between the two. */
  green: [number, number];
  blue: [number, number];
  /** The greatest difference between two channels of a pixel, and the brightness's standard deviation, in levels. */
  chroma: number;
  deviation: number;
}

export interface Blob {
  x: number;
  y: number;
  pixels: number;
  green: boolean;
  /** How fully it has its colour, up to 1. Glare washes it out. */
  purity: number;
}

/** The picture's pattern, and what makes its texture. */
export interface Parted {
  /** Each patch of one colour, up to `room` of them. */
  blobs(room: number): Blob[];
  /** The skin within `box`, which holds the whole squares at `centroids`. They are about `side` pixels wide. */
  texture(box: Box, centroids: readonly (readonly [number, number])[], side: number): Texture;
}

export interface Texture {
  readonly kernels: Kernels;
  readonly address: number;
  readonly box: Box;
}

export function loadPicture(kernels: Kernels, { data, width, height }: Image): Picture {
  return { kernels, rgba: kernels.copyIn(data), width, height };
}

export function patternColours({ kernels, rgba, width, height }: Picture): Colours {
  const sums = kernels.alloc(7 * 8);
  kernels.exports.patternColours(rgba, width, height, sums);
  const [weight, a, b, c, d, chroma, deviation] = kernels.view(Float64Array, sums, 7);
  return { green: [a / weight, b / weight], blue: [c / weight, d / weight], chroma, deviation };
}

/** Each pixel is some of one square's colour plus some of the other's. Their sum is the skin, and their shares the pattern. */
export function partPicture(
  { kernels, rgba, width, height }: Picture,
  { green: [a, b], blue: [c, d] }: Colours,
): Parted {
  const { separatePattern, separateTexture, removeTrace, findSquares } = kernels.exports;
  const weights = kernels.copyIn(Float32Array.from([d - b, a - c, d + b, -a - c], (each) => each / (a * d - b * c)));
  const pattern = separatePattern(rgba, width, height, weights);
  return {
    blobs: (room) =>
      kernels.scoped(() => {
        const squares = kernels.alloc(room * SQUARE_BYTES);
        const length = findSquares(pattern, width, height, squares, room);
        const found = kernels.view(Float32Array, squares, 4 * length);
        return Array.from({ length }, (_, i) => ({
          x: found[4 * i],
          y: found[4 * i + 1],
          pixels: found[4 * i + 2],
          green: found[4 * i + 3] > 0,
          purity: Math.abs(found[4 * i + 3]),
        }));
      }),
    texture(box, centroids, side) {
      const first = box.y * width + box.x;
      const reach = Math.round(SHADING_SIDES * side);
      const address = separateTexture(rgba + 4 * first, pattern + first, width, box.width, box.height, weights, reach);
      const squares = kernels.copyIn(
        Int32Array.from(centroids.flatMap(([x, y]) => [x - box.x + 0.5, y - box.y + 0.5])),
      );
      removeTrace(address, pattern + first, width, box.width, box.height, squares, centroids.length, Math.ceil(side));
      return { kernels, address, box };
    },
  };
}

/** The middle of a parallelogram in the picture, and the vectors from there to two of its sides. */
export type Window = readonly [x: number, y: number, ax: number, ay: number, bx: number, by: number];

/** The address of each window's patch, for `correlatePatches`. The patches are moved by (`dx`, `dy`) pixels. */
export function samplePatches(
  { kernels, address, box }: Texture,
  windows: readonly Window[],
  dx = 0,
  dy = 0,
): number[] {
  const floats = new Float32Array(6 * windows.length);
  for (const [i, window] of windows.entries()) {
    floats.set(window, 6 * i);
    floats[6 * i] += dx - box.x;
    floats[6 * i + 1] += dy - box.y;
  }
  const patches = kernels.alloc(windows.length * PATCH_BYTES);
  kernels.exports.samplePatches(address, box.width, box.height, kernels.copyIn(floats), windows.length, patches);
  return windows.map((_, i) => patches + i * PATCH_BYTES);
}

/** A point of the surface: x, y, z and 0, then its x and y in the left picture and in the right. */
export type Corner = readonly number[];

export interface Cell {
  /** Row by row. */
  corners: readonly Corner[];
  columns: number;
  rows: number;
}

/**
 * The cells' `count` points, with the grey that the two views give each. Ridges are the same in both views and noise is
 * not, so the texture is weighted by the share of it that they have in common, as in a Wiener filter. Without that, the
 * enhancement would make ridges of the noise on smooth skin.
 */
export function wrapTexture(
  textures: readonly Texture[],
  cells: readonly Cell[],
  count: number,
): { points: Float32Array; intensities: Float32Array } {
  const [{ kernels }] = textures;
  const views = kernels.copyIn(
    Int32Array.from(textures.flatMap(({ address, box }) => [address, box.width, box.height])),
  );
  const origins = [0, 0, 0, 0, ...textures.flatMap(({ box }) => [box.x, box.y])];
  // A point is stored as a whole vector, which reaches one float past it.
  const [cell, points, greys] = [CELL_FLOATS + 2, 3 * count + 1, count].map((floats) => kernels.alloc(4 * floats));
  const floats = kernels.view(Float32Array, cell, CELL_FLOATS + 2);
  const powers = new Map<Corner, [common: number, all: number]>();
  let done = 0;
  for (const { corners, columns, rows } of cells) {
    for (let i = 0; i < CELL_FLOATS; i++) floats[i] = corners[i >> 3][i & 7] - origins[i & 7];
    kernels.exports.wrapTexture(
      cell,
      columns,
      rows,
      views,
      points + 12 * done,
      greys + 4 * done,
      cell + 4 * CELL_FLOATS,
    );
    done += columns * rows;
    for (const corner of corners) {
      const [common, all] = powers.get(corner) ?? [0, 0];
      powers.set(corner, [common + floats[CELL_FLOATS], all + floats[CELL_FLOATS + 1]]);
    }
  }
  const gainAt = (corner: Corner): number => {
    const [common, all] = powers.get(corner) as [number, number];
    return common > 0 ? common / all : 0;
  };
  done = 0;
  for (const { corners, columns, rows } of cells) {
    const [a, b, c, d] = corners.map(gainAt);
    kernels.exports.shadeCell(greys + 4 * done, columns, rows, a, b, c, d);
    done += columns * rows;
  }
  return {
    points: kernels.view(Float32Array, points, 3 * count).slice(),
    intensities: kernels.view(Float32Array, greys, count).slice(),
  };
}
