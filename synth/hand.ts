/** Where the fingers of a hand land on a platen, in pixels at 500 ppi. */
import type { GreyImage } from '../src/image/image.ts';
import type { Dice } from './dice.ts';
import { type Size, sample } from './plane.ts';

export interface Pose {
  /** The middle of a print. */
  x: number;
  y: number;
  /** Clockwise from upright, in radians. */
  turn: number;
}

export interface Landing {
  /** The hand's turn. */
  turn: number;
  /** Between one finger's outline and the next. Below 0 they are pressed together. */
  gap: number;
}

/** From thumb to little finger: how far a usual hand's fingertips fall short of the middle one. */
const DROPS = [600, 150, 0, 80, 350];
/** And their sizes, against the middle finger's. */
export const FINGER_SIZES = [1.1, 1, 1, 0.96, 0.85];
/** Radians by which spread fingers fan out from one to the next, for each pixel of their gap. */
const FAN = 0.0006;

/** 0 for a thumb, up to 4 for a little finger. */
export function kindOf(finger: number): number {
  return (finger - 1) % 5;
}

/** The place that is `across` to the right of a pose and `down` toward its wrist. */
export function offset({ x, y, turn }: Pose, across: number, down: number): Pose {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos, turn };
}

/** The poses of `fingers` from left to right, around (0, 0). `build` draws the shape of the person's hand. */
export function poseHand(
  fingers: readonly number[],
  sizes: readonly Size[],
  build: Dice,
  { turn, gap }: Landing,
): Pose[] {
  const stagger = build.between(0.6, 1.4);
  let right = -gap;
  const places = fingers.map((finger, i) => {
    right += gap + sizes[i].width;
    return [right - sizes[i].width / 2, stagger * DROPS[kindOf(finger)] + build.within(40)];
  });
  const drops = places.map(([, drop]) => drop);
  const middle = (Math.min(...drops) + Math.max(...drops)) / 2;
  return places.map(([across, drop], i) => ({
    ...offset({ x: 0, y: 0, turn }, across - right / 2, drop - middle),
    turn: turn + FAN * Math.max(0, gap) * (i - (fingers.length - 1) / 2) + build.within(0.04),
  }));
}

/** Greys below a print's own platen that are only its sensor's noise. */
const NOISE_GREYS = 8;

/** Darkens the platen with a print, as far as that is darker than its own top row. */
export function press(platen: GreyImage, print: GreyImage, { x, y, turn }: Pose, scale = 1): void {
  const [cos, sin] = [Math.cos(turn) / scale, Math.sin(turn) / scale];
  const light = print.data.subarray(0, print.width).reduce((sum, grey) => sum + grey, 0) / print.width - NOISE_GREYS;
  const reach = Math.hypot(print.width, print.height) / 2;
  for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(platen.height, y + reach); row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(platen.width, x + reach); column++) {
      const u = print.width / 2 + (column - x) * cos + (row - y) * sin;
      const v = print.height / 2 + (row - y) * cos - (column - x) * sin;
      if (u < 0 || v < 0 || u >= print.width || v >= print.height) continue;
      platen.data[row * platen.width + column] *= Math.min(1, sample(print, u, v) / light);
    }
  }
}
