import { Plane } from '../../assembly/ridge/plane.ts';
import type { KernelExports } from '../../build/exports.ts';
import type { Frame } from './frame.ts';

export { Plane };

/** A cell's side, in pixels at 500 ppi. */
export const CELL = 8;

type Reading =
  | 'columns'
  | 'rows'
  | 'pitch'
  | 'contrast'
  | 'centreX'
  | 'centreY'
  | 'coreX'
  | 'coreY'
  | 'sharpness'
  | 'grainX'
  | 'grainY';

/** The planes of one frame at 500 ppi, on a grid centred on it. They last until the kernels' next survey. */
export class Survey {
  readonly frame: Frame;
  readonly columns: number;
  readonly rows: number;
  readonly #exports: KernelExports;

  constructor(frame: Frame) {
    this.frame = frame;
    this.#exports = frame.kernels.exports;
    this.#exports.survey(frame.pixels, frame.width, frame.height, frame.stride);
    this.columns = this.read('columns');
    this.rows = this.read('rows');
  }

  /** One of the numbers that `assembly/ridge` keeps for the whole frame. */
  read(name: Reading): number {
    return this.#exports[name].value;
  }

  /** A plane's sum over the cells, each with its weight. */
  sum(values: Plane, weights: Plane = Plane.Inside): number {
    return this.#exports.weightedSum(values, weights);
  }

  /** A function that gives a plane's weighted mean. It leans to 0 where the weights are less than a cell's worth. */
  meanOver(weights: Plane): (values: Plane) => number {
    const total = this.sum(weights) + 1;
    return (values) => this.sum(values, weights) / total;
  }

  /** The product of two planes, which lasts until the next product. */
  product(a: Plane, b: Plane): Plane {
    this.#exports.multiply(a, b, Plane.ScratchA);
    return Plane.ScratchA;
  }

  /** A copy of every `step`-th cell of every `step`-th row of a plane. */
  cells(plane: Plane, step = 1): Float32Array {
    const { columns, rows } = this;
    const pitch = this.read('pitch') / 4;
    const padded = this.frame.kernels.view(Float32Array, this.#exports.planeAt(plane), rows * pitch);
    const cells = new Float32Array(Math.ceil(columns / step) * Math.ceil(rows / step));
    for (let row = 0, at = 0; row < rows; row += step) {
      for (let column = 0; column < columns; column += step) cells[at++] = padded[row * pitch + column];
    }
    return cells;
  }
}
