import type { GreyImage } from '../image/image.ts';
import type { Kernels } from '../kernels/kernels.ts';
import { turnUpright } from '../kernels/upright.ts';
import { cos, sin } from '../math/angles.ts';
import { median } from '../math/statistics.ts';

/** 6 degrees. The hand's turn is not known more exactly, so under this the pixels stay as they were taken. */
const LEAST_TURN = 0.1;

/** A finger from a hand that was turned clockwise by `turn` radians. Nothing is cut off, and the corners are platen. */
export function upright(kernels: Kernels, image: GreyImage, turn: number): GreyImage {
  if (Math.abs(turn) < LEAST_TURN) return { ...image, data: image.data.slice() };
  const { data, width, height } = image;
  const [along, across] = [cos(turn), Math.abs(sin(turn))];
  const size = {
    width: Math.ceil(width * along + height * across),
    height: Math.ceil(height * along + width * across),
  };
  const platen = median([...data.subarray(0, width), ...data.subarray(-width)]);
  return { ...image, ...turnUpright(kernels, image, turn, size, platen) };
}
