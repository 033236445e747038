import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLiveCapture } from '../../src/index.ts';

const FRAME_MS = 100;

/** Reads a frame's one pixel as its score: 0 is no finger, below 20 too small, below 40 too dry. */
const scorer = {
  assess({ data: [score] }) {
    const hints = score === 0 ? ['no-finger'] : score < 20 ? ['too-small'] : score < 40 ? ['too-dry'] : [];
    return { score, accept: score >= 40, hints };
  },
};

/** Plays scores through one reused Buffer, as a driver does. */
function play(scores, options = {}) {
  const capture = createLiveCapture(scorer, options);
  const frame = { data: Buffer.alloc(1), width: 1, height: 1, ppi: 1000 };
  return scores.map((score, i) => {
    frame.data[0] = score;
    return capture.push(frame, i * FRAME_MS);
  });
}

const states = (statuses) => statuses.map(({ state }) => state).join(' ');
const captured = (statuses) =>
  statuses.filter(({ state }) => state === 'captured').map(({ best }) => best.image.data[0]);

describe('live capture', () => {
  it('finishes with a copy of the best frame once the score has stopped rising', () => {
    const statuses = play([0, 30, 70, 65, 60, 66, 64, 90]);
    expect(states(statuses)).toBe('waiting capturing capturing capturing capturing capturing captured lift');
    expect(statuses[6].best.image).toEqual({ data: Uint8Array.of(70), width: 1, height: 1, ppi: 1000 });
  });

  it('waits through a slow rise, but not through noise', () => {
    expect(captured(play([50, 51, 52, 53, 54, 55, 56, 57, 58, 59]))).toEqual([]);
    expect(captured(play([50, 50, 50, 51, 50]))).toEqual([51]);
  });

  it('times out from the touch, with the best frame and its hint', () => {
    const statuses = play([0, 0, 0, 10, 35, 15, 12, 12], { timeoutMs: 300 });
    expect(statuses[6]).toMatchObject({ state: 'timed-out', hint: 'too-dry', best: { assessment: { score: 35 } } });
    expect(statuses[7].state).toBe('lift');
  });

  it('captures an acceptable finger that is still rising when time runs out', () => {
    expect(captured(play([40, 50, 60, 70], { timeoutMs: 300 }))).toEqual([70]);
  });

  it('takes one lost frame for no lift, and an empty scanner for one', () => {
    const steady = Array(5).fill(80);
    expect(captured(play([...steady, 0, ...steady]))).toEqual([80]);
    expect(captured(play([...steady, 0, 0, 0, ...Array(5).fill(50)]))).toEqual([80, 50]);
  });

  it('keeps a good tap, and forgets a poor one', () => {
    expect(captured(play([75, 0, 0, 0]))).toEqual([75]);
    expect(play([35, 0, 0, 0, 10]).at(-1).best.assessment.score).toBe(10);
  });

  it('shows a hint at once, and leaves it long enough to read', () => {
    const hints = play([0, 10, 30, 10, 30, 30], { hintMs: 300 }).map(({ hint }) => hint);
    expect(hints).toEqual(['no-finger', 'too-small', 'too-small', 'too-small', 'too-dry', 'too-dry']);
  });

  it('starts over on reset', () => {
    const capture = createLiveCapture(scorer, { settleMs: 0 });
    const frame = { data: Uint8Array.of(80), width: 1, height: 1 };
    expect(states([capture.push(frame), capture.push(frame)])).toBe('captured lift');
    capture.reset();
    expect(capture.push(frame).state).toBe('captured');
  });

  it('finishes once at most for a touch, with the highest score so far', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 11, maxLength: 40 }), (scores) => {
        const statuses = play(scores, { timeoutMs: 1000 });
        const end = statuses.findIndex(({ state }) => state !== 'capturing');
        const highest = Math.max(...scores.slice(0, end + 1));
        expect(statuses[end].state).toBe(highest >= 40 ? 'captured' : 'timed-out');
        expect(statuses[end].best.image.data[0]).toBe(highest);
        expect(statuses.slice(end + 1).every(({ state }) => state === 'lift')).toBe(true);
      }),
    );
  });

  it.each([-1, Number.NaN, '500'])('refuses a duration of %s', (settleMs) => {
    expect(() => createLiveCapture(scorer, { settleMs })).toThrow(/settleMs/);
  });
});
