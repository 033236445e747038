import { SLANT_ACROSS, SLANT_ALONG, SLANT_BITS } from '../../../assembly/layouts.ts';
import type { Frame } from '../frame.ts';
import { BLOCK } from './sums.ts';

/** A slanted block reaches this many pixels past its square block: its diagonal is 36 long. */
export const SLANT_MARGIN = 2;
/** NFIQ 2 pads the square by this many more pixels for two of the measures. */
const PADDING = 2;
const PLACES = SLANT_ACROSS + SLANT_ALONG;
const UNIT = 1 << SLANT_BITS;

/** A block's top left pixel, and the direction across its ridges. */
export interface OrientedBlock {
  readonly x: number;
  readonly y: number;
  readonly cos: number;
  readonly sin: number;
}

/**
 * How NFIQ 2 cuts the slanted block for one measure. Padding moves the centre of the turn but not the cut, and so shifts
 * the block by 2 pixels. `sideways` turns the square a quarter further, so that the ridges lie along its rows.
 */
export interface Cut {
  readonly padded: boolean;
  readonly sideways: boolean;
}

function fixedPoint(pixels: number): number {
  return Math.floor(pixels * UNIT + 0.5);
}

/** 32 pixels across the ridges by 16 along them, cut from one block after another. Allocate nothing while it is in use. */
export class SlantedBlock {
  /** The sum of the greys at each place across the ridges. */
  readonly signature: Int16Array;
  readonly #frame: Frame;
  readonly #places: Int32Array;
  readonly #pixels: number;
  readonly #counts: Int16Array;

  constructor(frame: Frame) {
    const { kernels } = frame;
    const [places, counts] = [kernels.alloc(8 * PLACES), kernels.alloc(2 * SLANT_ACROSS)];
    this.#frame = frame;
    this.#pixels = kernels.alloc(2 * SLANT_ACROSS * (SLANT_ALONG + 1));
    this.#places = kernels.view(Int32Array, places, 2 * PLACES);
    this.#counts = kernels.view(Int16Array, counts, SLANT_ACROSS);
    this.signature = kernels.view(Int16Array, this.#pixels + 2 * SLANT_ACROSS * SLANT_ALONG, SLANT_ACROSS);
  }

  cut(block: OrientedBlock, { padded, sideways }: Cut): void {
    const { kernels, pixels, width, height, stride } = this.#frame;
    const margin = padded ? SLANT_MARGIN + PADDING : SLANT_MARGIN;
    const left = Math.max(0, block.x - margin);
    const top = Math.max(0, block.y - margin);
    const cos = sideways ? -block.sin : block.cos;
    const sin = sideways ? block.cos : block.sin;
    const centre = BLOCK / 2 + margin;
    const originX = block.x + BLOCK / 2 - left - (cos - sin) * centre + 0.5;
    const originY = block.y + BLOCK / 2 - top - (cos + sin) * centre + 0.5;
    const places = this.#places;
    for (let i = 0; i < PLACES; i++) {
      const across = i < SLANT_ACROSS;
      // The column or row of the turned square. Their parts of a pixel's place are rounded apart.
      const line = SLANT_MARGIN + (across ? i : i - SLANT_ACROSS + (BLOCK - SLANT_ALONG) / 2);
      const isRow = across === sideways;
      places[i] = fixedPoint(isRow ? originX - sin * line : cos * line);
      places[PLACES + i] = fixedPoint(isRow ? originY + cos * line : sin * line);
    }
    kernels.exports.slantedBlock(
      pixels + top * stride + left,
      stride,
      Math.min(width, block.x + BLOCK + margin) - left,
      Math.min(height, block.y + BLOCK + margin) - top,
      places.byteOffset,
      places.byteOffset + 4 * PLACES,
      this.#pixels,
    );
  }

  /** For each place across the ridges, the number of its pixels that are darker than its threshold. */
  countDarker(thresholdAt: (place: number) => number): Int16Array {
    const counts = this.#counts;
    for (let i = 0; i < SLANT_ACROSS; i++) counts[i] = Math.ceil(thresholdAt(i));
    this.#frame.kernels.exports.countBelow(this.#pixels, counts.byteOffset);
    return counts;
  }
}
