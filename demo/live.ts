/** Plays a simulated finger through live capture, and ends on the frame that was kept. */
import type { Remote } from 'comlink';
import { HINT_TEXT } from '../src/index.ts';
import { byId, setText } from './dom.ts';
import { drawPicture } from './drawing.ts';
import { chosenModel } from './models.ts';
import { show } from './result.ts';
import type { Wording } from './wording.ts';
import type { Scored } from './worker/scoring.ts';
import type { LiveFrame } from './worker/touch.ts';
import type { Api } from './worker.ts';

const FRAME_MS = 50;
const THUMBNAIL = { width: 64, height: 78 };

let seed = 0;

function wordingOf({ state, hint }: LiveFrame): Wording {
  const advice = [hint ? { text: HINT_TEXT[hint], code: hint } : { text: 'Hold still.', code: state }];
  if (state === 'waiting') return { verdict: 'Waiting', tone: '', advice };
  if (state === 'capturing') return { verdict: 'Capturing', tone: 'medium', advice };
  if (state === 'timed-out') return { verdict: 'Timed out', tone: 'bad', advice };
  return { verdict: 'Captured', tone: 'good', advice: [{ text: 'Thank you. Lift your finger.', code: state }] };
}

function showTimeline(minScore: number, points: [x: number, y: number][]): void {
  byId('trace').setAttribute('points', points.join(' '));
  byId('area').setAttribute('points', `0,100 ${points.join(' ')} ${points.at(-1)?.[0]},100`);
  for (const end of ['y1', 'y2']) byId('threshold').setAttribute(end, String(100 - minScore));
}

function showBest(best?: Scored): void {
  if (best) drawPicture(byId('best'), best.picture, THUMBNAIL.width, THUMBNAIL.height);
  else byId<HTMLCanvasElement>('best').width = 0;
  setText('best-score', best ? `Best frame: ${best.report.score}` : 'No frame yet');
}

/** Each call plays another finger. */
export async function playLive(worker: Remote<Api>, signal: AbortSignal): Promise<void> {
  showBest();
  const touchMs = await worker.startTouch(++seed, chosenModel());
  const points: [number, number][] = [];
  let best: Scored | undefined;
  let finished = false;
  for (let timeMs = 0; timeMs <= touchMs && !signal.aborted; timeMs += FRAME_MS) {
    const [frame] = await Promise.all([worker.frame(timeMs), new Promise((resolve) => setTimeout(resolve, FRAME_MS))]);
    if (signal.aborted) return;
    points.push([(100 * timeMs) / touchMs, 100 - frame.report.score]);
    showTimeline(frame.minScore, points);
    if (finished) continue;
    if (frame.best) showBest(frame.best);
    best = frame.best ?? best;
    finished = frame.state === 'captured' || frame.state === 'timed-out';
    show(finished ? 'the kept frame' : 'simulated finger', wordingOf(frame), finished ? best : frame);
  }
  if (finished || signal.aborted) return;
  const advice = [{ text: 'No frame reached the pass mark. Try another finger.' }];
  show('the best frame', { verdict: 'Not captured', tone: 'bad', advice }, best);
}
