import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Dice } from '../dice.ts';
import type { Field, Size } from '../plane.ts';

/** Open fonts from Fontsource, each with the script and the weights that it is drawn in. */
const FACES = {
  tinos: ['latin', 400, 700],
  cousine: ['latin', 400, 700],
  arimo: ['latin', 400, 700],
  oswald: ['latin', 400, 700],
  'special-elite': ['latin', 400],
  caveat: ['latin', 400, 700],
  'great-vibes': ['latin', 400],
  unifrakturcook: ['latin', 700],
  amiri: ['arabic', 400, 700],
  'libre-baskerville': ['latin', 400, 700],
  'homemade-apple': ['latin', 400],
  hind: ['devanagari', 400, 700],
  'archivo-black': ['latin', 400],
  'pt-serif': ['cyrillic', 400, 700],
  quicksand: ['latin', 400, 700],
} as const;

export type Font = keyof typeof FACES;
export const FONTS = Object.keys(FACES) as Font[];
export const HANDWRITING: readonly Font[] = ['caveat', 'great-vibes', 'homemade-apple'];

const LETTERS = {
  latin: 'eeeettaaooiinnsshhrrdllcumwfgypbvk',
  cyrillic: 'ооееааииннттсрвлкмдпуяыгзбчшж',
  arabic: 'ااالللممييوونهربتكعدسفقحجشص',
  devanagari: 'ककरररननतसमहलपयदवबगजचाािीेो',
};
const DIGITS = '0123456789';

const { resolve } = createRequire(import.meta.url);
for (const [font, [script, ...weights]] of Object.entries(FACES)) {
  for (const weight of weights) {
    const file = resolve(`@fontsource/${font}/files/${font}-${script}-${weight}-normal.woff2`);
    GlobalFonts.registerFromPath(file, `${font}-${weight}`);
  }
}

/** A canvas that reaches past the image on every side, so that it can be turned. Its origin is at the top left. */
export interface Page {
  readonly pen: SKRSContext2D;
  readonly side: number;
  readonly dice: Dice;
  /** Takes up one of `among`, or of the page's fonts, at a size in pixels. Gives a source of made-up words in it. */
  typeface(size: number, among?: readonly Font[]): (words: number) => string;
}

export function grey(level: number): string {
  return `rgb(${level | 0} ${level | 0} ${level | 0})`;
}

/** The greys of whatever `draw` puts on paper, which is mostly upright. */
export function drawn(dice: Dice, { width, height }: Size, fonts: readonly Font[], draw: (page: Page) => void): Field {
  const pen = createCanvas(width, height).getContext('2d');
  const side = Math.ceil(Math.hypot(width, height));
  pen.fillStyle = grey(dice.pick([255, dice.between(190, 255)]));
  pen.fillRect(0, 0, width, height);
  pen.translate(width / 2, height / 2);
  pen.rotate(dice.pick([0, 0, 0, dice.within(0.05), dice.within(Math.PI), Math.PI / 2]));
  pen.translate(-side / 2, -side / 2);
  pen.fillStyle = pen.strokeStyle = grey(dice.pick([0, dice.between(0, 120)]));
  const typeface: Page['typeface'] = (size, among = fonts) => {
    const font = dice.pick(among.filter((one) => fonts.includes(one)));
    const [script, ...weights] = FACES[font];
    pen.font = `${size}px ${font}-${dice.pick(weights)}`;
    const letters = [...(script === 'latin' && dice.chance(0.1) ? DIGITS : LETTERS[script])];
    const capitals = dice.chance(0.35);
    const word = (): string => Array.from({ length: dice.between(2, 10) }, () => dice.pick(letters)).join('');
    return (words) => Array.from({ length: words }, () => (capitals ? word().toUpperCase() : word())).join(' ');
  };
  draw({ pen, side, dice, typeface });
  const { data } = pen.getImageData(0, 0, width, height);
  return (x, y) => data[4 * (y * width + x) + 1];
}
