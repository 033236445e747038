/**
 * Decides, from how the prints match one another, which of them are not the finger that they were given as. It starts
 * afresh after each attempt, since a later one can show that an earlier one was the mistake.
 */
import type { Hint } from '../assess/hints.ts';
import { fingersAt, mirrored } from '../image/positions.ts';
import { mean } from '../math/statistics.ts';
import { type Attempt, looksLikeOtherHand, type Print } from './attempt.ts';
import { MATCH_THRESHOLD } from './match-score.ts';

export interface Objection {
  hints: Hint[];
  /** The finger that the print matches instead. */
  sameAs?: number;
}

/** Two prints of one finger, both graded `good`, almost never score under this, and 9 in 10 of different fingers do. */
const DIFFERENT_SCORE = 6.5;

function likeness(a: Print, b: Print): number {
  return a.likeness.get(b)?.score ?? 0;
}

export function confirms(a: Print, b: Print): boolean {
  return a.finger === b.finger && likeness(a, b) >= MATCH_THRESHOLD;
}

function withConfirming(print: Print): Print[] {
  return [print, ...print.likeness.keys().filter((other) => confirms(print, other))];
}

/** More attempts give chance more pairs to match, so a match must hold on average for the prints that confirm each. */
function duplicates(a: Print, b: Print): boolean {
  if (a.finger === b.finger || likeness(a, b) < MATCH_THRESHOLD) return false;
  const others = withConfirming(b);
  return mean(withConfirming(a).flatMap((own) => others.map((other) => likeness(own, other)))) >= MATCH_THRESHOLD;
}

/** A poor print may fail to match its own finger, and so may two good ones of its opposite ends or sides. */
function differs(a: Print, b: Print): boolean {
  const clear = [a, b].every(({ verdict, central }) => verdict.grade === 'good' && central);
  return a !== b && a.finger === b.finger && clear && likeness(a, b) < DIFFERENT_SCORE;
}

function isSlap({ position }: Attempt): boolean {
  return fingersAt(position).length > 1;
}

/** In rising order of each key in turn, and otherwise as they came. */
function ranked(prints: Print[], keysOf: (print: Print) => number[]): Print[] {
  return prints
    .map((print) => ({ print, keys: keysOf(print) }))
    .sort((a, b) => a.keys.map((key, i) => key - b.keys[i]).find(Boolean) ?? 0)
    .map(({ print }) => print);
}

/** A hand of the wrong shape is the right one after all if the other hand has been taken, and is another. */
function isCleared(attempt: Attempt, prints: Print[]): boolean {
  const otherHand = mirrored(fingersAt(attempt.position));
  const others = prints.filter((print) => otherHand.includes(print.finger) && !looksLikeOtherHand(print.attempt));
  const clear = attempt.prints.filter(({ finger, verdict }) =>
    others.some((other) => verdict.accept && other.verdict.accept && other.finger === mirrored([finger])[0]),
  );
  return (
    2 * clear.length > otherHand.length && !attempt.prints.some((own) => others.some((other) => duplicates(own, other)))
  );
}

/** The objection to each print that has one. `attempts` are in the order in which they came. */
export function crossCheck(attempts: readonly Attempt[]): Map<Print, Objection> {
  const prints = attempts.flatMap((attempt) => attempt.prints);
  const wrongHands = attempts.filter((attempt) => looksLikeOtherHand(attempt) && !isCleared(attempt, prints));
  const believed = prints.filter(({ attempt }) => !wrongHands.includes(attempt));
  const inSlap = (finger: number): boolean =>
    believed.some((print) => print.finger === finger && isSlap(print.attempt));
  // A whole slap fixes the order of its fingers. One with a finger missing may be misnamed, as may a finger taken alone.
  const doubt = ({ attempt, finger }: Print): number =>
    isSlap(attempt) ? 2 * Math.sign(attempt.missing.length) : Number(inSlap(finger));

  const standing: Print[] = [];
  const contested = (print: Print): number => Number(believed.some((other) => duplicates(print, other)));
  const support = (print: Print): number => believed.filter((other) => confirms(print, other)).length;
  for (const print of ranked(believed, (each) => [doubt(each), contested(each), -support(each)])) {
    if (standing.some((other) => confirms(print, other)) || !standing.some((other) => differs(print, other)))
      standing.push(print);
  }

  const objections = new Map<Print, Objection>();
  const sound: Print[] = [];
  for (const print of ranked(prints, (each) => [Number(!standing.includes(each)), doubt(each)])) {
    const twins = sound.filter((other) => duplicates(print, other));
    const hints: Hint[] = wrongHands.includes(print.attempt) ? ['wrong-hand'] : [];
    if (twins.length > 0) {
      const swapped = !isSlap(print.attempt) && inSlap(print.finger) && twins.every(({ attempt }) => isSlap(attempt));
      hints.push(swapped ? 'swapped-fingers' : 'duplicate-finger');
    }
    if (believed.includes(print) && !standing.includes(print)) hints.push('different-finger');
    if (hints.length > 0) objections.set(print, { hints, sameAs: twins[0]?.finger });
    else sound.push(print);
  }

  // What holds for half of a hand holds for its poorer fingers too.
  for (const attempt of attempts) {
    const raised = attempt.prints.flatMap((print) => objections.get(print) ?? []);
    if (2 * raised.length < attempt.prints.length) continue;
    for (const print of attempt.prints) objections.set(print, objections.get(print) ?? { hints: raised[0].hints });
  }
  return objections;
}
