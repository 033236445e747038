/** Kinds of input that the field sends, each with a way to make a case and to tell whether its verdict is right. */
import type { GreyImage, Image, Scorer } from '../../src/index.ts';
import type { BackgroundKind } from '../../synth/backgrounds.ts';
import { synthesizeBackground } from '../../synth/backgrounds.ts';
import type { Dice } from '../../synth/dice.ts';
import { broken, rolledOver } from '../../synth/faults/driver.ts';
import { dry, NOT_PRINT_KINDS, rescaled } from '../../synth/index.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import type { Size } from '../../synth/plane.ts';
import { colouredPrint, fingerPhoto } from '../../synth/staging/colour.ts';
import { exposed } from '../../synth/staging/look.ts';
import { backdrop, flat, type Stock, sideBySide } from '../../synth/staging/scenes.ts';
import { extentOf, Placed, type Specimen } from '../../synth/staging/specimen.ts';
import { printedPatch } from '../verdict/checks/cases.ts';
import { fontsOf, UNSEEN_KINDS } from '../verdict/stock.ts';

/** `stock` gives prints that are accepted with room to spare. */
export type FieldCase = (scorer: Scorer, stock: Stock, dice: Dice) => boolean;

function background(kinds: readonly BackgroundKind[], size: Size, dice: Dice): GreyImage {
  return synthesizeBackground({ kind: dice.pick(kinds), seed: dice.between(0, 1), fonts: fontsOf('unseen'), ...size });
}

function none(kinds: readonly BackgroundKind[]): FieldCase {
  return (scorer, _, dice) =>
    scorer.assess(background(kinds, { width: 360, height: 420 }, dice)).hints[0] === 'no-finger';
}

/** One accepted finger, within `points` of the print by itself. */
function like(points: number, change: (specimen: Specimen, dice: Dice) => Image): FieldCase {
  return (scorer, stock, dice) => {
    const specimen = stock.print(dice);
    const image = change(specimen, dice);
    const { accept, score } = scorer.assess(image);
    return (
      accept && Math.abs(score - scorer.assess(specimen.image).score) <= points && scorer.split(image).length === 1
    );
  };
}

function lyingOn(kinds: readonly BackgroundKind[]): FieldCase {
  return like(5, (specimen, dice) => {
    const size = { width: specimen.image.width + 300, height: specimen.image.height + 300 };
    const sheet = backdrop(background(kinds, size, dice), size, dice);
    const { x, y } = extentOf(specimen);
    new Placed(specimen, { x: x + Math.round(dice.between(50, 250)), y: y + Math.round(dice.between(50, 250)) }).paste(
      sheet,
    );
    return exposed(sheet, dice);
  });
}

function rejected(make: (stock: Stock, dice: Dice) => Image, hint?: string): FieldCase {
  return (scorer, stock, dice) => {
    const { accept, hints } = scorer.assess(make(stock, dice));
    return !accept && (!hint || hints.some((given) => given === hint));
  };
}

function ghostAlone(stock: Stock, dice: Dice): GreyImage {
  const specimen = stock.print(dice);
  const [sheet, depth] = [flat(specimen.image, dice.between(200, 250)), dice.between(0.04, 0.16)];
  new Placed(specimen).press(sheet, () => depth);
  return exposed(sheet, dice, dice.between(0, 2));
}

export const FIELD_CASES: Record<string, FieldCase> = {
  'No print: text, forms, handwriting, screens': none([
    'paragraphs',
    'captions',
    'form',
    'handwriting',
    'screenshot',
    'rules',
  ]),
  'No print: wood, cloth, leather': none(['wood', 'wood', 'twill', 'canvas', 'streaks', 'leather']),
  'No print: contours, rosettes, mazes': none([
    'contours',
    'rosette',
    'securityPrint',
    'worms',
    'labyrinth',
    'ripples',
  ]),
  'No print: platens, noise, plain patterns': none(NOT_PRINT_KINDS),
  'No print: kinds left out of the fit': none(UNSEEN_KINDS),
  'A print amid text or on a form': lyingOn(['paragraphs', 'captions', 'form', 'handwriting', 'stamps']),
  'A print on wood or cloth': lyingOn(['wood', 'wood', 'twill', 'canvas', 'knit', 'marble']),
  'Untagged, 200 to 300 ppi': like(10, ({ image }, dice) => rescaled(image, dice.pick([0.4, 0.5, 0.6]))),
  'A true tag of 300': like(5, ({ image }) => ({ ...rescaled(image, 0.6), doubtfulPpi: 300 })),
  'A false tag of 300': like(0, ({ image }) => ({ ...image, doubtfulPpi: 300 })),
  "A record's false 1000 or 2400 ppi": like(0, ({ image }, dice) => ({
    ...image,
    ppi: dice.pick([1000, 2400]),
    ppiSource: 'record',
  })),
  'Untagged, 125 to 150 ppi': rejected(
    (stock, dice) => rescaled(stock.print(dice).image, dice.between(0.25, 0.3)),
    'low-resolution',
  ),
  "A child's ridges at a tagged 500 ppi": (scorer, stock, dice) => {
    const child = rescaled(stock.print(dice).image, dice.between(0.6, 0.75));
    const { ppi, score } = scorer.assess({ ...child, ppi: 500, ppiSource: 'tag' });
    return ppi === 500 && score > 0;
  },
  'Repeated rows': rejected((stock, dice) =>
    broken(stock.print(dice).image, dice.pick(['repeated', 'repeated', 'stuck']), dice.between(0, 1)),
  ),
  'Shuffled rows': rejected((stock, dice) => broken(stock.print(dice).image, 'shuffled', dice.between(0, 1))),
  'Torn rows': rejected((stock, dice) => broken(stock.print(dice).image, 'torn', dice.between(0, 1))),
  'A frame that has rolled over': rejected((stock, dice) => rolledOver(stock.print(dice).image, dice.between(0, 1))),
  'A ghost alone': rejected(ghostAlone),
  'A lower joint': rejected((_, dice) => dry(synthesizeJoint(dice.between(0, 1)), dice.between(0, 0.4), 1)),
  'A photograph of a finger': rejected(fingerPhoto, 'photograph'),
  'A print in colour': (scorer, stock, dice) => scorer.assess(colouredPrint(stock, dice)).accept,
  'A small patch of ridges': (scorer, stock, dice) =>
    !scorer.assess(printedPatch(stock, dice)).hints.includes('no-finger'),
  'Two fingers, touching or apart': rejected((stock, dice) => ({ ...sideBySide(stock, dice, 2).image, ppi: 500 })),
};
