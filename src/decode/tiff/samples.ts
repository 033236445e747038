import { type Held, room } from '../../kernels/held.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import {
  asStored,
  type Expander,
  fromDeflate,
  fromLzw,
  fromPackBits,
  place,
  swapBytes,
  undoPredictor,
} from '../../kernels/tiff.ts';
import { damaged } from '../faults.ts';
import { type Directory, TAG, TIFF } from './directory.ts';
import { refusal } from './names.ts';

export interface Layout {
  width: number;
  height: number;
  channels: number;
  bits: number;
}

/** Decodes one strip or tile. The last strip may be padded to `mostRows`. 16-bit samples come out low byte first. */
export type PieceDecoder = (stored: Uint8Array, layout: Layout, mostRows: number) => Held;

const COMPRESSIONS: Record<number, { expand: Expander; hasPredictor?: boolean }> = {
  1: { expand: asStored },
  5: { expand: fromLzw, hasPredictor: true },
  8: { expand: fromDeflate, hasPredictor: true },
  32946: { expand: fromDeflate, hasPredictor: true },
  32773: { expand: fromPackBits },
};
const [NO_PREDICTOR, HORIZONTAL] = [1, 2];
/** Writers aim at strips of 8 KB to 1 MB, and a strip's padding takes memory while it is inflated. */
const MAX_PADDING_BYTES = 1 << 20;
/** The format's tiles are multiples of this on each side. */
const TILE_UNIT = 16;
/** A small image may lie in one tile of this side. */
const USUAL_TILE_SIDE = 1024;

function rowBytesOf({ width, channels, bits }: Layout): number {
  return Math.ceil((width * channels * bits) / 8);
}

/** Tiles are decoded whole, so they must not reach far past the image. */
function tilesSuit(across: number, down: number, { width, height }: Layout): boolean {
  const covered = Math.ceil(width / across) * across * Math.ceil(height / down) * down;
  return (
    Math.min(across, down) >= TILE_UNIT && across % 8 === 0 && covered <= 4 * width * height + USUAL_TILE_SIDE ** 2
  );
}

export function losslessDecoder(page: Directory, kernels: Kernels): PieceDecoder {
  const compression = page.integer(TAG.compression, 1);
  if (!(compression in COMPRESSIONS)) throw refusal('compression', compression);
  const { expand, hasPredictor } = COMPRESSIONS[compression];
  const predictor = hasPredictor ? page.integer(TAG.predictor, NO_PREDICTOR) : NO_PREDICTOR;
  return (stored, layout, mostRows) => {
    const { width, height, channels, bits } = layout;
    if (predictor > HORIZONTAL || (predictor === HORIZONTAL && bits % 8)) {
      throw refusal('predictor', predictor, ` at ${bits} bits`);
    }
    const rowBytes = rowBytesOf(layout);
    const length = rowBytes * height;
    const piece = expand(kernels, stored, length, Math.min(rowBytes * mostRows, length + MAX_PADDING_BYTES));
    if (!piece) throw damaged(TIFF, `a strip or tile does not decode to its ${width}x${height} pixels`);
    if (bits === 16 && !page.file.littleEndian) swapBytes(kernels, piece);
    if (predictor === HORIZONTAL) undoPredictor(kernels, piece, rowBytes, channels, bits);
    return piece;
  };
}

/** A page's samples, put together from its strips or tiles inside a `scoped` call. */
export function readSamples(page: Directory, kernels: Kernels, layout: Layout, decodePiece: PieceDecoder): Held {
  const { width, height } = layout;
  const tiled = page.has(TAG.tileWidth);
  const pieceWidth = tiled ? page.integer(TAG.tileWidth) : width;
  const pieceHeight = tiled
    ? page.integer(TAG.tileHeight)
    : Math.min(height, page.integer(TAG.rowsPerStrip, 0) || height);
  if (tiled && !tilesSuit(pieceWidth, pieceHeight, layout)) {
    throw damaged(TIFF, `tiles of ${pieceWidth}x${pieceHeight} do not suit an image of ${width}x${height}`);
  }
  const [offsets, counts] = tiled ? [TAG.tileOffsets, TAG.tileByteCounts] : [TAG.stripOffsets, TAG.stripByteCounts];
  const rowBytes = rowBytesOf(layout);
  const pieceRowBytes = rowBytesOf({ ...layout, width: pieceWidth });
  const words = layout.bits === 16;
  const whole = tiled || pieceHeight < height ? { data: room(kernels, rowBytes * height), rowBytes } : undefined;
  let index = 0;
  for (let top = 0; top < height; top += pieceHeight) {
    const rows = Math.min(pieceHeight, height - top);
    const piece = { ...layout, width: pieceWidth, height: tiled ? pieceHeight : rows };
    for (let left = 0; left < rowBytes; left += pieceRowBytes, index++) {
      const count = page.integer(counts, pieceRowBytes * piece.height, index);
      const offset = page.integer(offsets, undefined, index);
      // No compression doubles its input. The cap keeps pieces that share one long stream from each reading it all.
      const stored = page.file
        .seek(offset)
        .take(count)
        .subarray(0, 2 * pieceRowBytes * pieceHeight + 4096);
      const decoded = (): Held => decodePiece(stored, piece, 2 * pieceHeight + TILE_UNIT);
      if (!whole) return { ...decoded(), words };
      kernels.scoped(() => place(kernels, { data: decoded(), rowBytes: pieceRowBytes }, rows, whole, left, top));
    }
  }
  return { ...(whole?.data as Held), words };
}
