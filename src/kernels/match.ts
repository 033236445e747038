import {
  TALLY_BYTES,
  TALLY_CLOSENESS,
  TALLY_OVERLAP,
  TALLY_UNPAIRED,
  TALLY_WEIGHT,
  TEMPLATE_COUNT,
} from '../../assembly/match/layout.ts';
import type { Kernels } from './kernels.ts';
import type { Survey } from './survey.ts';

/** What the best alignment of two prints shows. */
export interface Tally {
  /** The paired minutiae, each counted by how close the two lie and how alike their surroundings are. */
  weight: number;
  /** The same, each counted from 0 to 1 by its closeness alone. */
  closeness: number;
  /** The minutiae with no partner, where the other print shows skin. */
  unpaired: number;
  /** The skin that both show clearly, in squares of 24 pixels. */
  overlap: number;
}

/** A surveyed frame's minutiae and ridge flow, as assembly/match/template.ts lays them out. Empty with no minutiae. */
export function describeFrame(survey: Survey): Uint8Array {
  const { kernels, pixels, width, height } = survey.frame;
  return kernels.scoped(() => {
    const { findMinutiae, makeTemplate, mark, maskField } = survey.exports;
    const mask = maskField(width, height, 0, 0);
    const first = findMinutiae(pixels, width, height, mask);
    const template = makeTemplate(pixels, width, height, mask, first, mark());
    return kernels.view(Uint8Array, template, mark() - template).slice();
  });
}

export function minutiaCount({ buffer, byteOffset, length }: Uint8Array): number {
  return length && new DataView(buffer, byteOffset).getInt32(TEMPLATE_COUNT, true);
}

/** Whether `a` is the one to lay over the other: that with fewer minutiae, or else with the lower bytes. */
function comesFirst(a: Uint8Array, b: Uint8Array): boolean {
  const order = minutiaCount(a) - minutiaCount(b) || a.length - b.length;
  if (order) return order < 0;
  const at = a.findIndex((byte, i) => byte !== b[i]);
  return a[at] < b[at];
}

/** The same in either order, and all zeros if nothing pairs up. */
export function align(kernels: Kernels, a: Uint8Array, b: Uint8Array): Tally {
  if (a.length === 0 || b.length === 0) return { weight: 0, closeness: 0, unpaired: 0, overlap: 0 };
  return kernels.scoped(() => {
    const [first, second] = comesFirst(a, b) ? [a, b] : [b, a];
    const at = kernels.exports.compareTemplates(kernels.copyIn(first), kernels.copyIn(second));
    const tally = kernels.view(Float32Array, at, TALLY_BYTES / 4);
    return {
      weight: tally[TALLY_WEIGHT / 4],
      closeness: tally[TALLY_CLOSENESS / 4],
      unpaired: tally[TALLY_UNPAIRED / 4],
      overlap: tally[TALLY_OVERLAP / 4],
    };
  });
}
