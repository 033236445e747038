// TIFF's strips and tiles. All run inside a `scoped` call.
import { type Held, hold, room } from './held.ts';
import type { Kernels } from './kernels.ts';

/** Gives `length` bytes, or nothing if the piece is short or wrong. A checked stream may hold up to `most`. */
export type Expander = (kernels: Kernels, stored: Uint8Array, length: number, most: number) => Held | undefined;

export const asStored: Expander = (kernels, stored, length) =>
  stored.length >= length ? hold(kernels, [stored.subarray(0, length)]) : undefined;

function expanderOf(kernel: 'undoLzw' | 'undoPackBits'): Expander {
  return (kernels, stored, length) => {
    const piece = room(kernels, length);
    return kernels.exports[kernel](kernels.copyIn(stored), stored.length, piece.pointer, length) ? piece : undefined;
  };
}

export const fromLzw: Expander = expanderOf('undoLzw');
export const fromPackBits: Expander = expanderOf('undoPackBits');

export const fromDeflate: Expander = (kernels, stored, length, most) => {
  const { pointer } = room(kernels, most);
  const count = kernels.exports.inflate(kernels.copyIn(stored), stored.length, pointer, most, true);
  return count >= length && count <= most ? { pointer, length } : undefined;
};

export function swapBytes(kernels: Kernels, { pointer, length }: Held): void {
  kernels.exports.swapBytes(pointer, length);
}

/** Adds to each sample of 8 or 16 `bits` the one to its left. */
export function undoPredictor(kernels: Kernels, piece: Held, rowBytes: number, channels: number, bits: number): void {
  const { addLeft, addLeftWords } = kernels.exports;
  for (let row = piece.pointer; row < piece.pointer + piece.length; row += rowBytes) {
    (bits === 16 ? addLeftWords : addLeft)(row, rowBytes, (channels * bits) / 8);
  }
}

/** Rows of bytes. */
export interface Sheet {
  data: Held;
  rowBytes: number;
}

/** Copies as much of a piece's first `rows` as fits into `page`, from byte `left` of row `top`. */
export function place(kernels: Kernels, piece: Sheet, rows: number, page: Sheet, left: number, top: number): void {
  const [to, length] = [page.data.pointer + top * page.rowBytes + left, Math.min(piece.rowBytes, page.rowBytes - left)];
  kernels.exports.copyRows(piece.data.pointer, piece.rowBytes, to, page.rowBytes, length, rows);
}
