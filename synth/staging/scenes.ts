/** Prints composed into scenes, with the truth about where they lie. */
import type { GreyImage } from '../../src/image/image.ts';
import type { Dice } from '../dice.ts';
import { residue } from '../faults/platen.ts';
import { fractalNoise } from '../noise.ts';
import { type Field, mix, planeOf, type Size, sample, smoothstep } from '../plane.ts';
import { exposed, withLook } from './look.ts';
import { extentOf, Placed, type Placement, type Sheet, type Specimen } from './specimen.ts';

export interface Scene {
  image: GreyImage;
  fingers: Placed[];
  /** An earlier print, where it shows beside the finger. */
  ghost?: Pick<Placed, 'offPrint'>;
  /** Whether something other than a bare platen lies at a place. */
  cluttered?: (x: number, y: number) => boolean;
}

/** What scenes are made of. */
export interface Stock {
  print(dice: Dice): Specimen;
  background(dice: Dice): GreyImage;
  /** One that is mostly bare paper, so that a print can be pressed on top of it. */
  sparseBackground(dice: Dice): GreyImage;
}

export function flat(size: Size, grey: number): Sheet {
  const [width, height] = [Math.round(size.width), Math.round(size.height)];
  return { data: new Float32Array(width * height).fill(grey), width, height };
}

/** A background at some scale, mirrored as often as it takes to fill `size`. */
export function backdrop(image: GreyImage, size: Size, dice: Dice): Sheet {
  const sheet = flat(size, 0);
  const step = dice.pick([1, 1, dice.spread(0.4, 1.3)]);
  const folded = (count: number, side: number): Float32Array => {
    const start = Math.floor(dice.between(0, Math.max(0, side - step * count)));
    return Float32Array.from(
      { length: count },
      (_, i) => side - 1 - Math.abs(((start + step * i) % (2 * side - 2)) - side + 1),
    );
  };
  const [us, vs] = [folded(sheet.width, image.width), folded(sheet.height, image.height)];
  for (let y = 0, index = 0; y < sheet.height; y++) {
    for (let x = 0; x < sheet.width; x++) sheet.data[index++] = sample(image, us[x], vs[y]);
  }
  return sheet;
}

function around({ width, height }: Size, dice: Dice, most: number): Size {
  return { width: width + dice.between(0, most), height: height + dice.between(0, most) };
}

function somewhere({ width, height }: Size, dice: Dice, reach: number): Placement {
  return {
    x: width / 2 + dice.within(reach * width),
    y: height / 2 + dice.within(reach * height),
    turn: dice.pick([0, 0, dice.within(0.5), dice.within(Math.PI)]),
    // From a small child's ridges to the widest.
    scale: dice.pick([1, 1, dice.spread(0.6, 1.4)]),
  };
}

/** The grey between a specimen's ridges and its valleys. */
function middleGrey(specimen: Specimen): number {
  const { x, y } = extentOf(specimen);
  let total = 0;
  for (let i = 0; i < 400; i++) total += sample(specimen.image, x + 7 * (i % 20) - 70, y + 0.35 * i - 70);
  return total / 400;
}

/** As another sensor would see it: turned, scaled, partly off the platen, or in a surround of any grey. */
export function restaged(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const sheet = flat(
    around(specimen.image, dice, 80),
    dice.pick([specimen.light, specimen.light, 0, dice.between(0, 255)]),
  );
  const finger = new Placed(specimen, somewhere(sheet, dice, dice.pick([0.05, 0.45])));
  finger.paste(sheet);
  return { image: withLook(sheet, dice, middleGrey(specimen)), fingers: [finger] };
}

/** What a small sensor or a narrow swipe sees of it. */
export function patch(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const swipe = dice.chance(0.3);
  const size = swipe
    ? { width: dice.between(80, 180), height: dice.between(220, 400) }
    : { width: dice.spread(56, 220), height: dice.spread(64, 260) };
  const sheet = flat(size, specimen.light);
  const { width, height } = extentOf(specimen);
  const [x, y] = [
    sheet.width / 2 + dice.within(0.4 * width),
    sheet.height / 2 + dice.within((swipe ? 0.15 : 0.35) * height),
  ];
  const finger = new Placed(specimen, { ...somewhere(sheet, dice, 0), x, y });
  finger.paste(sheet);
  return { image: withLook(sheet, dice, middleGrey(specimen)), fingers: [finger] };
}

/** Its whole image, lying on a background. */
export function onBackground(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const sheet = backdrop(stock.background(dice), around(specimen.image, dice, 320), dice);
  const finger = new Placed(specimen, somewhere(sheet, dice, 0.2));
  finger.paste(sheet);
  const image = dice.chance(0.5) ? exposed(sheet, dice) : withLook(sheet, dice);
  return { image, fingers: [finger], cluttered: (x, y) => finger.offCard(x, y) > 0 };
}

/** Inked over a form's lines and words, or in a clearing of any background. */
export function inked(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const across = dice.chance(0.5);
  const background = across ? stock.sparseBackground(dice) : stock.background(dice);
  const sheet = backdrop(background, around(extentOf(specimen), dice, 380), dice);
  const finger = new Placed(specimen, somewhere(sheet, dice, 0.2));
  const clearing = across ? dice.pick([-Infinity, dice.between(-70, 0)]) : dice.between(-8, 50);
  if (clearing > -Infinity) {
    const [paper, left] = [dice.between(200, 255), dice.pick([0, dice.between(0, 0.25)])];
    sheet.data = planeOf(sheet, (x, y, index) => {
      return mix(paper, sheet.data[index], finger.offPrint(x, y) < clearing ? left : 1);
    }).data as Float32Array;
  }
  finger.press(sheet);
  return { image: withLook(sheet, dice), fingers: [finger], cluttered: (x, y) => finger.offPrint(x, y) > clearing - 8 };
}

/** With the patchy grease of an earlier print beside and under it. */
export function haunted(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const sheet = flat(specimen.image, 0);
  const finger = new Placed(specimen);
  finger.paste(sheet);
  const { x, y, width } = extentOf(specimen);
  const bearing = Math.atan2(sheet.height / 2 - y, sheet.width / 2 - x) + dice.within(1.5);
  const reach = width * dice.between(0.2, 0.6);
  const place = { x: x + reach * Math.cos(bearing), y: y + reach * Math.sin(bearing), turn: dice.within(0.6) };
  const ghost = new Placed(stock.print(dice), place);
  const [grease, under] = [fractalNoise(dice, 45, 2), dice.between(0.3, 0.9)];
  const depth = (dice.between(0.2, 0.7) * darkness(specimen)) / darkness(ghost.specimen);
  const film: Field = (u, v) => depth * smoothstep(-1.4, 0.5, grease(u, v)) * (finger.offPrint(u, v) < 0 ? under : 1);
  ghost.press(sheet, film);
  return { image: dice.chance(0.6) ? exposed(sheet, dice) : withLook(sheet, dice), fingers: [finger], ghost };
}

/** The same with the fault `residue`, whose ghost has ridges of even depth and lies wherever it darkened the image. */
export function greasy(stock: Stock, dice: Dice): Scene {
  const specimen = stock.print(dice);
  const image = residue(specimen.image, stock.print(dice).image, dice.between(0.4, 1), dice.between(0, 1));
  const film = planeOf(image, (_x, _y, index) => specimen.image.data[index] - image.data[index]);
  const visible = 0.04 * darkness(specimen) * specimen.light;
  const offPrint: Field = (x, y) => {
    let total = 0;
    for (let i = 0; i < 64; i++) total += sample(film, x + 2 * (i % 8) - 7, y + 2 * (i >> 3) - 7);
    return visible - total / 64;
  };
  return {
    image: dice.chance(0.7) ? image : withLook(image, dice),
    fingers: [new Placed(specimen)],
    ghost: { offPrint },
  };
}

/** How dark a specimen's print is on the whole, from 0 to 1. */
function darkness(specimen: Specimen): number {
  return Math.max(0.08, 1 - middleGrey(specimen) / specimen.light);
}

/** Two or three fingers side by side, apart or touching, each with its own pressure. */
export function sideBySide(stock: Stock, dice: Dice, count: number = dice.pick([2, 2, 3])): Scene {
  const specimens = Array.from({ length: count }, () => stock.print(dice));
  const height = Math.max(...specimens.map((specimen) => extentOf(specimen).height)) + 100;
  let right = dice.between(0, 40);
  const fingers = specimens.map((specimen, i) => {
    const { width } = extentOf(specimen);
    right += width + (i > 0 ? dice.between(-25, 30) : 0);
    return new Placed(specimen, { x: right - width / 2, y: height / 2 + dice.within(50), turn: dice.within(0.15) });
  });
  const size = { width: right + dice.between(0, 40), height };
  const cluttered = dice.chance(0.25);
  const sheet = cluttered ? backdrop(stock.sparseBackground(dice), size, dice) : flat(size, dice.between(200, 255));
  for (const finger of fingers) {
    const pressure = dice.pick([1, dice.between(0.5, 1)]);
    finger.press(sheet, () => pressure);
  }
  return { image: withLook(sheet, dice), fingers, cluttered: () => cluttered };
}

/** A background by itself, or a patch of it in the shape of a print or of a card. */
export function withoutPrint(stock: Stock, dice: Dice, background: GreyImage = stock.background(dice)): Scene {
  const small = dice.chance(0.12);
  const [least, most] = small ? [64, 200] : [240, 520];
  const sheet = backdrop(background, { width: dice.between(least, most), height: dice.between(least, most) }, dice);
  if (!small && dice.chance(0.3)) {
    const [paper, power, soft] = [dice.between(180, 255), dice.pick([1, 1, 4]), dice.pick([0.02, 0.3])];
    const [a, b] = [sheet.width * dice.between(0.25, 0.5), sheet.height * dice.between(0.25, 0.5)];
    sheet.data = planeOf(sheet, (x, y, index) => {
      const reach = (((x - sheet.width / 2) / a) ** 2) ** power + (((y - sheet.height / 2) / b) ** 2) ** power;
      return mix(paper, sheet.data[index], smoothstep(1, 1 - soft, reach));
    }).data as Float32Array;
  }
  const image = dice.chance(0.3) ? exposed(sheet, dice) : withLook(sheet, dice, 135);
  return { image, fingers: [], cluttered: () => true };
}
