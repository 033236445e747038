/** Slaps composed from benchmark prints of one sensor, with the truth about each finger. */
import type { GreyImage } from '../../src/image/image.ts';
import { fingersAt } from '../../src/image/positions.ts';
import { createDice, type Dice } from '../../synth/dice.ts';
import { FINGER_SIZES, kindOf, offset, type Pose, poseHand, press } from '../../synth/hand.ts';
import { dry, wet } from '../../synth/index.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import { blur, imageOf, type Size, smoothstep } from '../../synth/plane.ts';
import { exposed } from '../../synth/staging/look.ts';
import { flat } from '../../synth/staging/scenes.ts';
import { extentOf, Placed, type Specimen } from '../../synth/staging/specimen.ts';
import { cached } from '../verdict/cache.ts';
import type { Half } from '../verdict/stock.ts';

export interface LaidFinger extends Pose {
  finger: number;
  state: 'sound' | 'spoiled' | 'absent';
  /** The upright print by itself. */
  alone: GreyImage;
}

export interface ComposedSlap {
  image: GreyImage;
  position: number;
  fingers: LaidFinger[];
  degrees: number;
  touching: boolean;
  joints: boolean;
}

const MAX_DEGREES = 30;
/** The shares of slaps with each. */
const SHARES = { touching: 0.35, joints: 0.5, spoiled: 0.25, absent: 0.2 };
/** A plain finger is at most 15 by 21 mm. A larger print is trimmed to that. */
const MAX_PRINT = { width: 310, height: 420 };
const FIRST_SEEDS = { unseen: 0, seen: 10_000 };
const JOINTS = 6;
/** Of a drawn joint's image, with as much around it as a print's has. */
const JOINT_WIDTH = 380;
const RIM = 16;

let joints: GreyImage[] | undefined;

/** A specimen's print on white, within a finger's rounded outline. */
function trimmed(specimen: Specimen, scale: number): GreyImage {
  const extent = extentOf(specimen);
  const [width, height] = (['width', 'height'] as const).map((side) => scale * Math.min(extent[side], MAX_PRINT[side]));
  const sheet = flat({ width: width + 2 * RIM, height: height + 2 * RIM }, 255);
  const [x, y] = [sheet.width / 2, sheet.height / 2];
  const reach = (u: number, v: number): number =>
    Math.abs((2 * (u - x)) / width) ** 3 + Math.abs((2 * (v - y)) / height) ** 3;
  new Placed(specimen, { x, y }).press(sheet, (u, v) => smoothstep(1.1, 0.9, reach(u, v)));
  return imageOf({ width: sheet.width, height: sheet.height }, (_x, _y, index) => sheet.data[index]);
}

/** Smeared until no ridge is left, flooded, or so dry that only specks print. */
function spoil(print: GreyImage, dice: Dice): GreyImage {
  const fault = dice.pick([wet, dry, undefined]);
  if (fault) return fault(fault(print, 1, 1), 0.6, 2);
  const smear = blur(print, dice.between(3.5, 6));
  return imageOf(print, (_x, _y, index) => smear.data[index]);
}

function sizeOf({ width, height }: Size): Size {
  return { width: width - 2 * RIM, height: height - 2 * RIM };
}

/** `prints` are one sensor's. */
export function composeSlap(prints: Specimen[], seed: number): ComposedSlap {
  joints ??= Array.from({ length: JOINTS }, (_, i) => synthesizeJoint(i));
  const dice = createDice(seed, 'composed slap');
  const position = dice.pick([13, 13, 14, 14, 15]);
  const asked = fingersAt(position);
  const [touching, jointed] = [dice.chance(SHARES.touching), dice.chance(SHARES.joints)];
  const [spoiled, absent] = [SHARES.spoiled, SHARES.absent].map((share) => dice.chance(share) && dice.pick(asked));
  const degrees = dice.within(MAX_DEGREES);
  const alone = asked.map((finger) => trimmed(dice.pick(prints), Math.min(1, FINGER_SIZES[kindOf(finger)])));
  const landing = { turn: (degrees * Math.PI) / 180, gap: touching ? dice.between(-20, 5) : dice.between(15, 110) };
  const poses = poseHand(asked, alone.map(sizeOf), dice, landing);
  const reach = (side: 'x' | 'y'): number => Math.max(...poses.map((pose) => Math.abs(pose[side]))) + 260;
  const [width, height] = [Math.max(1600, 2 * Math.ceil(reach('x'))), 1500];
  const platen = { data: new Uint8Array(width * height).fill(dice.between(225, 255)), width, height };
  const [x, y] = [width / 2 + dice.within(width / 2 - reach('x')), reach('y') + dice.between(0, 200)];
  const fingers = asked.map((finger, i): LaidFinger => {
    const pose = { ...poses[i], x: x + poses[i].x, y: y + poses[i].y };
    const state = finger === absent ? 'absent' : finger === spoiled ? 'spoiled' : 'sound';
    const print = state === 'spoiled' ? spoil(alone[i], dice) : alone[i];
    if (state !== 'absent') press(platen, print, pose);
    if (jointed && dice.chance(state === 'absent' ? 0.3 : 0.8)) {
      const below = offset(pose, 0, alone[i].height / 2 + dice.between(0.4, 0.7) * alone[i].width);
      press(platen, dice.pick(joints as GreyImage[]), below, alone[i].width / JOINT_WIDTH);
    }
    return { ...pose, finger, state, alone: { ...print, ppi: 500 } };
  });
  const image = { ...exposed(platen, dice, dice.pick([0, 2])), ppi: 500 };
  return { image, position, fingers, degrees, touching, joints: jointed };
}

/** The sensors take turns. */
export async function* composeSlaps({ name, captures }: Half, count: number): AsyncGenerator<ComposedSlap> {
  const sensors = [...Map.groupBy(captures, ({ set }) => set).values()];
  for (let i = 0; i < count; i++) {
    yield cached(`${name}-slap-${i}`, () => composeSlap(sensors[i % sensors.length], FIRST_SEEDS[name] + i));
  }
}
