/** Outcomes in words. */
import { savedHintText } from '../src/assess/saved-hints.ts';
import { counted } from '../src/display/figures.ts';
import { fingerName } from '../src/display/fingers.ts';
import { imageNames } from '../src/display/image-names.ts';
import type { Assessment, Hint } from '../src/index.ts';
import type { Outcome, Report, Scored } from './worker/scoring.ts';

export interface Advice {
  text: string;
  /** For the programmer. */
  code?: string;
  /** The captures or fingers that it is about. */
  about?: string;
}

export interface Wording {
  verdict: string;
  tone: '' | 'good' | 'medium' | 'bad';
  /** In place of the grade. */
  note?: string;
  advice: Advice[];
}

export interface Capture {
  name: string;
  outcome: Outcome;
}

export function toneOf({ accept, grade }: Pick<Assessment, 'accept' | 'grade'>): Wording['tone'] {
  if (!accept) return 'bad';
  return grade === 'good' ? 'good' : 'medium';
}

/** A file's images by name. Several files that were chosen together are told apart by their own names. */
export function capturesOf(file: string, outcomes: Outcome[], alone: boolean): Capture[] {
  const names = imageNames(outcomes.map((one) => (one.error === undefined ? one.report : one).position));
  const prefix = alone && outcomes.length > 1 ? '' : file;
  return outcomes.map((outcome, i) => ({ outcome, name: [prefix, names[i]].filter(Boolean).join(', ') }));
}

/** The image's own hints, which for a slap are its worst finger's, and then those of its other rejected fingers. */
function adviceOf({ hints, fingers = [], sameAs }: Report): Advice[] {
  const named = fingers.filter(({ finger }) => finger);
  const aboutOf = (hint: Hint): string => {
    const struck = named.filter((each) => each.hints.includes(hint));
    if (struck.length < named.length) return struck.map(({ finger = 0 }) => fingerName(finger)).join(', ');
    return sameAs && hint !== 'wrong-hand' ? `it matches the ${fingerName(sameAs)}` : '';
  };
  const all = new Set([...hints, ...named.flatMap((each) => (each.accept ? [] : each.hints))]);
  return [...all].map((hint) => ({ text: savedHintText(hint), code: hint, about: aboutOf(hint) }));
}

export function wordingOf(outcome: Outcome): Wording {
  if (outcome.error !== undefined) {
    const raw = outcome.error.includes('raw frame') ? [{ text: 'If it is a raw frame, give its size below.' }] : [];
    return { verdict: 'Unreadable', tone: 'bad', advice: [{ text: outcome.error }, ...raw] };
  }
  const { accept, hints, position } = outcome.report;
  const advice = adviceOf(outcome.report);
  if (advice.length === 0) advice.push({ text: 'Nothing to fix. Keep this capture.' });
  if (hints.includes('multiple-fingers') && !position)
    advice.push({ text: 'If it is a slap, say below what it shows.' });
  return { verdict: accept ? 'Accepted' : 'Rejected', tone: toneOf(outcome.report), advice };
}

/** The capture with the lowest score. */
export function worstOf<Kind extends Capture>(captures: Kind[]): Kind | undefined {
  const scoreOf = ({ outcome }: Capture): number => (outcome as Scored).report.score;
  return captures.filter(({ outcome }) => !outcome.error).sort((a, b) => scoreOf(a) - scoreOf(b))[0];
}

/** How many of several captures failed, and each cause with those that it struck, the commonest first. */
export function summaryOf(captures: Capture[]): Wording {
  const failed = captures.filter(({ outcome }) => outcome.error !== undefined || !outcome.report.accept);
  const unreadable = failed.filter(({ outcome }) => outcome.error !== undefined).length;
  const causes = new Map<string, { code?: string; names: string[] }>();
  for (const { name, outcome } of failed) {
    const [{ text, code, about }] = wordingOf(outcome).advice;
    causes.set(text, { code, names: [...(causes.get(text)?.names ?? []), about ? `${name} (${about})` : name] });
  }
  const advice = [...causes]
    .sort(([, a], [, b]) => b.names.length - a.names.length)
    .map(([text, { code, names }]) => ({ text, code, about: names.join('; ') }));
  const note = `${captures.length - failed.length}\u00a0accepted, ${failed.length - unreadable}\u00a0rejected, ${unreadable}\u00a0unreadable`;
  if (failed.length > 0) return { verdict: `${failed.length} to retake`, tone: 'bad', note, advice };
  const text = `Nothing to fix. Keep all ${counted(captures.length, 'capture')}.`;
  return { verdict: 'All accepted', tone: 'good', note, advice: [{ text }] };
}
