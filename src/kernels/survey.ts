import type { KernelExports } from '../../build/exports.ts';
import { Plane } from '../../build/plane.ts';
import type { Frame } from './frame.ts';

export { Plane };

/** A cell's side, in pixels at 500 ppi. */
export const CELL = 8;

type Reading =
  | 'columns'
  | 'rows'
  | 'pitch'
  | 'cues'
  | 'sureness'
  | 'ghostArea'
  | 'contrast'
  | 'centreX'
  | 'centreY'
  | 'coreX'
  | 'coreY'
  | 'circling'
  | 'sharpness'
  | 'grainX'
  | 'grainY';

/** Where a print ends, in cells. Each list is for the left, the right, the top and the bottom. */
export interface Outline {
  /** The foreground on the grid's edge. */
  edges: number[];
  /** The pad from the core toward it. */
  reaches: number[];
  /** The pad's rows on the print's middle column. */
  firstRow: number;
  lastRow: number;
}

/** The planes of one frame at 500 ppi, on a grid centred on it. Using it after its scope or the kernels' next survey throws. */
export class Survey {
  readonly frame: Frame;
  readonly columns: number;
  readonly rows: number;
  readonly outline: Outline;

  /** `prior` is added to the mask's log odds of a print. */
  constructor(frame: Frame, maskWeights: Int16Array, prior = 0) {
    const { kernels, pixels, width, height, stride } = frame;
    this.frame = frame;
    kernels.exports.survey(pixels, width, height, stride, kernels.copyIn(maskWeights), prior);
    kernels.lendPlanes(this);
    this.columns = this.read('columns');
    this.rows = this.read('rows');
    const ends = kernels.floats(kernels.exports.traceOutline(), 10);
    this.outline = { edges: ends.slice(0, 4), reaches: ends.slice(4, 8), firstRow: ends[8], lastRow: ends[9] };
  }

  /** The kernels, for as long as their planes are this survey's. */
  get exports(): KernelExports {
    return this.frame.kernels.exportsFor(this);
  }

  /** One of the numbers that `assembly/ridge` keeps for the whole frame. */
  read(name: Reading): number {
    return this.exports[name].value;
  }

  /** A plane's sum over the cells, each weighted by up to two more. */
  sum(values: Plane, weights: Plane = Plane.Inside, more?: Plane): number {
    return more ? this.exports.productSum(values, weights, more) : this.exports.weightedSum(values, weights);
  }

  /** A function that gives a plane's weighted mean. It leans to 0 where the weights are less than a cell's worth. */
  meanOver(weights: Plane): (values: Plane) => number {
    const total = this.sum(weights) + 1;
    return (values) => this.sum(values, weights) / total;
  }

  /** A copy of every `step`-th cell of every `step`-th row of a plane. */
  cells(plane: Plane, step = 1): Float32Array {
    const { columns, rows } = this;
    const pitch = this.read('pitch') / 4;
    const padded = this.frame.kernels.view(Float32Array, this.exports.planeAt(plane), rows * pitch);
    const cells = new Float32Array(Math.ceil(columns / step) * Math.ceil(rows / step));
    for (let row = 0, at = 0; row < rows; row += step) {
      for (let column = 0; column < columns; column += step) cells[at++] = padded[row * pitch + column];
    }
    return cells;
  }
}
