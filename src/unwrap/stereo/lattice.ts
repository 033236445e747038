// The squares that lie in a chessboard, each with its neighbours.
import type { Blob } from '../../kernels/stereo.ts';
import { median, sum } from '../../math/statistics.ts';
import type { Pixel } from './camera.ts';
import { greatest, indexPlaces, type Place, squaredDistance } from './nearby.ts';

/** Its place is in the rectified view. */
export interface Square extends Place {
  pixel: Pixel;
  green: boolean;
  purity: number;
  /** The squares of the other colour that share a side with it. */
  neighbours: Square[];
  /** Whether it has all four, evenly around it. If not, an edge, a shadow or glare may have cut it. */
  whole: boolean;
}

export interface Lattice {
  squares: Square[];
  /** A typical square's side, in pixels. */
  side: number;
}

/** In sides: past a neighbour on a steep flank, and short of the next square of that colour, a knight's move away. */
const NEIGHBOUR_REACH = 1.7;
/** A square has up to this many times a typical one's pixels. Anything larger is background, or several run together. */
const MAX_AREA_RATIO = 3;
/** Anything smaller than this is a speck, or a sliver at the finger's edge. */
const MIN_AREA_RATIO = 0.03;
/** A blob is a square's core: narrower than the square by up to this much, where the lens blurs it. */
const RIM_PIXELS = 8;
/** A whole square lies within this many sides of its neighbours' mean. */
const MAX_LOPSIDEDNESS = 0.15;

/** The pixels of a typical square: the size at which blobs of both colours cover most. A background is of one colour. */
function typicalArea(blobs: readonly Blob[]): number {
  const octaveOf = ({ pixels }: Blob): number => 31 - Math.clz32(pixels);
  const within = (octave: number): Blob[] =>
    blobs.filter((blob) => octaveOf(blob) === octave || octaveOf(blob) === octave + 1);
  const cover = (band: Blob[]): number =>
    Math.min(...[true, false].map((colour) => sum(band.map(({ green, pixels }) => (green === colour ? pixels : 0)))));
  const band = greatest([...new Set(blobs.map(octaveOf))].map(within), cover) ?? [];
  return median(band.map(({ pixels }) => pixels));
}

export function findLattice(blobs: readonly Blob[], placeOf: (pixel: Pixel) => Place): Lattice {
  const area = typicalArea(blobs);
  const squares = blobs
    .filter(({ pixels }) => pixels <= MAX_AREA_RATIO * area && pixels >= MIN_AREA_RATIO * area)
    .map(({ x, y, green, purity }): Square => {
      const place = placeOf([x, y]);
      return { x: place.x, y: place.y, pixel: [x, y], green, purity, neighbours: [], whole: false };
    })
    .filter(({ x, y }) => Math.abs(x) + Math.abs(y) < 2 ** 24);
  const reach = NEIGHBOUR_REACH * (Math.sqrt(area) + RIM_PIXELS);
  const near = indexPlaces(squares, reach);
  const nearest = squares.map(({ x, y, green }) =>
    near(x, y, reach)
      .filter((other) => other.green !== green)
      .sort((a, b) => squaredDistance(a, x, y) - squaredDistance(b, x, y))
      .slice(0, 4),
  );
  const side = Math.sqrt(
    median(squares.flatMap(({ x, y }, i) => nearest[i].map((other) => squaredDistance(other, x, y)))),
  );
  for (const [i, square] of squares.entries()) {
    square.neighbours = nearest[i].filter(
      (other) => squaredDistance(other, square.x, square.y) < (NEIGHBOUR_REACH * side) ** 2,
    );
  }
  for (const square of squares) {
    square.neighbours = square.neighbours.filter((other) => other.neighbours.includes(square));
    const [x, y] = square.neighbours.reduce(([sumX, sumY], other) => [sumX + other.x / 4, sumY + other.y / 4], [0, 0]);
    square.whole = square.neighbours.length === 4 && squaredDistance(square, x, y) < (MAX_LOPSIDEDNESS * side) ** 2;
  }
  return { squares, side };
}
