/** One simulated finger's touch, through live capture. */
import { createLiveCapture, type Image, type LiveCapture, type LiveStatus, type Scorer } from '../../src/index.ts';
import { type Scored, score, scorerOf } from './scoring.ts';
import { simulateFinger, TOUCH_MS } from './simulated-finger.ts';

export interface LiveFrame extends Scored, Pick<LiveStatus, 'state' | 'hint'> {
  /** The frame that live capture keeps. Present when this frame changed it. */
  best?: Scored;
}

let touch: { scorer: Scorer; capture: LiveCapture; frameAt: (timeMs: number) => Image };

/** Puts a new finger over the scanner, and tells how long its touch lasts. */
export async function startTouch(seed: number, model: string): Promise<number> {
  const scorer = await scorerOf(model);
  touch = { scorer, capture: createLiveCapture(scorer, { settleMs: 900 }), frameAt: simulateFinger(seed) };
  return TOUCH_MS;
}

export async function frame(timeMs: number): Promise<LiveFrame> {
  const image = touch.frameAt(timeMs);
  const { state, hint, assessment, best } = touch.capture.push(image, timeMs);
  const scored = await score(touch.scorer, image, 1);
  return { ...scored, state, hint, best: best?.assessment === assessment ? scored : undefined };
}
