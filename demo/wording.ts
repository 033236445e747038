/** Outcomes in words. */
import { savedHintText } from '../src/assess/saved-hints.ts';
import { counted } from '../src/display/figures.ts';
import type { Assessment } from '../src/index.ts';
import type { Outcome, Scored } from './worker/scoring.ts';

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

export function wordingOf(outcome: Outcome): Wording {
  if (outcome.error !== undefined) {
    const raw = outcome.error.includes('raw frame') ? [{ text: 'If it is a raw frame, give its size below.' }] : [];
    return { verdict: 'Unreadable', tone: 'bad', advice: [{ text: outcome.error }, ...raw] };
  }
  const { accept, hints } = outcome.report;
  const advice: Advice[] = hints.map((hint) => ({ text: savedHintText(hint), code: hint }));
  if (advice.length === 0) advice.push({ text: 'Nothing to fix. Keep this capture.' });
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
    const [{ text, code }] = wordingOf(outcome).advice;
    causes.set(text, { code, names: [...(causes.get(text)?.names ?? []), name] });
  }
  const advice = [...causes]
    .sort(([, a], [, b]) => b.names.length - a.names.length)
    .map(([text, { code, names }]) => ({ text, code, about: names.join('; ') }));
  const note = `${captures.length - failed.length}\u00a0accepted, ${failed.length - unreadable}\u00a0rejected, ${unreadable}\u00a0unreadable`;
  if (failed.length > 0) return { verdict: `${failed.length} to retake`, tone: 'bad', note, advice };
  const text = `Nothing to fix. Keep all ${counted(captures.length, 'capture')}.`;
  return { verdict: 'All accepted', tone: 'good', note, advice: [{ text }] };
}
