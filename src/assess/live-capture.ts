import { RidgescoreError } from '../error.ts';
import { type Image, type ImageInput, imageOf } from '../image/image.ts';
import { type Positioned, positionOf } from '../image/positions.ts';
import type { Assessment } from './assessment.ts';
import type { Hint } from './hints.ts';
import { isEmpty } from './verdict.ts';

export interface LiveCaptureOptions extends Positioned {
  /** How long a finger may stay without giving an acceptable frame. */
  timeoutMs?: number;
  /** How long the score must have stopped rising. */
  settleMs?: number;
  /** How long the scanner must be empty for the finger to count as lifted, so that one lost frame does not. */
  liftMs?: number;
  /** How long a hint stays before another replaces it, so that it can be read. */
  hintMs?: number;
}

export interface ScoredFrame {
  /** A copy that is the caller's to keep. */
  image: Image;
  assessment: Assessment;
}

/** `captured` or `timed-out` comes once for each finger, and `lift` follows until the finger is gone. */
export type LiveStatus = {
  /** The hint to show now, if any. */
  hint?: Hint;
  /** Of the frame just given. */
  assessment: Assessment;
} & (
  | { state: 'waiting' | 'lift'; best?: never }
  | { state: 'capturing' | 'captured' | 'timed-out'; best: ScoredFrame }
);

export interface LiveCapture {
  /** Takes the scanner's next frame. `timeMs` is the frame's time on any steady clock, and by default now. */
  push(frame: ImageInput, timeMs?: number): LiveStatus;
  /** Forgets the finger on the scanner, and starts over. */
  reset(): void;
}

/** One finger's stay on the scanner. */
interface Touch {
  best: ScoredFrame;
  startMs: number;
  /** The frame that last counted as a rise, and its time. */
  risen: Assessment;
  risenMs: number;
}

const DEFAULTS = { timeoutMs: 10_000, settleMs: 400, liftMs: 200, hintMs: 600 };
/** Sensor noise alone moves a score by about this much. */
const NOISE_POINTS = 1;

function isBetter(assessment: Assessment, other: Assessment, margin = 0): boolean {
  return assessment.accept === other.accept ? assessment.score > other.score + margin : assessment.accept;
}

function isFaint({ hints }: Assessment): boolean {
  return hints.includes('low-contrast');
}

/** Drivers reuse their buffers. The fields are named since an `ImageData` does not spread. */
function keep({ data, width, height, ppi, ppiSource }: Image, assessment: Assessment): ScoredFrame {
  return { image: { data: new Uint8Array(data), width, height, ppi, ppiSource }, assessment };
}

function withFrame(touch: Touch | undefined, frame: Image, assessment: Assessment, timeMs: number): Touch {
  const best = touch && !isBetter(assessment, touch.best.assessment) ? touch.best : keep(frame, assessment);
  if (touch && !isBetter(assessment, touch.risen, NOISE_POINTS)) return { ...touch, best };
  return { best, startMs: touch?.startMs ?? timeMs, risen: assessment, risenMs: timeMs };
}

function duration(options: LiveCaptureOptions, name: keyof typeof DEFAULTS): number {
  const value = options[name] ?? DEFAULTS[name];
  if (typeof value === 'number' && value >= 0) return value;
  throw new RidgescoreError('invalid-option', `expected ${name} to be 0 or more milliseconds, but got ${value}`);
}

/** Follows a scanner's frames: guides the person, and picks the best frame of each finger. */
export function createLiveCapture(
  scorer: { assess(image: Image, options: Positioned): Assessment },
  options: LiveCaptureOptions = {},
): LiveCapture {
  const timeoutMs = duration(options, 'timeoutMs');
  const settleMs = duration(options, 'settleMs');
  const liftMs = duration(options, 'liftMs');
  const hintMs = duration(options, 'hintMs');
  const { position, absent } = options;
  positionOf(options);
  let touch: Touch | 'finished' | undefined;
  let emptySinceMs: number | undefined;
  /** From a firm frame until the platen is seen clean, a frame too faint to accept is what that finger left there. */
  let mayHaveGhost = false;
  let shown: { hint?: Hint; sinceMs: number } | undefined;

  function steadyHint(hint: Hint | undefined, timeMs: number): Hint | undefined {
    if (!shown?.hint || (hint !== shown.hint && timeMs - shown.sinceMs >= hintMs)) shown = { hint, sinceMs: timeMs };
    return shown.hint;
  }

  function reset(): void {
    touch = emptySinceMs = shown = undefined;
  }

  function push(input: ImageInput, timeMs: number = performance.now()): LiveStatus {
    const frame = imageOf(input);
    const assessment = scorer.assess(frame, { position, absent });
    if (assessment.hints.includes('no-finger')) mayHaveGhost = false;
    const empty = isEmpty(assessment) || (mayHaveGhost && !assessment.accept && isFaint(assessment));
    if (assessment.accept) mayHaveGhost = !isFaint(assessment);
    emptySinceMs = empty ? (emptySinceMs ?? timeMs) : undefined;
    const lifted = emptySinceMs !== undefined && timeMs - emptySinceMs >= liftMs;

    if (lifted) {
      // A rejected frame is dropped: the next finger may be another person's.
      const best = typeof touch === 'object' && touch.best.assessment.accept && touch.best;
      reset();
      if (best) return { state: 'captured', assessment, best };
    }
    if (touch === 'finished') return { state: 'lift', assessment };
    if (!empty) touch = withFrame(touch, frame, assessment, timeMs);
    if (!touch) return { state: 'waiting', hint: 'no-finger', assessment };

    const { best, startMs, risenMs } = touch;
    const { accept, hints } = best.assessment;
    if (timeMs - startMs >= timeoutMs || (accept && timeMs - risenMs >= settleMs)) {
      touch = 'finished';
      return accept
        ? { state: 'captured', assessment, best }
        : { state: 'timed-out', hint: hints[0], assessment, best };
    }
    const hint = empty ? shown?.hint : steadyHint(assessment.hints[0], timeMs);
    return { state: 'capturing', hint, assessment, best };
  }

  return { push, reset };
}
