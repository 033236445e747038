/** A made-up person at a scanner: the same ten fingers at every position and attempt. */
import type { Box, GreyImage } from '../src/image/image.ts';
import { fingersAt } from '../src/image/positions.ts';
import { createDice } from './dice.ts';
import { FINGER_SIZES, kindOf, offset, poseHand, press } from './hand.ts';
import { synthesizeJoint } from './joint.ts';
import { synthesizePrint } from './print.ts';
import { ADULT_PERIOD } from './ridges.ts';

export interface CaptureOptions {
  /** The person. */
  seed: number;
  /** One finger from 1 to 12, or a slap such as 13, 14 or 15. */
  position: number;
  /** Each lands a little differently. */
  attempt?: number;
  /** The hand's turn clockwise, in degrees. By default it is within 8. */
  degrees?: number;
  /** Pixels between one finger and the next. Below 0 they are pressed together. */
  gap?: number;
  /** Pixels by which the hand lies right of and below the platen's middle. */
  shift?: { x: number; y: number };
  /** Fingers that stay off the platen. */
  lifted?: readonly number[];
  /** Whether the joints below the fingertips print too. */
  joints?: boolean;
  /** What is wrong with a finger, by its number: `{ 3: (print) => wet(print, 0.9, 1) }`. */
  faults?: Record<number, (print: GreyImage) => GreyImage>;
}

export interface SimulatedCapture {
  image: GreyImage & { position: number };
  /** From left to right, each with the box that it was laid in. */
  fingers: { finger: number; box: Box }[];
}

/** The platen of a four-finger scanner, 3.2 by 3 inches. */
const PLATEN = { width: 1600, height: 1500 };
const PLATEN_GREY = 240;
/** The outline of a print with the usual period, and the image that holds a large one. */
const PRINT = { width: 270, height: 360 };
const TILE = { width: 360, height: 460 };
/** From a fingertip's middle to its lower joint's. */
const JOINT_DROP = 440;

/** What a scanner at 500 ppi sees of one attempt. The same options always give the same pixels. */
export function synthesizeCapture(options: CaptureOptions): SimulatedCapture {
  const { seed, position, attempt = 0, shift = { x: 0, y: 0 }, lifted = [], joints, faults = {} } = options;
  const asked = fingersAt(position);
  if (asked.length === 0) throw new RangeError(`expected the position of a finger or a slap, but got ${position}`);
  const dice = createDice(seed, `position ${position} attempt ${attempt}`);
  const printOf = (finger: number, size: number, impression: number): GreyImage => {
    const print = synthesizePrint({ seed: 16 * seed + finger, ...TILE, period: size * ADULT_PERIOD, impression });
    return faults[finger]?.(print) ?? print;
  };
  const scales = asked.map((finger) => FINGER_SIZES[kindOf(finger)]);
  if (asked.length === 1) {
    const image = { ...printOf(asked[0], scales[0], 100 * position + attempt), position };
    return { image, fingers: [{ finger: asked[0], box: { x: 0, y: 0, ...TILE } }] };
  }
  const sizes = scales.map((scale) => ({ width: scale * PRINT.width, height: scale * PRINT.height }));
  const { degrees = dice.within(8), gap = dice.between(50, 90) } = options;
  const poses = poseHand(asked, sizes, createDice(seed, 'hand'), { turn: (degrees * Math.PI) / 180, gap });
  const data = new Uint8Array(PLATEN.width * PLATEN.height).fill(PLATEN_GREY);
  const image = { data, ...PLATEN, ppi: 500, position };
  const fingers = asked.flatMap((finger, i) => {
    if (lifted.includes(finger)) return [];
    const { width, height } = sizes[i];
    const [x, y] = [PLATEN.width / 2 + shift.x + poses[i].x, PLATEN.height / 2 + shift.y + poses[i].y];
    const pose = { ...poses[i], x, y };
    press(image, printOf(finger, scales[i], 0), pose);
    if (joints) press(image, synthesizeJoint(16 * seed + finger), offset(pose, 0, JOINT_DROP), 0.85 * scales[i]);
    return [{ finger, box: { x: x - width / 2, y: y - height / 2, width, height } }];
  });
  return { image, fingers };
}
