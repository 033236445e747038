/** Prints of kinds that no benchmark set has. */
import { loadFrame, readFrame } from '../../src/kernels/frame.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { enhanceRidges } from '../../src/kernels/minutiae.ts';
import type { Dice } from '../../synth/dice.ts';
import { smudged } from '../../synth/faults/skin.ts';
import { blurred, coarse, dry, lowContrast, noisy, partial, synthesizePrint, wet } from '../../synth/index.ts';
import { synthesizeJoint } from '../../synth/joint.ts';
import type { Specimen } from '../../synth/staging/specimen.ts';
import { specimenOf } from './outline.ts';

export interface MadePrints {
  /** Clean synthetic prints, which are as regular as the best real ones and the nearest to a pattern. */
  drawn: Specimen[];
  /** Those and real ones with a fault, joints, and filtered prints as unwrapping gives. */
  others: Specimen[];
}

const FAULTS = [dry, dry, wet, wet, smudged, noisy, coarse, blurred];

export function makePrints(kernels: Kernels, captures: readonly Specimen[], dice: Dice): MadePrints {
  const times = (count: number, make: (seed: number) => Specimen): Specimen[] =>
    Array.from({ length: count }, () => make(dice.between(0, 1)));
  const drawn = times(80, (seed) => specimenOf(kernels, synthesizePrint({ seed })));
  const spoilt = (fault: typeof dry, least: number, most: number, seed: number): Specimen => {
    const { image, outline, light } = dice.pick(dice.pick([drawn, captures]));
    return { image: fault(image, dice.between(least, most), seed), outline, light };
  };
  const filtered = (): Specimen => {
    const { image } = dice.pick(captures);
    return specimenOf(
      kernels,
      kernels.scoped(() => readFrame(enhanceRidges(loadFrame(kernels, image)))),
    );
  };
  const others = [
    ...times(240, (seed) => spoilt(dice.pick(FAULTS), 0.4, 1, seed)),
    ...times(90, (seed) => spoilt(lowContrast, 0.3, 1.1, seed)),
    ...times(60, (seed) => specimenOf(kernels, spoilt(partial, 0.5, 1, seed).image)),
    ...times(40, (seed) => specimenOf(kernels, synthesizeJoint(seed))),
    ...times(40, filtered),
  ];
  return { drawn, others };
}
