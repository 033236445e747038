import { TINT_SIDE } from '../../assembly/layouts.ts';
import { RidgescoreError } from '../error.ts';
import type { GreyImage } from '../image/image.ts';
import { dropColours, frameAt, readFrame } from './frame.ts';
import type { Held } from './held.ts';
import type { Kernels } from './kernels.ts';

/** Samples as a file or a codec gives them. */
export interface Raster {
  /** Samples packed high bit first, or one in each word. Those that the kernels hold are written over. */
  data: Uint8Array | Uint16Array | Held;
  width: number;
  height: number;
  /** Grey (the default), grey and alpha, RGB or RGBA. */
  channels?: number;
  /** The second or fourth channel is not alpha. */
  opaque?: boolean;
  /** The colours have been multiplied by alpha. */
  premultiplied?: boolean;
  blueFirst?: boolean;
  /** Bits in a packed sample, from 1 to 16. The default is 8. */
  bits?: number;
  /** Bits from one packed row to the next. By default a row starts on the next whole byte. */
  rowBits?: number;
  /** The sample that stands for white. Above 8 bits, the default is found from the samples. */
  white?: number;
  /** RGBA for each value of a sample of up to 8 bits. */
  palette?: Uint8Array;
  whiteIsZero?: boolean;
  /** TIFF's and Exif's code, from 1 (upright) to 8. */
  orientation?: number;
  /** Gives RGBA in place of grey, where the raster has colour channels or a palette. */
  colour?: boolean;
}

const OPAQUE = 255;
const NEGATIVE = Uint8Array.from({ length: 256 }, (_, grey) => 255 - grey);
/** Deep samples that span less than this share of their range would keep under 32 greys, so they are stretched. */
const NARROW_SPAN = 1 / 8;

/** The samples that stand for black and white. Sensors put 10, 12 or 14 bits in a word, some above a pedestal. */
function findLevels(kernels: Kernels, words: number, pixels: number, channels: number): [number, number] {
  const range = kernels.exports.sampleRange(words, pixels, channels, channels < 3 ? 1 : 3);
  const [least, greatest, deep] = kernels.view(Int32Array, range, 3);
  if (!deep) return [0, 0xffff];
  const white = Math.max(255, 2 ** (32 - Math.clz32(greatest)) - 1);
  const span = greatest - least;
  return span > 255 && span < white * NARROW_SPAN ? [least, greatest] : [0, white];
}

/** The raster's samples in the kernels, a byte each. */
function loadSamples(kernels: Kernels, raster: Raster): number {
  const { unpackSamples, narrowSamples } = kernels.exports;
  const { data, width, height, channels = 1, palette } = raster;
  const packed = 'pointer' in data ? !data.words : data instanceof Uint8Array;
  const bits = packed ? (raster.bits ?? 8) : 16;
  const perRow = width * channels;
  const source = 'pointer' in data ? data.pointer : kernels.copyIn(data);
  if (bits === 8 && (raster.white ?? 255) === 255) return source;

  const rowBits = raster.rowBits ?? 8 * Math.ceil((perRow * bits) / 8);
  const words = packed ? unpackSamples(source, perRow, height, rowBits, bits) : source;
  const full = 2 ** bits - 1;
  const stated = palette ? 255 : (raster.white ?? (bits <= 8 ? full : undefined));
  const [black, white] = stated ? [0, stated] : findLevels(kernels, words, width * height, channels);
  const levels = new Float32Array(8).fill(black, 0, 4).fill(255 / (white - black), 4);
  for (let alpha = channels - 1; channels % 2 === 0 && alpha < 4; alpha += channels) {
    levels[alpha] = 0;
    levels[alpha + 4] = 255 / (raster.white ?? full);
  }
  narrowSamples(words, perRow * height, kernels.copyIn(levels));
  return words;
}

function hasColours(palette: Uint8Array): boolean {
  for (let at = 0; at < palette.length; at += 4) {
    if (palette[at] !== palette[at + 1] || palette[at] !== palette[at + 2]) return true;
  }
  return false;
}

/** The colours of `count` indices, or with no `rgba` their greys in place. */
function lookUpPalette(kernels: Kernels, indices: number, count: number, palette: Uint8Array, rgba: boolean): number {
  const { rgbaFromPalette, greyFromRgba, greyRange, lookUp } = kernels.exports;
  const colours = palette.length / 4;
  if (colours < 256) {
    const range = kernels.alloc(24);
    greyRange(indices, count, range);
    const [, greatest] = kernels.view(Float64Array, range, 2);
    if (greatest >= colours) {
      throw new RidgescoreError(
        'damaged',
        `expected indices into a palette of ${colours} colours, but got ${greatest}`,
      );
    }
  }
  const table = kernels.copyIn(palette);
  if (rgba) return rgbaFromPalette(indices, count, table);
  greyFromRgba(table, colours);
  // Most scanners' palettes give each index as its own grey.
  if (kernels.view(Uint8Array, table, colours).some((grey, index) => grey !== index)) lookUp(indices, count, table);
  return indices;
}

/** The raster's pixels in the kernels: straight RGBA, or with no `rgba` greys. */
function loadPixels(kernels: Kernels, raster: Raster, rgba: boolean): number {
  const { channels = 1, opaque, premultiplied, blueFirst, palette } = raster;
  const count = raster.width * raster.height;
  let block = loadSamples(kernels, raster);
  if (palette) return lookUpPalette(kernels, block, count, palette, rgba);
  if (channels > 1 && (channels < 4 || opaque || blueFirst)) {
    const alpha = opaque || channels === 3 ? OPAQUE : channels - 1;
    const sources = [...(channels === 2 ? [0, 0, 0] : blueFirst ? [2, 1, 0] : [0, 1, 2]), alpha];
    const order = [0, 1, 2, 3].flatMap((pixel) => sources.map((at) => Math.min(OPAQUE, pixel * channels + at)));
    block = kernels.exports.rgbaFromChannels(block, count, channels, kernels.copyIn(Uint8Array.from(order)));
  }
  if (premultiplied && rgba) kernels.exports.unmultiply(block, count);
  return block;
}

/** Whether an orientation code makes rows of columns. */
export function isSideways(orientation = 1): boolean {
  return orientation >= 5 && orientation <= 8;
}

/** An upright copy with one byte a pixel, composited on white, unless `colour` asks for more. `data` must hold every sample. */
export function greyFromRaster(kernels: Kernels, raster: Raster): GreyImage {
  return kernels.scoped(() => {
    const { orientation = 1, channels = 1, colour, palette } = raster;
    const rgba = palette ? hasColours(palette) : channels > 1;
    const bytes = colour && rgba && channels !== 2 ? 4 : 1;
    let { width, height } = raster;
    let block = loadPixels(kernels, raster, rgba);
    let tints = rgba && bytes === 1 ? dropColours(kernels, block, width, height) : undefined;
    if (raster.whiteIsZero) kernels.exports.lookUp(block, width * height, kernels.copyIn(NEGATIVE));
    if (tints) tints = greyFromRaster(kernels, { data: tints, width: TINT_SIDE, height: TINT_SIDE, orientation }).data;
    if (orientation >= 2 && orientation <= 8) {
      const fromRight = [2, 3, 7, 8].includes(orientation);
      const fromBottom = [3, 4, 6, 7].includes(orientation);
      const first = block + bytes * ((fromRight ? width - 1 : 0) + (fromBottom ? (height - 1) * width : 0));
      let [xStep, yStep] = [fromRight ? -1 : 1, fromBottom ? -width : width];
      if (isSideways(orientation)) [width, height, xStep, yStep] = [height, width, yStep, xStep];
      block = kernels.exports.reorient(first, width, height, bytes * xStep, bytes * yStep, bytes);
    }
    return {
      data: kernels.view(Uint8Array, block, bytes * width * height).slice(),
      width,
      height,
      ...(tints && { tints }),
    };
  });
}

/** A copy of another size, which need not keep the proportions. */
export function resized(
  kernels: Kernels,
  { data, width, height }: GreyImage,
  toWidth: number,
  toHeight: number,
): GreyImage {
  return kernels.scoped(() => {
    const pixels = kernels.exports.resample(kernels.copyIn(data), width, height, width, toWidth, toHeight);
    return readFrame(frameAt(kernels, pixels, toWidth, toHeight));
  });
}
