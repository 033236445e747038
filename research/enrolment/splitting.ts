/** Images with no position: those of several fingers must be split, and those of one must not. */
import type { Scorer } from '../../src/assess/scorer.ts';
import { percent, whole } from '../../src/display/figures.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { loadKernels } from '../../src/kernels/load.ts';
import { CELL } from '../../src/kernels/survey.ts';
import { mean } from '../../src/math/statistics.ts';
import { createDice, type Dice } from '../../synth/dice.ts';
import { offset } from '../../synth/hand.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import { smoothNoise } from '../../synth/noise.ts';
import { smoothstep } from '../../synth/plane.ts';
import { exposed } from '../../synth/staging/look.ts';
import * as scenes from '../../synth/staging/scenes.ts';
import { extentOf, Placed, type Point } from '../../synth/staging/specimen.ts';
import { cached } from '../verdict/cache.ts';
import { specimenOf } from '../verdict/outline.ts';
import type { Half } from '../verdict/stock.ts';
import { isAround } from './naming.ts';

export interface Staged {
  image: GreyImage;
  /** Of each finger, from left to right. */
  middles: Point[];
}

/** A rolled print is stood in for by the widest of this many captures, upright or on its side, and enlarged. */
const LARGE_AMONG = 6;
const SEEDS = { seen: 77, unseen: 0 };
/** The fit takes this many times the figures' cases, since few of them are hard. */
const FIT_MULTIPLE = 6;

const kernels = await loadKernels();

/** A fingertip above its lower joint, from pressed together to 3 mm apart, upright or turned by up to 30 degrees. */
function withJoint(half: Half, dice: Dice): scenes.Scene {
  const [tip, joint] = [dice.pick(half.captures), specimenOf(kernels, synthesizeJoint(dice.between(0, 1)))];
  const [own, lower] = [extentOf(tip), extentOf(joint)];
  const scale = Math.min(1.2, own.width / lower.width);
  const drop = (own.height + scale * lower.height) / 2 + dice.between(-20, 60);
  const turn = dice.pick([0, dice.within(Math.PI / 6)]);
  const size = { width: own.width + drop * Math.abs(turn) + 120, height: drop + own.height + 80 };
  const sheet = scenes.flat(size, dice.between(220, 255));
  const middle = { x: size.width / 2, y: size.height / 2, turn };
  const finger = new Placed(tip, offset(middle, 0, -drop / 2));
  finger.press(sheet);
  new Placed(joint, { ...offset(middle, dice.within(20), drop / 2), scale }).press(sheet);
  return { image: exposed(sheet, dice), fingers: [finger] };
}

/** Rolled prints are twice as large as plain ones, and unevenly inked. The edge of the next may reach into their box. */
function rolled(half: Half, dice: Dice): scenes.Scene {
  const lying = dice.chance(0.4);
  const [across, along] = lying ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const [specimen] = Array.from({ length: LARGE_AMONG }, () => dice.pick(half.captures)).sort(
    (a, b) => extentOf(b)[across] - extentOf(a)[across],
  );
  const scale = dice.between(1.15, 1.45);
  const [width, height] = [extentOf(specimen)[across] * scale, extentOf(specimen)[along] * scale];
  const edge = dice.chance(0.3) ? dice.between(60, 180) : 0;
  const size = { width: width + edge + dice.between(0, 120), height: height + dice.between(60, 200) };
  const sheet = dice.chance(0.5) ? scenes.backdrop(half.sparseBackground(dice), size, dice) : scenes.flat(size, 245);
  const place = {
    x: (size.width - edge) / 2,
    y: size.height / 2,
    turn: dice.within(0.2) + (lying ? Math.PI / 2 : 0),
    scale,
  };
  const finger = new Placed(specimen, place);
  const pressure = smoothNoise(dice, 90);
  finger.press(sheet, (x, y) => smoothstep(-2.2, 0, pressure(x, y)));
  if (edge)
    new Placed(specimen, {
      ...place,
      x: size.width - edge + (scale * extentOf(specimen).width) / 2,
      turn: dice.within(0.1),
    }).press(sheet);
  return { image: exposed(sheet, dice), fingers: [finger] };
}

/** Benchmark captures alone, since the made prints include lower joints. */
function captured(half: Half): Half {
  return { ...half, print: (dice) => dice.pick(half.captures) };
}

/** Each with its count of cases for the figures. */
export const SCENES: Record<string, [(half: Half, dice: Dice) => scenes.Scene, number]> = {
  'Two fingers of one sensor': [(half, dice) => scenes.sideBySide(half.oneSensor(dice), dice, 2), 200],
  'Two or three of any sensors, faulty ones too': [(half, dice) => scenes.sideBySide(half, dice), 200],
  'One finger and its lower joint': [withJoint, 100],
  'One finger as large as a rolled one': [rolled, 200],
  'One finger inked on a form': [(half, dice) => scenes.inked(captured(half), dice), 75],
  'One finger on a background': [(half, dice) => scenes.onBackground(captured(half), dice), 75],
  'One finger beside a ghost': [(half, dice) => scenes.haunted(half.oneSensor(dice), dice), 75],
};

function middleOf(finger: Placed, { width, height }: GreyImage): Point {
  const inside: Point[] = [];
  for (let y = 0; y < height; y += CELL) {
    for (let x = 0; x < width; x += CELL) if (finger.offPrint(x, y) < 0) inside.push({ x, y });
  }
  return { x: mean(inside.map(({ x }) => x)), y: mean(inside.map(({ y }) => y)) };
}

export function stage(half: Half, name: string): Promise<Staged[]> {
  const [[make, count], dice] = [SCENES[name], createDice(SEEDS[half.name], name)];
  return cached(`${half.name}-${name.replaceAll(/\W+/g, '-')}`, () =>
    Array.from({ length: half.name === 'seen' ? FIT_MULTIPLE * count : count }, () => {
      const { image, fingers } = make(half, dice);
      return { image: { ...image, ppi: 500 }, middles: fingers.map((finger) => middleOf(finger, image)) };
    }),
  );
}

/** Right is a cut-out around each of several fingers, or none for one. */
export function splittingRow(scorer: Scorer, name: string, cases: Staged[]): string[] {
  const judged = cases.map(({ image, middles }) => {
    const { accept, hints, fingers = [] } = scorer.assess(image);
    if (middles.length < 2) return { right: fingers.length === 0 && !hints.includes('multiple-fingers'), passed: NaN };
    const right =
      fingers.length === middles.length && fingers.every(({ box }, i) => isAround(box, middles[i], middles));
    return { right, passed: Number(accept) };
  });
  const shares = [judged.map(({ right }) => Number(right)), judged.map(({ passed }) => passed)].map(mean);
  return [name, whole(cases.length), ...shares.map((share) => percent(share))];
}
