/** The prints and backgrounds that the verdict is fitted to, in two halves that share no sensor and no font. */
import { join } from 'node:path';
import { readDataSets, type StoredSet } from '../../src/datasets/stored-sets.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { loadFrame, readFrame } from '../../src/kernels/frame.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { enhanceRidges } from '../../src/kernels/minutiae.ts';
import { BACKGROUND_KINDS, type BackgroundKind, synthesizeBackground } from '../../synth/backgrounds.ts';
import { createDice, type Dice } from '../../synth/dice.ts';
import { blurred, coarse, dry, noisy, synthesizePrint, wet } from '../../synth/index.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import { FONTS, type Font } from '../../synth/scenes/canvas.ts';
import type { Stock } from '../../synth/staging/scenes.ts';
import type { Specimen } from '../../synth/staging/specimen.ts';
import { readSet } from '../figures/captures.ts';
import { SHARED } from '../shared-data.ts';
import { cached } from './cache.ts';
import { specimenOf } from './outline.ts';

/** The shipped verdict is fitted to both. Its figures come from a fit to the first alone, tried on the second. */
export const HALVES = ['seen', 'unseen'] as const;
export type HalfName = (typeof HALVES)[number];

const FOLDS = { seen: ['1', '3', '5'], unseen: ['2', '4'] };
const SEEN_FONTS = 9;
/** Only the second half has these. */
export const UNSEEN_KINDS: readonly BackgroundKind[] = ['stamps', 'barcode', 'knit', 'marble', 'moire'];
/** The kinds that users meet most, or that are most like ridges, get this many times their share. */
const WEIGHTS: Partial<Record<BackgroundKind, number>> = {
  paragraphs: 4,
  form: 3,
  wood: 6,
  ripples: 2,
  contours: 3,
  twill: 3,
  rosette: 2,
  moire: 2,
  worms: 2,
  captions: 2,
  handwriting: 2,
  streaks: 2,
};
const SPARSE_KINDS: readonly BackgroundKind[] = ['form', 'captions', 'dirty'];
const BACKGROUNDS_OF_A_KIND = 28;
const BACKGROUND_SIDE = 400;
/** Prints that no benchmark set has: faulty ones, drawn ones, joints, and filtered ones as unwrapping gives. */
const MADE_PRINTS = 320;

export interface Captured extends Specimen {
  set: string;
  /** Its place among the set's images. */
  place: number;
}

export interface Background {
  kind: BackgroundKind;
  image: GreyImage;
}

export interface Half extends Stock {
  name: HalfName;
  sets: StoredSet[];
  captures: Captured[];
  made: Specimen[];
  /** Those of them that are clean synthetic prints. */
  drawn: Specimen[];
  backgrounds: Background[];
  /** A stock whose prints are all one sensor's. */
  oneSensor(dice: Dice): Stock;
}

export function fontsOf(half: HalfName): Font[] {
  return half === 'seen' ? FONTS.slice(0, SEEN_FONTS) : FONTS.slice(SEEN_FONTS);
}

export function drawBackgrounds(half: HalfName, purpose: string, each: number): Background[] {
  const fonts = fontsOf(half);
  const dice = createDice(0, `${half} ${purpose}`);
  const size = { width: BACKGROUND_SIDE, height: BACKGROUND_SIDE };
  return BACKGROUND_KINDS.flatMap((kind) => {
    const share = UNSEEN_KINDS.includes(kind) ? 2 * Number(half === 'unseen') : 1;
    return Array.from({ length: each * share * (WEIGHTS[kind] ?? 1) }, () => {
      return { kind, image: synthesizeBackground({ kind, seed: dice.between(0, 1), fonts, ...size }) };
    });
  });
}

function makePrints(kernels: Kernels, half: HalfName, captures: Captured[]): Specimen[] {
  const dice = createDice(0, `${half} prints`);
  return Array.from({ length: MADE_PRINTS }, (_, i) => {
    const [seed, { image, outline, light }] = [dice.between(0, 1), dice.pick(captures)];
    if (i % 8 === 0) return specimenOf(kernels, synthesizeJoint(seed));
    if (i % 8 === 1)
      return specimenOf(
        kernels,
        kernels.scoped(() => readFrame(enhanceRidges(loadFrame(kernels, image)))),
      );
    const source = i % 8 < 4 ? specimenOf(kernels, synthesizePrint({ seed })) : { image, outline, light };
    const fault = dice.pick([dry, dry, wet, wet, noisy, coarse, blurred]);
    return i % 8 === 2 ? source : { ...source, image: fault(source.image, dice.between(0.4, 1), seed) };
  });
}

export async function readHalf(kernels: Kernels, name: HalfName): Promise<Half> {
  const sets = readDataSets(join(SHARED, 'data')).filter(({ fold }) => FOLDS[name].includes(fold));
  const captures = await cached(`${name}-captures`, async () => {
    const all: Captured[] = [];
    for (const set of sets) {
      for (const [place, image] of (await readSet(set)).entries()) {
        const { data, width, height } = image;
        all.push({ ...specimenOf(kernels, { data, width, height }), set: set.name, place });
      }
    }
    return all;
  });
  const made = await cached(`${name}-made-prints`, () => makePrints(kernels, name, captures));
  const backgrounds = await cached(`${name}-backgrounds`, () => drawBackgrounds(name, 'mask', BACKGROUNDS_OF_A_KIND));
  const bySet = sets.map((set) => captures.filter((capture) => capture.set === set.name));
  const sparse = backgrounds.filter(({ kind }) => SPARSE_KINDS.includes(kind));
  const half: Half = {
    name,
    sets,
    captures,
    made,
    drawn: made.filter((_, i) => i % 8 === 2),
    backgrounds,
    // Each sensor has the same say, however many images it has.
    print: (dice) => dice.pick(dice.chance(0.2) ? made : dice.pick(bySet)),
    background: (dice) => dice.pick(backgrounds).image,
    sparseBackground: (dice) => dice.pick(sparse).image,
    oneSensor(dice) {
      const prints = dice.pick(bySet);
      return { ...half, print: (own) => own.pick(prints) };
    },
  };
  return half;
}
