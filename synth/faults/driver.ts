import type { GreyImage } from '../../src/image/image.ts';
import { createDice, type Dice } from '../dice.ts';
import { clamp, imageOf } from '../plane.ts';

/** For each row of a broken frame, the row that it shows and how far it is moved to the right. */
type Breakage = (dice: Dice, height: number) => (y: number) => [row: number, shift: number];

const BREAKAGES = {
  /** One band again and again, as when a sweep's stitching takes the finger to be moving. */
  repeated(dice, height) {
    const band = Math.round(dice.spread(12, height / 5));
    const [first, drift] = [Math.round(height * dice.between(0.25, 0.55)), dice.pick([0, 0, dice.within(3)])];
    const from = dice.pick([0, 0, first]);
    return (y) =>
      y < from ? [y, 0] : [first + ((y - from) % band), Math.round(drift * Math.floor((y - from) / band))];
  },
  /** Packets that came out of order. */
  shuffled(dice, height) {
    const band = Math.round(dice.spread(10, height / 6));
    const order = Array.from({ length: Math.ceil(height / band) }, (_, i) => ({ i, key: dice.between(0, 1) }));
    order.sort((a, b) => a.key - b.key);
    return (y) => [(order[Math.floor(y / band)].i * band + (y % band)) % height, 0];
  },
  /** Lost bytes, which move all that follows sideways. */
  torn(dice, height) {
    const tears = Array.from({ length: dice.between(3, 9) }, () => [
      dice.between(0.1, 0.9) * height,
      dice.pick([-1, 1]) * dice.between(12, 50),
    ]);
    return (y) => [y, Math.round(tears.reduce((shift, [at, by]) => shift + (y > at ? by : 0), 0) % 70)];
  },
  /** One row held for a while. */
  stuck(dice, height) {
    const [from, count] = [Math.round(height * dice.between(0.25, 0.55)), height * dice.between(0.1, 0.35)];
    return (y) => [y > from && y < from + count ? from : y, 0];
  },
  /** Each row sent more than once. */
  stuttered(dice, height) {
    const times = dice.pick([2, 3, 4]);
    return (y) => [Math.floor((height * (times - 1)) / 2 / times + y / times), 0];
  },
} satisfies Record<string, Breakage>;

export type BreakageKind = keyof typeof BREAKAGES;
export const BREAKAGE_KINDS = Object.keys(BREAKAGES) as BreakageKind[];

/** A frame whose rows a driver got wrong. */
export function broken(image: GreyImage, kind: BreakageKind, seed: number): GreyImage {
  const { data, width, height } = image;
  const sourceOf = BREAKAGES[kind](createDice(seed, kind), height);
  const sources = Array.from({ length: height }, (_, y) => sourceOf(y));
  return imageOf(image, (x, y) => data[sources[y][0] * width + clamp(x - sources[y][1], 0, width - 1)]);
}

/** A sound sweep as drivers stitch it: each slice is a pixel or two out of step with the last, and has its own brightness. */
export function stitched(image: GreyImage, seed: number): GreyImage {
  const { data, width, height } = image;
  const dice = createDice(seed, 'stitched');
  const [slice, slip, flicker] = [dice.spread(8, 50), dice.between(0.5, 2.5), dice.between(0, 0.12)];
  let [end, dx, dy, gain] = [0, 0, 0, 1];
  const rows = Array.from({ length: height }, (_, y) => {
    if (y >= end) {
      [end, gain] = [y + slice * dice.between(0.7, 1.3), 1 + dice.within(flicker)];
      [dx, dy] = [dx + Math.round(dice.within(slip)), dy + Math.round(dice.within(0.7 * slip))];
    }
    return { start: width * clamp(y + dy, 0, height - 1), dx, gain };
  });
  return imageOf(image, (x, y) => rows[y].gain * data[rows[y].start + clamp(x + rows[y].dx, 0, width - 1)]);
}

/** A frame that lost its synchronisation: it starts part of the way down, and its top follows its bottom. */
export function rolledOver(image: GreyImage, seed: number): GreyImage {
  const { data, width, height } = image;
  const first = Math.round(height * createDice(seed, 'rolled over').between(0.15, 0.85));
  return imageOf(image, (x, y) => data[((y + first) % height) * width + x]);
}
