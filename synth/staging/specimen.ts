/** A print whose outline is known, and how it is laid into a scene. */
import type { GreyImage } from '../../src/image/image.ts';
import { type Field, type Size, sample, smoothstep } from '../plane.ts';

/** An outline is a convex polygon with this many sides, in directions evenly apart. */
const SIDES = 16;
const COS = Float64Array.from({ length: SIDES }, (_, side) => Math.cos((2 * Math.PI * side) / SIDES));
const SIN = Float64Array.from({ length: SIDES }, (_, side) => Math.sin((2 * Math.PI * side) / SIDES));
/** Pixels either side of the outline over which ink fades out. */
const FEATHER = 8;

export interface Point {
  x: number;
  y: number;
}

/** Dark ridges at 500 ppi. */
export interface Specimen {
  image: GreyImage;
  /** How far the print reaches in each direction, from the image's top left corner. */
  outline: number[];
  /** The grey of its lightest valleys. */
  light: number;
}

/** Where the middle of a specimen's outline goes. */
export interface Placement extends Point {
  turn?: number;
  scale?: number;
}

/** A scene on its way. */
export interface Sheet extends Size {
  data: Float32Array;
}

export function outlineOf(points: readonly Point[]): number[] {
  return Array.from(COS, (cos, side) =>
    points.reduce((reach, { x, y }) => Math.max(reach, x * cos + y * SIN[side]), -Infinity),
  );
}

/** The box of its outline. */
export function extentOf({ outline }: Specimen): Point & Size {
  const [right, bottom, left, top] = [0, 1, 2, 3].map((quarter) => outline[(quarter * SIDES) / 4]);
  return { x: (right - left) / 2, y: (bottom - top) / 2, width: right + left, height: bottom + top };
}

/** A specimen in its place. Distances are in the scene's pixels, and negative inside. */
export class Placed {
  readonly specimen: Specimen;
  readonly #scale: number;
  readonly #u: Field;
  readonly #v: Field;

  constructor(specimen: Specimen, { x, y, turn = 0, scale = 1 }: Placement = extentOf(specimen)) {
    const middle = extentOf(specimen);
    const [cos, sin] = [Math.cos(turn) / scale, Math.sin(turn) / scale];
    this.specimen = specimen;
    this.#scale = scale;
    this.#u = (at, down) => middle.x + (at - x) * cos + (down - y) * sin;
    this.#v = (at, down) => middle.y + (down - y) * cos - (at - x) * sin;
  }

  /** From the edge of its image. */
  offCard(x: number, y: number): number {
    const u = this.#u(x, y);
    const v = this.#v(x, y);
    return this.#scale * Math.max(-u, -v, u + 1 - this.specimen.image.width, v + 1 - this.specimen.image.height);
  }

  /** From its outline. */
  offPrint(x: number, y: number): number {
    const u = this.#u(x, y);
    const v = this.#v(x, y);
    const { outline } = this.specimen;
    let distance = -Infinity;
    for (let side = 0; side < SIDES; side++) {
      const beyond = u * COS[side] + v * SIN[side] - outline[side];
      if (beyond > distance) distance = beyond;
    }
    return Math.max(this.#scale * distance, this.offCard(x, y));
  }

  /** Covers the sheet with the whole image, platen and all. */
  paste({ data, width, height }: Sheet): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (this.offCard(x, y) < 0.5) data[y * width + x] = sample(this.specimen.image, this.#u(x, y), this.#v(x, y));
      }
    }
  }

  /** Darkens the sheet with the ridges alone, as ink does. `depth` is their share of their own darkness. */
  press({ data, width, height }: Sheet, depth: Field = () => 1): void {
    const { image, light } = this.specimen;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const off = this.offCard(x, y) > 0 ? Infinity : this.offPrint(x, y);
        if (off >= FEATHER) continue;
        const darkness = Math.max(0, 1 - sample(image, this.#u(x, y), this.#v(x, y)) / light);
        data[y * width + x] *= 1 - darkness * depth(x, y) * smoothstep(FEATHER, -FEATHER, off);
      }
    }
  }
}
