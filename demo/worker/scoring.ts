/** From a file to what the page shows of each image in it. */
import type { FingerAssessment } from '../../src/assess/assessment.ts';
import type { Verdict } from '../../src/assess/verdict.ts';
import { type DecodeOptions, decodeEach } from '../../src/decode/index.ts';
import { type ImageReport, reportImage } from '../../src/handler/report.ts';
import type { Positioned } from '../../src/image/positions.ts';
import { createScorer, type Image, type Scorer } from '../../src/index.ts';
import { loadModel } from '../../src/models/index.ts';

/** An image to draw. The bitmap of a large one has fewer pixels than its `width` and `height`. */
export interface Picture {
  bitmap: ImageBitmap;
  width: number;
  height: number;
}

/** What the page shows of an assessment, or of an enrolment's verdict on an attempt. */
export interface Report extends Omit<ImageReport, 'fingers'> {
  fingers?: (Verdict & Pick<FingerAssessment, 'finger' | 'box'>)[];
  /** The finger that it matches, and should not. */
  sameAs?: number;
}

export interface Scored {
  picture: Picture;
  report: Report;
  minScore: number;
  ms: number;
  error?: undefined;
}

export interface Unread {
  error: string;
  position?: number;
}

export type Outcome = Scored | Unread;

/** What the user says of a file, which it may not say itself. */
export type Given = Pick<DecodeOptions, 'ppi' | 'raw'> & Pick<Positioned, 'position'>;

/** A browser's clock is coarser than one assessment, so a round repeats it for this long. */
const ROUND_MS = 4;
/** The quickest round counts, since the first ones also wait for the browser's optimising compiler. */
const ROUNDS = 4;
/** In pixels: twice the stage's width, for dense screens. A whole card at 1000 ppi would take 200 MB. */
const MAX_PICTURE_SIDE = 1200;

const scorers: Record<string, Promise<Scorer>> = {};

export function scorerOf(model: string): Promise<Scorer> {
  scorers[model] ??= createScorer({ model: loadModel(model) });
  return scorers[model];
}

export async function pictureOf({ data, width, height }: Image): Promise<Picture> {
  const pixels = new ImageData(width, height);
  const words = new Uint32Array(pixels.data.buffer);
  for (let i = 0; i < words.length; i++) words[i] = 0xff000000 | (data[i] * 0x010101);
  const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(width, height));
  const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.ceil(side * scale));
  const bitmap = await createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: 'high' });
  return { bitmap, width, height };
}

function msToAssess(scorer: Scorer, image: Image): number {
  const start = performance.now();
  let runs = 0;
  for (; runs === 0 || performance.now() - start < ROUND_MS; runs++) reportImage(scorer, image);
  return (performance.now() - start) / runs;
}

export async function score(scorer: Scorer, image: Image & Positioned, rounds: number = ROUNDS): Promise<Scored> {
  const report = reportImage(scorer, image, { maps: true });
  const ms = Math.min(...Array.from({ length: rounds }, () => msToAssess(scorer, image)));
  return { report, ms, minScore: scorer.minScore, picture: await pictureOf(image) };
}

/** One outcome for each image in a file, or in its base64. `onImage` hears how many are done. */
export async function assess(
  file: ArrayBuffer | string,
  model: string,
  given: Given,
  onImage: (done: number) => void,
): Promise<Outcome[]> {
  const scorer = await scorerOf(model);
  const outcomes: Outcome[] = [];
  try {
    for await (const entry of decodeEach(file, given)) {
      const position = given.position ?? entry.position;
      outcomes.push(
        entry.error ? { error: entry.error.message, position } : await score(scorer, { ...entry, position }),
      );
      onImage(outcomes.length);
    }
  } catch (error) {
    outcomes.push({ error: (error as Error).message });
  }
  return outcomes;
}
