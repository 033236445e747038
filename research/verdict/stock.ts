/** The prints and backgrounds that the verdict is fitted to, in two halves that share no sensor and no font. */
import { join } from 'node:path';
import { readDataSets, type StoredSet } from '../../src/datasets/stored-sets.ts';
import type { GreyImage } from '../../src/image/image.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { BACKGROUND_KINDS, type BackgroundKind, synthesizeBackground } from '../../synth/backgrounds.ts';
import { createDice, type Dice } from '../../synth/dice.ts';
import { FONTS, type Font } from '../../synth/scenes/canvas.ts';
import type { Stock } from '../../synth/staging/scenes.ts';
import type { Specimen } from '../../synth/staging/specimen.ts';
import { readSet } from '../figures/captures.ts';
import { SHARED } from '../shared-data.ts';
import { cached } from './cache.ts';
import { makePrints } from './made-prints.ts';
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
/** The share of a scene's prints that are made, not captured. */
const MADE_SHARE = 0.25;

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
  const { drawn, others } = await cached(`${name}-made-prints`, () =>
    makePrints(kernels, captures, createDice(0, `${name} prints`)),
  );
  const made = [...drawn, ...others];
  const backgrounds = await cached(`${name}-backgrounds`, () => drawBackgrounds(name, 'mask', BACKGROUNDS_OF_A_KIND));
  const bySet = sets.map((set) => captures.filter((capture) => capture.set === set.name));
  const sparse = backgrounds.filter(({ kind }) => SPARSE_KINDS.includes(kind));
  const half: Half = {
    name,
    sets,
    captures,
    made,
    drawn,
    backgrounds,
    // Each sensor has the same say, however many images it has.
    print: (dice) => dice.pick(dice.chance(MADE_SHARE) ? made : dice.pick(bySet)),
    background: (dice) => dice.pick(backgrounds).image,
    sparseBackground: (dice) => dice.pick(sparse).image,
    oneSensor(dice) {
      const prints = dice.pick(bySet);
      return { ...half, print: (own) => own.pick(prints) };
    },
  };
  return half;
}
