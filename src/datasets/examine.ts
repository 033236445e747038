/** One pass over the images of data sets that takes all that is wanted of each, since decoding is a large part of the work. */
import { createScorer, type Scorer } from '../assess/scorer.ts';
import type { DecodedImage, DecodeOptions } from '../decode/index.ts';
import { createMatcher } from '../enrol/matcher.ts';
import { Template } from '../enrol/template.ts';
import { type ErrorCode, RidgescoreError } from '../error.ts';
import type { Extractor } from '../features/feature-set.ts';
import { featureSet, loadModel } from '../models/catalogue.ts';
import type { ModelFile } from '../models/model-file.ts';
import defaultModel from '../models/shipped/default.json' with { type: 'json' };
import { decoding, type ImageFile, type ReadOptions, withImage } from './set-images.ts';
import { runHere, type Task } from './task.ts';

/** What is wanted of one image. */
export interface Request extends ImageFile {
  /** The models to score it with, as places in `Tools.models`. */
  readonly models?: readonly number[];
  readonly template?: boolean;
}

export interface Tools {
  readonly models?: readonly ModelFile[];
  /** The catalogue's feature sets to take from every image. */
  readonly features?: readonly ModelFile['features'][];
}

export interface Finding {
  readonly scores: number[];
  readonly features: Float64Array[];
  /** The template's bytes, in memory that threads share. */
  readonly template?: Uint8Array;
}

/** An error loses its class between threads. */
type Answer = Finding | { code: ErrorCode; message: string };

/** A scorer that is bound to no weights, so that the default model can be refitted after a change to its own features. */
export function featureScorer(extractor: Extractor): Promise<Scorer> {
  return createScorer({ model: { file: defaultModel, extractor, predict: () => ({ output: 0 }) } });
}

function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

export const EXAMINING: Task<Tools & { decode: DecodeOptions }, Request, Answer> = {
  name: 'examine',
  async start({ models = [], features = [], decode }) {
    const extractors = features.map(({ set, parameters }) => featureSet(set, parameters));
    const scorers = await Promise.all(models.map((file) => createScorer({ model: loadModel(file) })));
    const [measurer, matcher] = await Promise.all([featureScorer(extractors[0]), createMatcher()]);
    const find = (request: Request, image: DecodedImage): Finding => ({
      scores: request.models?.map((model) => scorers[model].assess(image).score) ?? [],
      features: extractors.map((extractor) => measurer.features(image, extractor)),
      template: request.template ? shared(Template.bytesOf(matcher.template(image))) : undefined,
    });
    return async (requests) => {
      const answers: Answer[] = [];
      for (const request of requests) {
        const finding = withImage(request, decode, (image) => find(request, image));
        answers.push(await finding.catch(({ code, message }: RidgescoreError) => ({ code, message })));
      }
      return answers;
    };
  },
};

/** What each request asks for. It stops at the first image that cannot be read. */
export async function examine(requests: readonly Request[], tools: Tools, options: ReadOptions): Promise<Finding[]> {
  const { onProgress, run = runHere } = options;
  const findings: Finding[] = [];
  if (requests.length === 0) return findings;
  for await (const answer of run(EXAMINING, { ...tools, decode: decoding(options) }, requests)) {
    if ('code' in answer) throw new RidgescoreError(answer.code, answer.message);
    findings.push(answer);
    await onProgress?.(findings.length, requests.length, 'images');
  }
  return findings;
}
