// One picture, parted into the pattern's squares and the skin's texture.
import { RidgescoreError } from '../../error.ts';
import type { Box, Image } from '../../image/image.ts';
import type { Kernels } from '../../kernels/kernels.ts';
import { loadPicture, partPicture, patternColours, type Texture, type Window } from '../../kernels/stereo.ts';
import type { Camera } from './camera.ts';
import { findLattice, type Square } from './lattice.ts';
import type { Rectified } from './rectify.ts';
import { invalidCalibration, invalidCapture } from './refusals.ts';

/** Fewer whole squares cannot shape a fingertip: it has about this many of 3 mm. */
export const MIN_SQUARES = 20;
/** Ten times what a finger holds of squares 0.5 mm wide. */
const MAX_SQUARES = 30_000;
/** Levels. A picture whose brightness deviates by less shows only a sensor's noise. */
const BLANK_DEVIATION = 5;
/** Levels between two channels that rounding can make of a grey. */
const GREY_CHROMA = 2;
/** A calibration's principal point lies at least this share of the picture's size inside it. */
const PRINCIPAL_MARGIN = 0.1;
/** The texture is kept this many sides beyond the outermost whole squares. */
const MARGIN_SIDES = 2;

export interface View {
  /** The whole squares. */
  squares: Square[];
  /** A typical square's side, in pixels. */
  side: number;
  texture: Texture;
  /** The skin out to a whole square's neighbours, which is the same skin in both views however they foreshorten it. */
  windows: Map<Square, Window>;
}

function checkFit({ width, height }: Image, { matrix }: Camera, name: string): void {
  const [x, y] = [matrix[2], matrix[5]];
  if ([x / width, y / height].every((share) => Math.abs(share - 0.5) < 0.5 - PRINCIPAL_MARGIN)) return;
  throw invalidCalibration(
    `the calibration is for pictures of another size: it puts the middle of the ${name} one at ` +
      `(${Math.round(x)}, ${Math.round(y)}), but that is ${width}x${height}`,
  );
}

function boxAround(squares: readonly Square[], margin: number, { width, height }: Image): Box {
  const [[x, right], [y, bottom]] = [width, height].map((size, axis) => {
    const places = squares.map(({ pixel }) => pixel[axis]);
    return [
      Math.max(0, Math.floor(Math.min(...places) - margin)),
      Math.min(size, Math.ceil(Math.max(...places) + margin)),
    ];
  });
  return { x, y, width: right - x, height: bottom - y };
}

/** The views differ by a stretch and a shear along x, and so do the Cholesky factors of the neighbours' scatter. */
function windowOf({ x, y, pixel, neighbours }: Square, camera: Camera, rectified: Rectified): Window {
  let [xx, xy, yy] = [0, 0, 0];
  for (const other of neighbours) {
    xx += (other.x - x) ** 2 / 2;
    xy += ((other.x - x) * (other.y - y)) / 2;
    yy += (other.y - y) ** 2 / 2;
  }
  const across = rectified.pixelAt(camera, x + Math.sqrt(xx - (xy * xy) / yy), y);
  const down = rectified.pixelAt(camera, x + xy / Math.sqrt(yy), y + Math.sqrt(yy));
  return [pixel[0], pixel[1], across[0] - pixel[0], across[1] - pixel[1], down[0] - pixel[0], down[1] - pixel[1]];
}

/** `name` is "left" or "right". */
export function readView(kernels: Kernels, image: Image, name: string, camera: Camera, rectified: Rectified): View {
  const grey = `the ${name} picture is grey: expected colour, which tells the blue squares from the green`;
  if (image.data.length === image.width * image.height)
    throw invalidCapture(`${grey} (a program must decode it with colour: true)`);
  const picture = loadPicture(kernels, image);
  const colours = patternColours(picture);
  const parted = partPicture(picture, colours);
  const blobs = parted.blobs(MAX_SQUARES);
  const lattice = findLattice(blobs, (pixel) => rectified.placeOf(camera, pixel));
  const squares = lattice.squares.filter(({ whole }) => whole);
  if (!(squares.length >= MIN_SQUARES) && !(colours.deviation > BLANK_DEVIATION)) {
    throw invalidCapture(`no finger in the ${name} picture: it is blank`);
  }
  if (colours.chroma <= GREY_CHROMA) throw invalidCapture(grey);
  checkFit(image, camera, name);
  if (squares.length < MIN_SQUARES) {
    throw invalidCapture(
      `no pattern in the ${name} picture: expected at least ${MIN_SQUARES} blue and green squares in a chessboard, ` +
        `but found ${squares.length}`,
    );
  }
  if (blobs.length === MAX_SQUARES) {
    throw new RidgescoreError(
      'too-large',
      `expected under ${MAX_SQUARES} squares in the ${name} picture, but found more`,
    );
  }
  const { side } = lattice;
  const texture = parted.texture(
    boxAround(squares, MARGIN_SIDES * side, image),
    squares.map(({ pixel }) => pixel),
    side,
  );
  const windows = new Map(squares.map((square) => [square, windowOf(square, camera, rectified)]));
  return { squares, side, texture, windows };
}
