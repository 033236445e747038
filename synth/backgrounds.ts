/** Every kind of image without a print that the mask is fitted to. It draws with real fonts, so it needs Node. */
import type { GreyImage } from '../src/image/image.ts';
import { createDice } from './dice.ts';
import { NOT_PRINT_KINDS, type NotPrintKind, synthesizeNotPrint } from './not-prints.ts';
import { imageOf, type Size } from './plane.ts';
import { drawn, FONTS, type Font } from './scenes/canvas.ts';
import * as documents from './scenes/documents.ts';
import * as lineFields from './scenes/line-fields.ts';
import { canvas, knit, leather, marble, streaks, twill, wood } from './scenes/materials.ts';

const DOCUMENTS = { ...documents };
const FIELDS = { ...lineFields, canvas, knit, leather, marble, streaks, twill, wood };

export type BackgroundKind = keyof typeof DOCUMENTS | keyof typeof FIELDS | NotPrintKind;
export const BACKGROUND_KINDS = [...Object.keys({ ...DOCUMENTS, ...FIELDS }), ...NOT_PRINT_KINDS] as BackgroundKind[];

export interface BackgroundOptions extends Size {
  kind: BackgroundKind;
  seed: number;
  /** With at least one for handwriting. */
  fonts?: readonly Font[];
}

export function synthesizeBackground({ kind, seed, fonts = FONTS, width, height }: BackgroundOptions): GreyImage {
  const [dice, size] = [createDice(seed, kind), { width, height }];
  if (kind in DOCUMENTS) return imageOf(size, drawn(dice, size, fonts, DOCUMENTS[kind as keyof typeof DOCUMENTS]));
  if (kind in FIELDS) return imageOf(size, FIELDS[kind as keyof typeof FIELDS](dice, size));
  return synthesizeNotPrint({ kind: kind as NotPrintKind, seed, ...size });
}
