import { SurveyedCapture } from '../assess/capture.ts';
import { RidgescoreError } from '../error.ts';
import { type ImageInput, imageOf } from '../image/image.ts';
import type { Kernels, Wasm } from '../kernels/kernels.ts';
import { loadKernels } from '../kernels/load.ts';
import { align } from '../kernels/match.ts';
import { MATCH_THRESHOLD, matchScore } from './match-score.ts';
import { Template, templateOf } from './template.ts';

export interface MatcherOptions {
  /** The lowest score that is a `match`. The default allows 1 false match in 10,000. */
  threshold?: number;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

export interface Comparison {
  /** From 0 up, and higher for more alike. */
  score: number;
  match: boolean;
}

/** Checks captures against each other. It is no login system: it cannot tell a living finger from a copy. */
export class Matcher {
  readonly threshold: number;
  readonly #kernels: Kernels;

  constructor(kernels: Kernels, threshold: number = MATCH_THRESHOLD) {
    this.#kernels = kernels;
    this.threshold = threshold;
  }

  /** What `compare` needs of one finger's image. An image with no print gives a template with no minutiae. */
  template(input: ImageInput): Template {
    const image = imageOf(input);
    return this.#kernels.scoped(() => templateOf(new SurveyedCapture(this.#kernels, image)));
  }

  /** Whether two templates show the same finger, at any rotation. Their order makes no difference. */
  compare(a: Template, b: Template): Comparison {
    const score = matchScore(align(this.#kernels, Template.bytesOf(a), Template.bytesOf(b)));
    return { score, match: score >= this.threshold };
  }
}

export async function createMatcher({ threshold, wasm }: MatcherOptions = {}): Promise<Matcher> {
  if (threshold !== undefined && !(typeof threshold === 'number' && threshold > 0)) {
    throw new RidgescoreError('invalid-option', `expected a threshold above 0, but got ${String(threshold)}`);
  }
  return new Matcher(await loadKernels(wasm), threshold);
}
