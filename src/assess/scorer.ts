import { RidgescoreError } from '../error.ts';
import type { BlockMap, Extractor } from '../features/feature-set.ts';
import type { Minutia } from '../features/minutia.ts';
import { type ImageInput, imageOf } from '../image/image.ts';
import { fingersAt, type Positioned, positionOf } from '../image/positions.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { binary } from '../kernels/binaries/core.ts';
import { readFrame } from '../kernels/frame.ts';
import { instantiateKernels, type Kernels, type Wasm } from '../kernels/kernels.ts';
import { findMinutiae } from '../kernels/minutiae.ts';
import { bindModel, CORE_PARTS, type Model } from '../models/model.ts';
import type { ModelFile } from '../models/model-file.ts';
import defaultModel from '../models/shipped/default.json' with { type: 'json' };
import type { Assessment, Finger, FingerAssessment } from './assessment.ts';
import { SurveyedCapture } from './capture.ts';
import { type Fitted, SHIPPED } from './fitted.ts';
import { mapsOf } from './maps.ts';
import { contentsOf, judgeCutOut, worstOf } from './slap.ts';
import { isEmpty, judgeFinger, unscored, type Verdict } from './verdict.ts';

export interface ScorerOptions {
  /** A model from `ridgescore/models`. Node, Deno and Bun also take a shipped model's name or a model file's JSON. */
  model?: Model | ModelFile | string;
  /** The lowest score to accept, from 0 to 100. Each model has its own default. */
  minScore?: number;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

export interface AssessOptions extends Positioned {
  maps?: boolean;
}

export class Scorer {
  readonly model: Model;
  readonly minScore: number;
  readonly #kernels: Kernels;
  readonly #fitted: Fitted;

  constructor(kernels: Kernels, model: Model, minScore: number, fitted: Fitted = SHIPPED) {
    this.#fitted = fitted;
    this.#kernels = kernels;
    this.model = model;
    this.minScore = minScore;
  }

  /** Tells whether a capture will match, and what to do if not. A slap's result is its worst finger's. */
  assess(image: ImageInput & Positioned, options?: AssessOptions): Assessment {
    return this.#withCapture(image, (capture) => {
      const { model, minScore } = this;
      const stated = positionOf(image, options);
      const { fault, fingers } = contentsOf(capture, stated);
      const describe = (of: SurveyedCapture, { score, grade, accept, hints }: Verdict, maps?: boolean): Assessment => {
        const { name, version: modelVersion } = model.file;
        const { ppi, ppiSource } = of;
        const assessment: Assessment = { score, grade, accept, hints, model: name, modelVersion, ppi, ppiSource };
        if (maps) assessment.maps = mapsOf(of);
        return assessment;
      };
      const [finger] = fingersAt(stated.position);
      const verdict = fault ?? (fingers ? unscored() : judgeFinger(capture, model, minScore));
      const whole = describe(capture, verdict, options?.maps);
      if (!fingers) return finger ? { ...whole, finger } : whole;
      // What rules out the whole image rules out each finger, but for being several.
      const shared = fault?.hints[0] === 'multiple-fingers' ? undefined : fault;
      whole.fingers = fingers.map(({ image, ...name }): FingerAssessment => {
        if (!image)
          return { ...describe(capture, shared && !isEmpty(shared) ? shared : unscored('missing-finger')), ...name };
        const { box } = image;
        return this.#withCapture({ ...image, ppiSource: 'caller' }, (cut) => {
          const own = shared ?? judgeCutOut(cut, box, capture.rows, model, minScore);
          return { ...describe(cut, own, options?.maps), ppiSource: whole.ppiSource, ...name, box };
        });
      });
      const { score, grade, accept, hints } = fault ?? worstOf(whole.fingers);
      return { ...whole, score, grade, accept, hints };
    });
  }

  /** The values of a feature set, in the order of its `names`. The model's own set is the default. */
  features(image: ImageInput, extractor: Extractor = this.model.extractor): Float64Array {
    return this.#withCapture(image, (capture) => extractor.extract(capture));
  }

  /** The per-block values behind a feature set, by measure. Only `iso29794-4` has any. */
  featureMaps(image: ImageInput, extractor: Extractor = this.model.extractor): Record<string, BlockMap> {
    return this.#withCapture(image, (capture) => extractor.maps?.(capture, capture.ppi / WORKING_PPI) ?? {});
  }

  /** The ridge endings and bifurcations of a print, the best first, in the image's own pixels. */
  minutiae(image: ImageInput): Minutia[] {
    return this.#withCapture(image, (capture) => findMinutiae(capture.frame, capture.rows, capture.maskPlace));
  }

  /** Each finger of a slap from left to right, the whole of an image with one finger, or nothing. */
  split(image: ImageInput & Positioned, options?: Positioned): Finger[] {
    return this.#withCapture(image, (capture) => {
      const stated = positionOf(image, options);
      const { fault, fingers } = contentsOf(capture, stated);
      if (fault?.hints[0] === 'no-finger' || !(fingers || capture.holdsPrint)) return [];
      if (fingers) return fingers.flatMap(({ image, ...name }) => (image ? { ...image, ...name } : []));
      const { rows, ppi, ppiSource } = capture;
      return [{ ...readFrame(rows), ppi, ppiSource, box: { x: 0, y: 0, width: rows.width, height: rows.height } }];
    });
  }

  #withCapture<Result>(input: ImageInput, job: (capture: SurveyedCapture) => Result): Result {
    const image = imageOf(input);
    return this.#kernels.scoped(() => job(new SurveyedCapture(this.#kernels, image, this.#fitted)));
  }
}

/** This entry holds the default model's code alone. */
function coreModel(model: ScorerOptions['model'] = 'default'): Model {
  if (model === 'default') return bindModel(defaultModel, CORE_PARTS);
  const { predict, features, classifier } = Object(model);
  if (predict) return model as Model;
  if (typeof model === 'string' || (features && (features.set !== 'ridge' || classifier?.type !== 'linear'))) {
    throw new RidgescoreError(
      'invalid-model',
      `expected a loaded model, but got ${typeof model === 'string' ? `the name "${model}"` : 'a model file'}: ` +
        'pass it through loadModel from ridgescore/models',
    );
  }
  return bindModel(model, CORE_PARTS);
}

export async function createScorer({ model, minScore, wasm }: ScorerOptions = {}): Promise<Scorer> {
  if (minScore !== undefined && !(typeof minScore === 'number' && minScore >= 0 && minScore <= 100)) {
    throw new RidgescoreError('invalid-option', `expected a minScore from 0 to 100, but got ${String(minScore)}`);
  }
  const bound = coreModel(model);
  return new Scorer(await instantiateKernels(wasm ?? binary()), bound, minScore ?? bound.file.minScore);
}
