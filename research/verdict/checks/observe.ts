/** The evidence of every case, as one mask sees it. */
import { SurveyedCapture } from '../../../src/assess/capture.ts';
import type { Evidence } from '../../../src/assess/checks.ts';
import { colourEvidence } from '../../../src/assess/evidence.ts';
import type { Fitted } from '../../../src/assess/fitted.ts';
import { LEAST_PAD } from '../../../src/assess/view.ts';
import type { Image } from '../../../src/image/image.ts';
import { WORKING_PPI } from '../../../src/image/resolution.ts';
import type { Kernels } from '../../../src/kernels/kernels.ts';
import { createDice } from '../../../synth/dice.ts';
import { cutCopy } from '../../../synth/faults/placing.ts';
import { inverted, synthesizePrint } from '../../../synth/index.ts';
import { cached } from '../cache.ts';
import { leaning } from '../mask/shape.ts';
import type { Half } from '../stock.ts';
import { aroundCore, makeCases, scaled } from './cases.ts';
import { judgeCuts } from './cuts.ts';
import { moistureOf } from './moisture.ts';

/** The range of periods, in pixels, that prints are scaled to. */
const [FINEST, WIDEST] = [3.5, 24];
const RESCALED_PRINTS = 900;
const DRAWN_PRINTS = 40;
const WINDOWS = 200;
/** In log odds. */
const LENIENCE = 3;

export type Observations = Awaited<ReturnType<typeof observe>>;

export async function observe(kernels: Kernels, half: Half, fitted: Fitted) {
  /** Nothing where the mask leaves the checks nothing to decide. */
  const see = (image: Image, labels: Evidence = {}, ppi: number = WORKING_PPI, mask = fitted.mask): Evidence[] =>
    kernels.scoped(() => {
      const capture = new SurveyedCapture(kernels, { ...image, ppi }, { ...fitted, mask });
      if (capture.evidence.padArea < LEAST_PAD) return [];
      const { tints } = capture.rows;
      return [
        {
          ...capture.measures,
          ...capture.evidence,
          ...capture.rowEvidence,
          ...(tints && colourEvidence(capture, tints)),
          ...labels,
        },
      ];
    });
  const seeAll = (images: readonly Image[]): Evidence[] => images.flatMap((image) => see(image));
  const { clutter, faults, ...others } = await makeCases(half);
  const moisture = moistureOf(half);
  const sweeps = half.sets.filter(({ about }) => about.sensor === 'thermal').map(({ name }) => name);
  const dice = createDice(0, `${half.name} scales`);
  const planted = (fault: keyof (typeof faults)[number]): Evidence[] => seeAll(faults.map((images) => images[fault]));
  return {
    captures: half.captures.flatMap(({ image, set }, i) => {
      const setSize = half.captures.filter((other) => other.set === set).length;
      return see(image, { moisture: moisture[i], sweep: Number(sweeps.includes(set)), setSize });
    }),
    inverted: seeAll(half.captures.filter((_, i) => i % 8 === 0).map(({ image }) => inverted(image))),
    drawn: seeAll(
      Array.from({ length: DRAWN_PRINTS }, (_, i) => synthesizePrint({ seed: dice.between(0, 1), impression: i })),
    ),
    made: seeAll(half.made.map(({ image }) => image)),
    // The search for a resolution looks at what is no print at other scales too.
    clutter: clutter.flatMap((image, i) => [
      ...see(image),
      ...see(image, {}, [250, 1000, 250, 140][i % (image.width < 300 ? 4 : 3)]),
    ]),
    // Few get past the mask, so the check also learns from what a more lenient one would let through.
    lookAlikes: clutter.flatMap((image) => see(image, {}, WORKING_PPI, leaning(fitted.mask, LENIENCE))),
    rescaled: Array.from({ length: RESCALED_PRINTS }, () => half.print(dice).image).flatMap((image) => {
      const truePeriod = dice.spread(FINEST, WIDEST);
      return see(image).flatMap(({ period }) =>
        period < WIDEST ? see(scaled(kernels, image, truePeriod / period), { truePeriod }) : [],
      );
    }),
    cuts: (await cached(`${half.name}-cuts`, () => judgeCuts(half))).flatMap((cut) => {
      return see(cutCopy(half.captures[cut.capture], cut), { missed: cut.missed });
    }),
    windows: Array.from({ length: WINDOWS }, () => dice.pick(half.captures).image).flatMap((image) => {
      return see(aroundCore(kernels, image, dice.between(170, 260), dice.between(200, 300)));
    }),
    dry: planted('dry'),
    wet: planted('wet'),
    blurred: planted('blurred'),
    coarse: planted('coarse'),
    noisy: planted('noisy'),
    residue: planted('residue'),
    ...(Object.fromEntries(Object.entries(others).map(([kind, images]) => [kind, seeAll(images)])) as Record<
      keyof typeof others,
      Evidence[]
    >),
  };
}
