// One capture through the paper's whole system: a cloud, an unwrapped print, and a quality score.
import { createScorer } from '../../src/assess/scorer.ts';
import { bozorth3, mindtct } from '../../src/datasets/nbis.ts';
import { RidgescoreError } from '../../src/error.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { quantiles } from '../../src/math/statistics.ts';
import { labati2012 } from '../../src/models/index.ts';
import { type Cloud, reconstruct, unwrap } from '../../src/unwrap/index.ts';

export interface Outcome {
  /** The median distance from the true surface, in mm. */
  distance: number;
  /** Bozorth3's score against the print that the finger carries. */
  match: number;
  /** `labati2012`'s score, and whether it calls the print sufficient. */
  score: number;
  accept: boolean;
  /** The unwrapped print's minutiae. */
  template: string;
}

const scorer = await createScorer({ model: labati2012 });

/** There is none where the capture is refused. */
export async function outcomeOf(
  capture: Parameters<typeof reconstruct>,
  print: GreyImage,
  distances: (cloud: Cloud) => number[],
): Promise<Outcome | undefined> {
  try {
    const cloud = await reconstruct(...capture);
    const image = await unwrap(cloud);
    const template = await mindtct(image);
    const [match] = await bozorth3([await mindtct(print), template], [{ a: 0, b: 1 }]);
    const { score, accept } = scorer.assess(image);
    return { distance: quantiles(distances(cloud), 0.5)[0], match, score, accept, template };
  } catch (error) {
    if (!(error instanceof RidgescoreError && /^invalid-(capture|calibration|cloud)$/.test(error.code))) throw error;
    console.error(`Refused: ${error.message}`);
    return undefined;
  }
}
