import type { GreyImage } from '../../src/image/image.ts';
import { createDice } from '../dice.ts';
import { findInk, greyQuantile } from '../ink.ts';
import { fractalNoise, smoothNoise } from '../noise.ts';
import { imageOf, mix, type Plane, planeOf, sample, smoothstep } from '../plane.ts';

/** The middle of the contact area and the radius of a disc as large, in pixels. */
function locate({ data, width, height }: Plane): { x: number; y: number; radius: number } {
  // One pixel's weight in the middle of the frame gives a blank image a place too.
  let [area, sumX, sumY] = [1, width / 2, height / 2];
  for (let index = 0; index < data.length; index++) {
    area += data[index];
    sumX += data[index] * (index % width);
    sumY += data[index] * Math.floor(index / width);
  }
  return { x: sumX / area, y: sumY / area, radius: Math.sqrt(area / Math.PI) };
}

/** Only one patch of the finger touches, near its middle: about a sixth of the area at 0.7, and a twelfth at 1. */
export function partial(image: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'partial');
  const { contact, platenGrey } = findInk(image);
  const print = locate(contact);
  const middleX = print.x + dice.within(0.25 * print.radius);
  const middleY = print.y + dice.within(0.25 * print.radius);
  const aspect = dice.between(0.85, 1.2);
  const ragged = smoothNoise(dice, 25);
  const distance = planeOf(
    image,
    (x, y) => Math.hypot((x - middleX) * aspect, (y - middleY) / aspect) + 5 * (1 + ragged(x, y)),
  );
  const touching = Array.from(distance.data).filter((_, index) => contact.data[index] > 0.5);
  const reach = greyQuantile(touching, 0.08 ** strength);
  const onset = Math.min(1, 10 * strength);
  return imageOf(image, (_x, _y, index) =>
    mix(image.data[index], platenGrey, onset * smoothstep(reach - 8, reach + 8, distance.data[index])),
  );
}

/** The grease of `earlierPrint` is still on the platen: a faint, patchy ghost, moved and turned, beside and under the finger. */
export function residue(image: GreyImage, earlierPrint: GreyImage, strength: number, seed: number): GreyImage {
  const dice = createDice(seed, 'residue');
  const now = findInk(image);
  const earlier = findInk(earlierPrint);
  const finger = locate(now.contact);
  const ghost = locate(earlier.contact);
  // Towards the frame's middle, give or take, where there is most bare platen for the ghost to show on.
  const bearing = Math.atan2(image.height / 2 - finger.y, image.width / 2 - finger.x) + dice.within(1.2);
  const distance = finger.radius * dice.between(0.45, 0.8);
  const middleX = finger.x + distance * Math.cos(bearing);
  const middleY = finger.y + distance * Math.sin(bearing);
  const turn = dice.pick([-1, 1]) * dice.between(0.15, 0.5);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const grease = fractalNoise(dice, 40, 4);
  return imageOf(image, (x, y, index) => {
    const u = ghost.x + (x - middleX) * cos + (y - middleY) * sin;
    const v = ghost.y + (y - middleY) * cos - (x - middleX) * sin;
    const inside = smoothstep(0, 16, Math.min(u, v, earlierPrint.width - u, earlierPrint.height - v));
    const film = sample(earlier.ridges, u, v) * inside * smoothstep(-1.3, 0.6, grease(x, y));
    // The new finger wipes some of the film away.
    const shade = 0.6 * strength * film * mix(1, 0.6, now.contact.data[index]);
    return mix(image.data[index], Math.min(image.data[index], now.ridgeGrey), shade);
  });
}
