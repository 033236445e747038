/** Scenes as the mask's network sees them, with the right answer for each cell. */
import {
  HEAD_GHOST,
  HEAD_PAD,
  HEAD_PRINT,
  MASK_CHANNELS,
  MASK_HEADER_BYTES,
  MASK_HEADS,
} from '../../../assembly/layouts.ts';
import { decode } from '../../../src/decode/index.ts';
import { encodeWsq } from '../../../src/encode/index.ts';
import { MIN_SIDE } from '../../../src/encode/wsq/index.ts';
import type { GreyImage } from '../../../src/image/image.ts';
import { WORKING_PPI } from '../../../src/image/resolution.ts';
import type { Kernels } from '../../../src/kernels/kernels.ts';
import { resized } from '../../../src/kernels/raster.ts';
import { createDice, type Dice } from '../../../synth/dice.ts';
import * as scenes from '../../../synth/staging/scenes.ts';
import { Placed } from '../../../synth/staging/specimen.ts';
import { openCapture } from '../outline.ts';
import type { Half } from '../stock.ts';

export interface Example {
  /** The bytes of the cues' map. */
  cues: Uint8Array;
  /** As assembly/mask/learn.ts takes them. */
  labels: Int8Array;
  /** Where a ghost ends and the finger begins cannot always be seen, so such a scene is hard however long it is studied. */
  haunted: boolean;
}

/** Scenes of each kind in each half. */
const RECIPE: [(half: Half, dice: Dice) => scenes.Scene, number][] = [
  [scenes.restaged, 700],
  [(half, dice) => scenes.restaged({ ...half, print: () => dice.pick(half.made) }, dice), 400],
  [scenes.patch, 700],
  [
    (half, dice) =>
      scenes.patch({ ...half, print: () => dice.pick(dice.pick([half.made, half.drawn, half.drawn])) }, dice),
    1000,
  ],
  [scenes.onBackground, 1300],
  [scenes.inked, 600],
  [(half, dice) => scenes.haunted(half.oneSensor(dice), dice), 1200],
  [(half, dice) => scenes.greasy(half.oneSensor(dice), dice), 900],
  [scenes.sideBySide, 400],
  [scenes.withoutPrint, 3200],
];
/** This share is reduced to between 200 and 350 ppi first, and so comes enlarged. */
const REDUCED_SHARE = 0.12;
/** This share goes through WSQ, as does a second copy of each plain print. */
const COMPRESSED_SHARE = 0.25;
/** Pixels of bare platen around a print that the mask keeps, so that the print's faint rim is never cut. */
const RIM = 24;
/** Pixels either side of a border within which neither answer is asked for. */
const LEEWAY = 8;
/** What a wrong cell costs. Keeping a bare platen does little harm, and the lesser heads decide no verdict. */
const COST = { print: 12, clutter: 12, platen: 3, ghost: 16, lesser: 3 };

function answersAt({ fingers, ghost, cluttered }: scenes.Scene, x: number, y: number): number[] {
  const [off = Infinity, offOther = Infinity] = fingers.map((finger) => finger.offPrint(x, y)).sort((a, b) => a - b);
  const offGhost = ghost?.offPrint(x, y) ?? Infinity;
  const answers = [0, 0, 0, 0];
  if (off < 0) answers[HEAD_PRINT] = COST.print;
  else if (offGhost < 0) answers[HEAD_PRINT] = off > LEEWAY ? -COST.ghost : 0;
  else if (cluttered?.(x, y)) answers[HEAD_PRINT] = off > LEEWAY ? -COST.clutter : 0;
  else answers[HEAD_PRINT] = off < RIM ? COST.platen : off > RIM + LEEWAY ? -COST.platen : 0;
  answers[HEAD_GHOST] = offGhost < 0 && off > 0 ? 2 * COST.lesser : -COST.lesser;
  answers[HEAD_PAD] = offOther < 2 * LEEWAY ? -COST.print : off < 0 ? COST.lesser : -COST.lesser;
  return answers;
}

function exampleOf(kernels: Kernels, scene: scenes.Scene, scale: number): Example {
  const { width, height } = scene.image;
  const image =
    scale === 1 ? scene.image : resized(kernels, scene.image, Math.round(scale * width), Math.round(scale * height));
  return kernels.scoped(() => {
    const capture = openCapture(kernels, image, scale * WORKING_PPI);
    const map = capture.survey.read('cues');
    const [columns, rows] = kernels.view(Int32Array, map, 2);
    // A small sensor's few cells weigh more, or no small image would count.
    const boost = Math.min(4, Math.max(1, Math.round(200 / (columns * rows))));
    const labels = new Int8Array(MASK_HEADS * columns * rows);
    for (let cell = 0; cell < columns * rows; cell++) {
      const { x, y } = capture.locate(2 * (cell % columns) + 1, 2 * Math.floor(cell / columns) + 1);
      labels.set(
        answersAt(scene, x / scale, y / scale).map((answer) => boost * answer),
        MASK_HEADS * cell,
      );
    }
    return {
      cues: kernels.view(Uint8Array, map, MASK_HEADER_BYTES + 2 * MASK_CHANNELS * columns * rows).slice(),
      labels,
      haunted: scene.ghost !== undefined,
    };
  });
}

/** The scene as it comes out of a WSQ file, whose wavelets smooth a platen's noise into faint ripples. */
async function compressed(scene: scenes.Scene, dice: Dice): Promise<scenes.Scene> {
  if (Math.min(scene.image.width, scene.image.height) < MIN_SIDE) return scene;
  const file = await encodeWsq(
    { ...scene.image, ppi: WORKING_PPI },
    { bitRate: dice.pick([0.75, dice.between(0.5, 1.2)]) },
  );
  const { data, width, height } = (await decode(file))[0] as GreyImage;
  return { ...scene, image: { data, width, height } };
}

export async function maskExamples(kernels: Kernels, half: Half): Promise<Example[]> {
  const dice = createDice(0, `${half.name} mask`);
  const examples: Example[] = [];
  for (const specimen of [...half.captures, ...half.made]) {
    const scene = { image: specimen.image, fingers: [new Placed(specimen)] };
    examples.push(exampleOf(kernels, scene, 1), exampleOf(kernels, await compressed(scene, dice), 1));
  }
  for (const [stage, count] of RECIPE) {
    for (let i = 0; i < count; i++) {
      const scene = stage(half, dice);
      const scale = dice.chance(REDUCED_SHARE) ? dice.between(0.4, 0.7) : 1;
      examples.push(exampleOf(kernels, dice.chance(COMPRESSED_SHARE) ? await compressed(scene, dice) : scene, scale));
    }
  }
  return examples;
}
