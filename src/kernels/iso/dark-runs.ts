import type { Frame } from '../frame.ts';

/**
 * The two Gaussians, of 41 and 91 pixels with sigmas of 6.5 and 14, from their first weight to their middle one. They are
 * in 256ths, and each carries its rounding error on to the next, as OpenCV's do.
 */
export const ERODED_WEIGHTS: readonly number[] = [0, 0, 1, 0, 1, 1, 2, 2, 3, 3, 5, 6, 8, 8, 11, 11, 13, 15, 15, 15, 16];
export const LIGHT_WEIGHTS: readonly number[] = [
  0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 2, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6,
  7, 7, 7, 7, 7, 7, 8,
];
/** The i16 in a vector. */
const LANES = 8;

/** A blur's weights in the forms that the kernels take. */
interface Blur {
  readonly radius: number;
  /** With a zero after them. */
  readonly weights: Int16Array;
  /** The stack of boxes that makes the weights: for each, the line of totals to add, and that to take away. */
  readonly boxes: Int32Array;
  /** What a step up to 256 gains on its way: see `blurLight`. */
  readonly edge: Int16Array;
}

function blurOf(half: readonly number[]): Blur {
  const radius = half.length - 1;
  const weights = [...half, ...half.slice(0, -1).reverse()];
  const boxes = half.flatMap((weight, i) => {
    const rise = weight - (half[i - 1] ?? 0);
    const ends = rise > 0 ? [weights.length - i, i] : [i, weights.length - i];
    return Array.from({ length: Math.abs(rise) }, () => ends).flat();
  });
  const edge = new Int16Array(2 * radius + LANES);
  for (let i = 0, total = 0; i < 2 * radius; i++) {
    total += weights[i];
    edge[i] = i < radius ? total : total - 256;
  }
  return { radius, weights: Int16Array.from([...weights, 0]), boxes: Int32Array.from(boxes), edge };
}

const ERODED_BLUR = /* @__PURE__ */ blurOf(ERODED_WEIGHTS);
const LIGHT_BLUR = /* @__PURE__ */ blurOf(LIGHT_WEIGHTS);

/**
 * For each row, the x at which each dark run starts and ends, once the frame is eroded, blurred, cut at Otsu's threshold,
 * blurred and cut again. Both sides of the frame must be 2 pixels or more.
 */
export function darkRuns({ kernels, pixels, width, height, stride }: Frame): number[][] {
  const { blurEroded, blurLight, darkEdges, otsuThreshold } = kernels.exports;
  const blurred = kernels.alloc(stride * height);
  const threshold = (): number => otsuThreshold(blurred, stride, width, height);
  kernels.scoped(() => {
    const { radius, boxes, weights } = ERODED_BLUR;
    const [boxesAt, weightsAt] = [kernels.copyIn(boxes), kernels.copyIn(weights)];
    blurEroded(pixels, stride, width, height, radius, boxesAt, boxes.length / 2, weightsAt, blurred);
  });
  kernels.scoped(() => {
    const { radius, boxes, edge } = LIGHT_BLUR;
    const [boxesAt, edgeAt] = [kernels.copyIn(boxes), kernels.copyIn(edge)];
    blurLight(blurred, stride, width, height, radius, boxesAt, boxes.length / 2, edgeAt, threshold());
  });
  const dark = threshold();
  const at = kernels.alloc(4 * (width + 1));
  const edges = kernels.view(Int32Array, at, width + 1);
  const rows: number[][] = [];
  for (let y = 0; y < height; y++) {
    const count = darkEdges(blurred + y * stride, width, dark, at);
    rows[y] = [];
    for (let i = 0; i < count; i++) rows[y].push(edges[i]);
  }
  return rows;
}
