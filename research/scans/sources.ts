// The shared prints that are wrapped on simulated fingers.
import { imageFiles, withImage } from '../../src/datasets/set-images.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { numberColumn } from '../../src/datasets/table.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { cropFrame, loadFrame, readFrame } from '../../src/kernels/frame.ts';
import { findRegion } from '../../src/kernels/labati.ts';
import { loadKernels } from '../../src/kernels/load.ts';

/** A touchless scan has none of a platen's faults, so only prints of NFIQ 1 level 1 or 2 stand for a finger's skin. */
const WORST_LEVEL = 2;
/** Grey levels. The print is cut to the blocks that deviate by more, which puts its middle on the pad's. */
const PRINT_DEVIATION = 10;

export interface Source {
  set: StoredSet;
  /** Distinct across sets. */
  name: string;
  /** The finger's number, and the print's, across all the sets. */
  finger: number;
  number: number;
  /** The whole print, and the part of it that is wrapped. */
  read(): Promise<{ whole: GreyImage; skin: GreyImage }>;
}

export async function goodPrints(sets: readonly StoredSet[]): Promise<Source[]> {
  const kernels = await loadKernels();
  const skinOf = (whole: GreyImage): GreyImage =>
    kernels.scoped(() => {
      const frame = loadFrame(kernels, whole);
      return readFrame(cropFrame(frame, findRegion(frame, PRINT_DEVIATION).box));
    });
  const all = sets.flatMap((set) => {
    const levels = set.labels ? numberColumn(set.labels, 'nfiq1') : [];
    return imageFiles([set]).map((file, i) => ({ set, file, level: levels[i], ...set.images[i] }));
  });
  const fingers = [...new Set(all.map(({ set, finger }) => `${set.name}/${finger}`))];
  return all
    .filter(({ level }) => level <= WORST_LEVEL)
    .map(({ set, file, name, finger }, number) => ({
      set,
      name: `${set.name}-${name}`,
      finger: fingers.indexOf(`${set.name}/${finger}`),
      number,
      read: () => withImage(file, {}, (whole) => ({ whole, skin: skinOf(whole) })),
    }));
}
