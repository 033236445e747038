import { SurveyedCapture } from '../../src/assess/capture.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { isCentral, type Print } from '../../src/enrol/attempt.ts';
import { type Likeness, likenessOf } from '../../src/enrol/likeness.ts';
import { templateOf } from '../../src/enrol/template.ts';
import type { GreyImage } from '../../src/image/image.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { createDice } from '../../synth/dice.ts';
import { cutCopy, drawCut } from '../../synth/faults/placing.ts';
import type { HeldOut } from '../figures/held-out.ts';

/** A capture as an enrolment would hold it. */
export interface Judged extends Pick<Print, 'verdict' | 'central' | 'image' | 'template'> {
  /** Among the set's images. */
  place: number;
}

export interface JudgedSet {
  set: StoredSet;
  prints: Judged[];
  likeness(a: Judged, b: Judged): Likeness;
  /** The capture slid partly off the sensor, in several ways. */
  cutCopies(capture: Judged): Judged[];
}

/** About 1 in 10 is still graded `good`. */
const CUT_COPIES = 12;

/** The set at `index` of a half. */
export function judgeSet(kernels: Kernels, { half, scorers, fitted }: HeldOut, index: number): JudgedSet {
  const set = half.sets[index];
  const captures = half.captures.filter((capture) => capture.set === set.name);
  const judge = (image: GreyImage, place: number): Judged => {
    const { ppi, ppiSource, ...verdict } = scorers[index].assess(image);
    return kernels.scoped(() => {
      const capture = new SurveyedCapture(kernels, image, fitted);
      const [central, template] = [isCentral(capture), templateOf(capture)];
      return { place, verdict, central, template, image: { ...image, ppi, ppiSource } };
    });
  };
  const known = new WeakMap<Judged, WeakMap<Judged, Likeness>>();
  const dice = createDice(0, `${set.name} off the sensor`);
  return {
    set,
    prints: captures.map(({ image }, place) => judge(image, place)),
    likeness: (a, b) => known.getOrInsert(a, new WeakMap()).getOrInsertComputed(b, () => likenessOf(kernels, a, b)),
    cutCopies: ({ place }) =>
      Array.from({ length: CUT_COPIES }, () => judge(cutCopy(captures[place], drawCut(captures[place], dice)), place)),
  };
}
