import type { GreyImage } from '../image/image.ts';
import { cos, sin } from '../math/angles.ts';
import { loadFrame, readFrame } from './frame.ts';
import type { Kernels } from './kernels.ts';

/** An image of `size` about the same middle, in which what leaned clockwise by `turn` radians stands upright. */
export function turnUpright(
  kernels: Kernels,
  image: GreyImage,
  turn: number,
  size: { width: number; height: number },
  grey: number,
): GreyImage {
  return kernels.scoped(() => {
    const from = loadFrame(kernels, image);
    const { width, height } = size;
    const pixels = kernels.exports.turnFrame(
      from.pixels,
      from.width,
      from.height,
      width,
      height,
      cos(turn),
      sin(turn),
      grey,
    );
    return readFrame({ kernels, pixels, width, height, stride: width });
  });
}
