/** The images that the checks are fitted to, by kind. Their seeds and backgrounds are not the mask's. */
import type { GreyImage, Image } from '../../../src/image/image.ts';
import { part, readFrame } from '../../../src/kernels/frame.ts';
import type { Kernels } from '../../../src/kernels/kernels.ts';
import { resized } from '../../../src/kernels/raster.ts';
import { createDice, type Dice } from '../../../synth/dice.ts';
import { BREAKAGE_KINDS, broken, rolledOver, stitched } from '../../../synth/faults/driver.ts';
import { blurred, coarse, dry, noisy, residue, synthesizePrint, wet } from '../../../synth/index.ts';
import { synthesizeJoint } from '../../../synth/joint.ts';
import { clamp, imageOf } from '../../../synth/plane.ts';
import { colouredPrint, fingerPhoto } from '../../../synth/staging/colour.ts';
import { withLook } from '../../../synth/staging/look.ts';
import * as scenes from '../../../synth/staging/scenes.ts';
import { cached } from '../cache.ts';
import { openCapture } from '../outline.ts';
import { drawBackgrounds, type Half } from '../stock.ts';

/** Prints that get each planted fault. One in eight is drawn, not captured. */
const FAULTY_PRINTS = 200;
const FAULTS = { dry, wet, blurred, coarse, noisy };
/** Backgrounds of each kind, and scenes made of each. */
const BACKGROUNDS = 12;
const SCENES_EACH = 2;
/** A patch counts as a print if a square of this many pixels around its middle lies on one. */
const LEAST_PATCH = 48;

export function scaled(kernels: Kernels, image: GreyImage, factor: number): GreyImage {
  const { data, width, height } = resized(
    kernels,
    image,
    Math.round(factor * image.width),
    Math.round(factor * image.height),
  );
  return { data, width, height };
}

/** What a sensor of about this size sees with the core in its middle. */
export function aroundCore(kernels: Kernels, image: GreyImage, across: number, down: number): GreyImage {
  return kernels.scoped(() => {
    const capture = openCapture(kernels, image);
    const core = capture.locate(capture.survey.read('coreX') + 0.5, capture.survey.read('coreY') + 0.5);
    const [width, height] = [Math.min(image.width, Math.round(across)), Math.min(image.height, Math.round(down))];
    const x = clamp(Math.round(core.x - width / 2), 0, image.width - width);
    const y = clamp(Math.round(core.y - height / 2), 0, image.height - height);
    return readFrame(part(capture.rows, { x, y, width, height }));
  });
}

export function printedPatch(stock: scenes.Stock, dice: Dice): GreyImage {
  const { image, fingers } = scenes.patch(stock, dice);
  return fingers[0].offPrint(image.width / 2, image.height / 2) < -LEAST_PATCH / 2 ? image : printedPatch(stock, dice);
}

function joint(dice: Dice): GreyImage {
  const seed = dice.between(0, 1);
  return withLook(dice.pick([dry, wet, noisy])(synthesizeJoint(seed), dice.between(0, 0.5), seed), dice);
}

/** One finger in twenty has an arch, which has no core. The benchmark sets hold too few to learn that from. */
function drawnArch(dice: Dice): GreyImage {
  const seed = dice.between(0, 1);
  const arch = synthesizePrint({
    seed,
    pattern: 'arch',
    impression: dice.pick([0, 1, 2]),
    period: dice.between(7.5, 10),
  });
  return withLook(dice.pick([dry, wet, noisy])(arch, dice.pick([0, dice.between(0, 0.5)]), seed), dice);
}

function brokenFrame(half: Half, dice: Dice): GreyImage {
  const kind = dice.pick([...BREAKAGE_KINDS, 'repeated', 'shuffled', 'shuffled', 'shuffled'] as const);
  const image = broken(half.print(dice).image, kind, dice.between(0, 1));
  // Noise or compression after the fault leaves seams, but no exact repeat.
  return kind !== 'stuck' && kind !== 'stuttered' && dice.chance(0.2) ? noisy(image, 0.02, 1) : image;
}

/** With rows, and perhaps columns, dropped or doubled, as drivers do to reach 500 ppi. */
function stretched(half: Half, dice: Dice): GreyImage {
  const { data, width, height } = half.print(dice).image;
  const down = dice.spread(0.75, 1.35);
  const across = dice.pick([1, down]);
  const size = { width: Math.floor(width * across), height: Math.floor(height * down) };
  return imageOf(size, (x, y) => data[Math.floor(y / down) * width + Math.floor(x / across)]);
}

function plantFaults(half: Half): Record<keyof typeof FAULTS | 'residue', GreyImage>[] {
  const dice = createDice(0, `${half.name} faults`);
  return Array.from({ length: FAULTY_PRINTS }, (_, seed) => {
    const set = dice.pick(half.sets).name;
    const [own, earlier] = [0, 1].map(() => dice.pick(half.captures.filter((capture) => capture.set === set)).image);
    const image = seed % 8 ? own : synthesizePrint({ seed: dice.between(0, 1) });
    const faulty = Object.entries(FAULTS).map(([name, fault]) => [name, fault(image, dice.between(0.55, 1), seed)]);
    return { ...Object.fromEntries(faulty), residue: residue(image, earlier, dice.between(0.5, 1), seed) };
  });
}

export async function makeCases(half: Half) {
  const many = (kind: string, count: number, make: (dice: Dice) => Image): Promise<Image[]> =>
    cached(`${half.name}-${kind}`, () => {
      const dice = createDice(0, `${half.name} ${kind}`);
      return Array.from({ length: count }, () => make(dice));
    });
  const clutter = await cached(`${half.name}-clutter`, () => {
    const dice = createDice(0, `${half.name} clutter`);
    return drawBackgrounds(half.name, 'checks', BACKGROUNDS).flatMap(({ image }) =>
      Array.from({ length: SCENES_EACH }, () => scenes.withoutPrint(half, dice, image).image),
    );
  });
  const made = { ...half, print: (dice: Dice) => dice.pick(dice.pick([half.made, half.drawn])) };
  return {
    clutter,
    faults: await cached(`${half.name}-faults`, () => plantFaults(half)),
    restaged: await many('restaged', 300, (dice) => scenes.restaged(half, dice).image),
    patches: await many('patches', 900, (dice) => printedPatch(dice.chance(0.3) ? made : half, dice)),
    cleanPatches: await many('clean-patches', 600, (dice) =>
      printedPatch({ ...half, print: (own) => own.pick(half.drawn) }, dice),
    ),
    amid: await many(
      'amid',
      300,
      (dice) => dice.pick([scenes.inked, scenes.inked, scenes.onBackground])(half, dice).image,
    ),
    several: await many('several', 150, (dice) => scenes.sideBySide(half, dice, dice.pick([2, 2, 3, 4])).image),
    arches: await many('arches', 100, (dice) => drawnArch(dice)),
    joints: await many('joints', 100, joint),
    broken: await many('broken', 700, (dice) => brokenFrame(half, dice)),
    rolledOver: await many('rolled-over', 150, (dice) => rolledOver(half.print(dice).image, dice.between(0, 1))),
    stretched: await many('stretched', 200, (dice) => stretched(half, dice)),
    stitched: await many('stitched', 300, (dice) => stitched(half.print(dice).image, dice.between(0, 1))),
    photos: await many('photos', 320, (dice) => fingerPhoto(half, dice)),
    coloured: await many('coloured', 400, (dice) => colouredPrint(half, dice)),
  };
}
