import { RidgescoreError } from '../error.ts';
import type { BlockMap, Extractor } from '../features/feature-set.ts';
import type { Minutia } from '../features/minutia.ts';
import { type ImageInput, imageOf } from '../image/image.ts';
import { WORKING_PPI } from '../image/resolution.ts';
import { binary } from '../kernels/binaries/core.ts';
import { part, readFrame } from '../kernels/frame.ts';
import { instantiateKernels, type Kernels, type Wasm } from '../kernels/kernels.ts';
import { findMinutiae } from '../kernels/minutiae.ts';
import { bindModel, CORE_PARTS, type Model } from '../models/model.ts';
import type { ModelFile } from '../models/model-file.ts';
import defaultModel from '../models/shipped/default.json' with { type: 'json' };
import type { Assessment, Finger } from './assessment.ts';
import { SurveyedCapture } from './capture.ts';
import { findFingertips } from './fingertips.ts';
import { type Fitted, SHIPPED } from './fitted.ts';
import { mapsOf } from './maps.ts';
import { judgeFinger, refusal, unscored, type Verdict } from './verdict.ts';

export interface ScorerOptions {
  /** A model from `ridgescore/models`. Node, Deno and Bun also take a shipped model's name or a model file's JSON. */
  model?: Model | ModelFile | string;
  /** The lowest score to accept, from 0 to 100. Each model has its own default. */
  minScore?: number;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

/** The position codes of ANSI/NIST-ITL and ISO/IEC 19794-4 for four fingers of either hand, and for both thumbs. */
const SLAP_POSITIONS = [13, 14, 15];
/** In cells: 15 cm², a quarter more than a large rolled thumb. */
const MAX_FINGER_AREA = 9000;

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

  /** Tells whether a capture will match, and what to do if not. */
  assess(image: ImageInput & { position?: number }, options?: { maps?: boolean }): Assessment {
    return this.#withCapture(image, (capture) => {
      const { score, grade, accept, hints } = refusal(capture) ?? this.#judge(capture, image.position);
      const { name: model, version: modelVersion } = this.model.file;
      const { ppi, ppiSource } = capture;
      const assessment: Assessment = { score, grade, accept, hints, model, modelVersion, ppi, ppiSource };
      if (options?.maps) assessment.maps = mapsOf(capture);
      return assessment;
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
  split(image: ImageInput): Finger[] {
    return this.#withCapture(image, (capture) => {
      if (!capture.holdsPrint) return [];
      const { rows, ppi, ppiSource } = capture;
      const tips = findFingertips(capture);
      const boxes = tips.length > 0 ? tips : [{ x: 0, y: 0, width: rows.width, height: rows.height }];
      return boxes.map((box) => ({ ...readFrame(part(rows, box)), ppi, ppiSource, box }));
    });
  }

  #judge(capture: SurveyedCapture, position = 0): Verdict {
    const several = SLAP_POSITIONS.includes(position) || capture.measures.area > MAX_FINGER_AREA;
    if (several || findFingertips(capture).length > 0) return unscored('multiple-fingers');
    return judgeFinger(capture, this.model, this.minScore);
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
