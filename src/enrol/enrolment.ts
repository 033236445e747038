import { createScorer, type Scorer } from '../assess/scorer.ts';
import { worstOf } from '../assess/slap.ts';
import { unscored, type Verdict } from '../assess/verdict.ts';
import { RidgescoreError } from '../error.ts';
import { type Box, type GreyImage, type ImageInput, imageOf } from '../image/image.ts';
import { fingersAt, type Positioned, positionOf } from '../image/positions.ts';
import type { Kernels, Wasm } from '../kernels/kernels.ts';
import { sharedKernels } from '../kernels/load.ts';
import { type Attempt, examine, type Print, withoutPrint } from './attempt.ts';
import { bestOf } from './choice.ts';
import { confirms, crossCheck, type Objection } from './cross-check.ts';
import { likenessOf } from './likeness.ts';
import { upright } from './upright.ts';

export interface EnrolmentOptions {
  /** What is to be captured, in order. The default is both hands and the thumbs: 13, 14 and 15. */
  positions?: readonly number[];
  /** The fingers that are amputated or bandaged. */
  absent?: readonly number[];
  /** How many attempts a position gets before its best prints are kept as they are. The default is 3. */
  attempts?: number;
  /** From `createScorer`, for another model or threshold. */
  scorer?: Pick<Scorer, 'model' | 'minScore'>;
  /** The caller's own copy of `kernels.wasm`, for a strict content security policy. */
  wasm?: Wasm;
}

export interface FingerVerdict extends Verdict {
  /** 1 to 5 from the right thumb, and 6 to 10 from the left. */
  finger: number;
  /** With `duplicate-finger` or `swapped-fingers`: the finger that it matches. */
  sameAs?: number;
}

/** The verdict on one attempt, which is its worst finger's. */
export interface AttemptResult extends Verdict {
  position: number;
  /** Among its position's attempts, from 0. */
  attempt: number;
  /** From left to right. A finger of a slap has its `box`. */
  fingers: (FingerVerdict & { box?: Box })[];
  /** The position to capture now. Absent once the enrolment is complete. */
  next?: number;
}

export interface EnrolledFinger extends FingerVerdict {
  /** The capture that the verdict is about. */
  position: number;
  attempt?: number;
  /** The finger by itself, upright. Absent while there is no print to keep. */
  image?: GreyImage;
  /** Whether another capture matches it. */
  confirmed: boolean;
  /** Whether it is kept although it is not accepted, since the attempts are used up. */
  exhausted: boolean;
}

export interface EnrolmentResult {
  /** Whether every finger that is not absent has a print that is accepted or `exhausted`. */
  complete: boolean;
  /** Every finger that is asked for and not absent, from 1 to 10. */
  fingers: EnrolledFinger[];
  absent: number[];
  next?: number;
}

const TEN_FINGERS = [13, 14, 15];
const USUAL_ATTEMPTS = 3;
const MAX_ATTEMPTS = 10;

function invalid(expected: string, came: unknown): RidgescoreError {
  return new RidgescoreError('invalid-option', `expected ${expected}, but got ${JSON.stringify(came)}`);
}

/** One person's captures. It holds their fingers in memory alone, and logging or JSON shows none of them. */
export class Enrolment {
  readonly positions: readonly number[];
  readonly #kernels: Kernels;
  readonly #scorer: Pick<Scorer, 'model' | 'minScore'>;
  readonly #allowed: number;
  #absent: readonly number[];
  #attempts: Attempt[] = [];
  #objections = new Map<Print, Objection>();

  constructor(kernels: Kernels, options: Required<Omit<EnrolmentOptions, 'wasm'>>) {
    this.positions = [...new Set(options.positions)];
    this.#kernels = kernels;
    this.#scorer = options.scorer;
    this.#allowed = options.attempts;
    this.#absent = [...options.absent];
  }

  /** Takes one attempt. Its position is that in `options`, or the image's own, or else the one that is due. */
  add(input: ImageInput & Positioned, options?: Positioned): AttemptResult {
    const image = imageOf(input);
    const stated = positionOf(input, options);
    const position = stated.position || this.#next();
    if (!position || !this.positions.includes(position)) {
      throw invalid(`a position out of ${this.positions.join(', ')}`, position);
    }
    const absent = [...new Set([...this.#absent, ...stated.absent])];
    const number = this.#used(position);
    const attempt = examine(this.#kernels, this.#scorer, image, { position, absent }, number);
    this.#absent = absent;
    this.#hold(attempt);
    const fingers = this.#fingersAt(position).map((finger) => this.#verdictOn(attempt, finger));
    const { score, grade, accept, hints } = (attempt.prints.length === 0 && attempt.fault) || worstOf(fingers);
    return { score, grade, accept, hints, position, attempt: number, fingers, next: this.#next() };
  }

  /** Where the enrolment stands. It may be asked at any time. */
  result(): EnrolmentResult {
    const asked = new Set(this.positions.flatMap((position) => this.#fingersAt(position)));
    const next = this.#next();
    const fingers = [...asked].sort((a, b) => a - b).map((finger) => this.#enrolled(finger));
    return { complete: next === undefined, fingers, absent: [...this.#absent].sort((a, b) => a - b), next };
  }

  #enrolled(finger: number): EnrolledFinger {
    const positions = this.positions.filter((position) => fingersAt(position).includes(finger));
    const lacking = positions.find(
      (position) => this.#used(position) > 0 && this.#sound(finger, position).length === 0,
    );
    const best = lacking ? undefined : this.#best(finger);
    if (!best) {
      const position = lacking ?? positions[0];
      const last = this.#attempts.findLast((attempt) => attempt.position === position);
      const { box: _, ...verdict } = last
        ? this.#verdictOn(last, finger)
        : { finger, ...unscored('missing-finger'), box: undefined };
      return { ...verdict, position, attempt: last?.number, confirmed: false, exhausted: false };
    }
    const { attempt, verdict, image } = best;
    return {
      finger,
      ...verdict,
      position: attempt.position,
      attempt: attempt.number,
      image: upright(this.#kernels, image, attempt.turn),
      confirmed: this.#sound(finger).some((other) => confirms(best, other)),
      exhausted: !verdict.accept && positions.every((position) => this.#used(position) >= this.#allowed),
    };
  }

  #verdictOn(attempt: Attempt, finger: number): AttemptResult['fingers'][number] {
    const print = attempt.prints.find((each) => each.finger === finger);
    if (!print) return { finger, ...withoutPrint(attempt, finger) };
    const objection = this.#objections.get(print);
    return { finger, ...(objection ? { ...unscored(), ...objection } : print.verdict), box: print.box };
  }

  /** Compares a new attempt with those that are held, and lets go of one that no longer matters. */
  #hold(attempt: Attempt): void {
    const held = this.#attempts.flatMap(({ prints }) => prints);
    for (const print of attempt.prints) {
      for (const other of held) {
        const likeness = likenessOf(this.#kernels, print, other);
        print.likeness.set(other, likeness);
        other.likeness.set(print, likeness);
      }
      held.push(print);
    }
    const earlier = this.#attempts.filter(({ position }) => position === attempt.position);
    const spare =
      earlier.length > this.#allowed &&
      earlier.find(({ prints }) => prints.every((print) => print !== this.#best(print.finger)));
    if (spare) for (const print of held) for (const gone of spare.prints) print.likeness.delete(gone);
    this.#attempts = [...this.#attempts.filter((each) => each !== spare), attempt];
    this.#objections = crossCheck(this.#attempts);
  }

  /** A finger's prints against which nothing speaks, at one position or at all. */
  #sound(finger: number, position?: number): Print[] {
    return this.#attempts
      .filter((attempt) => attempt.position === (position ?? attempt.position))
      .flatMap(({ prints }) => prints.filter((print) => print.finger === finger && !this.#objections.has(print)));
  }

  #best(finger: number): Print | undefined {
    return bestOf(this.#sound(finger));
  }

  #fingersAt(position: number): number[] {
    return fingersAt(position).filter((finger) => !this.#absent.includes(finger));
  }

  #used(position: number): number {
    return (this.#attempts.findLast((attempt) => attempt.position === position)?.number ?? -1) + 1;
  }

  /**
   * The first position with a finger that has no print there, or no accepted print anywhere and attempts to spare. One
   * whose attempts are used up waits until the others are done: the other hand may clear it of `wrong-hand`.
   */
  #next(): number | undefined {
    const isSettled = (finger: number, position: number): boolean =>
      this.#sound(finger, position).length > 0 &&
      (this.#used(position) >= this.#allowed || this.#sound(finger).some(({ verdict }) => verdict.accept));
    const open = this.positions.filter((at) => !this.#fingersAt(at).every((finger) => isSettled(finger, at)));
    return open.find((position) => this.#used(position) < this.#allowed) ?? open[0];
  }
}

export async function createEnrolment(options: EnrolmentOptions = {}): Promise<Enrolment> {
  const { positions = TEN_FINGERS, attempts = USUAL_ATTEMPTS, wasm } = options;
  const isFingers = (position: number): boolean => Number.isInteger(position) && fingersAt(position).length > 0;
  if (!(Array.isArray(positions) && positions.length > 0 && positions.every(isFingers))) {
    throw invalid('positions of fingers or slaps, such as [13, 14, 15]', positions);
  }
  if (!(Number.isInteger(attempts) && attempts >= 1 && attempts <= MAX_ATTEMPTS)) {
    throw invalid(`from 1 to ${MAX_ATTEMPTS} attempts`, attempts);
  }
  const { absent } = positionOf({ absent: options.absent });
  const scorer = (await options.scorer) ?? (await createScorer({ wasm }));
  return new Enrolment(await sharedKernels(wasm), { positions, attempts, absent, scorer });
}
