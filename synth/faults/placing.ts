import type { GreyImage } from '../../src/image/image.ts';
import type { Dice } from '../dice.ts';
import { clamp, imageOf } from '../plane.ts';
import { extentOf, type Specimen } from '../staging/specimen.ts';

/** What a placement leaves: the print is moved by `dx` and `dy` pixels, and what then lies off the sensor is lost. */
export interface Cut {
  dx: number;
  dy: number;
  /** Whether the image ends where the sensor's old edge was, or bare platen follows. */
  cropped: boolean;
}

/** Keeps a fifth to four fifths of the print across or along, or now and then a corner. */
export function drawCut(specimen: Specimen, dice: Dice): Cut {
  const { x, y, width, height } = extentOf(specimen);
  const corner = dice.chance(0.15);
  const move = (middle: number, extent: number, side: number): number => {
    const beyond = extent * (dice.between(corner ? 0.5 : 0.2, 0.8) - 0.5);
    return Math.round(dice.chance(0.5) ? beyond - middle : side - beyond - middle);
  };
  const [dx, dy] = [move(x, width, specimen.image.width), move(y, height, specimen.image.height)];
  const across = dice.chance(0.5);
  return { dx: corner || across ? dx : 0, dy: corner || !across ? dy : 0, cropped: dice.chance(0.25) };
}

export function cutCopy({ image, light }: Specimen, { dx, dy, cropped }: Cut): GreyImage {
  const { data, width, height } = image;
  const size = cropped ? { width: width - Math.abs(dx), height: height - Math.abs(dy) } : { width, height };
  const [left, top] = cropped ? [Math.min(0, dx), Math.min(0, dy)] : [dx, dy];
  return imageOf(size, (x, y) => {
    const [u, v] = [x - left, y - top];
    return u === clamp(u, 0, width - 1) && v === clamp(v, 0, height - 1) ? data[v * width + u] : light;
  });
}
