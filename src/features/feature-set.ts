import type { Frame } from '../kernels/frame.ts';
import type { RidgeMeasures } from './ridge-measures.ts';

/** One image as the feature sets see it. */
export interface Capture {
  /** The whole image at 500 ppi. */
  readonly frame: Frame;
  /** What the survey of its ridges found. */
  readonly measures: RidgeMeasures;
}

/** A feature set's options, as a model file stores them. */
export type FeatureParameters = Record<string, number | string | boolean | number[]>;

/** One measure block by block, row by row. Block (0, 0) has its top left corner at (`x`, `y`), in the caller's pixels. */
export interface BlockMap {
  x: number;
  y: number;
  blockSize: number;
  columns: number;
  rows: number;
  /** NaN for a block that the measure leaves out. */
  values: Float64Array;
}

/** A feature set with its parameters chosen. */
export interface Extractor {
  readonly set: string;
  /** Every parameter, the defaults too, so that a stored model does not depend on later defaults. */
  readonly parameters: FeatureParameters;
  readonly names: readonly string[];
  /** One finite value for each name, for any image, however blank or small. */
  extract(capture: Capture): Float64Array;
  /** The blocks behind those values, by measure. A pixel of the frame is `pixelSize` of the caller's. */
  maps?(capture: Capture, pixelSize: number): Record<string, BlockMap>;
}

/** Checks the parameters and fills in their defaults. */
export type FeatureSet = (parameters: unknown) => Extractor;
