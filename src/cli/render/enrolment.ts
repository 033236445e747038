import { fingerName, positionName } from '../../display/fingers.ts';
import { printable } from '../../display/printable.ts';
import type { PersonReport, Source } from '../../enrol/person.ts';
import { createFormatter } from './row-formats.ts';

const COLUMNS = ['finger', 'score', 'grade', 'accept', 'confirmed', 'from', 'hints'];
/** What is wrong with a capture as a whole is worth saying even where another was kept. */
const MISTAKES = ['wrong-hand', 'duplicate-finger', 'different-finger', 'swapped-fingers', 'extra-finger'];

function yesOrNo(value: boolean): string {
  return value ? 'yes' : 'no';
}

/** The report with each finger's `name` in words. */
export function enrolmentJson(report: PersonReport): string {
  const fingers = report.fingers.map(({ finger, ...rest }) => ({ finger, name: fingerName(finger), ...rest }));
  return `${printable(JSON.stringify({ ...report, fingers }))}\n`;
}

/** A row for each finger, then the captures that were set aside, and what is left to do. */
export async function enrolmentTable({ fingers, attempts, absent, next }: PersonReport): Promise<string> {
  const nameOf = ({ file, index }: Partial<Source>): string =>
    `${file ?? ''}${attempts.some((other) => other.file === file && other.index > 0) ? ` #${index}` : ''}`;
  const rows = fingers.map((each) => ({
    ...each,
    finger: fingerName(each.finger),
    accept: each.exhausted ? 'no, kept' : yesOrNo(each.accept),
    confirmed: yesOrNo(each.confirmed),
    from: nameOf(each),
    hints: [...each.hints, ...(each.sameAs ? [`(it is the ${fingerName(each.sameAs)})`] : [])],
  }));
  const notes = attempts
    .filter(
      ({ file, index, hints }) =>
        MISTAKES.includes(hints[0]) && !fingers.some((each) => each.file === file && each.index === index),
    )
    .map(
      (attempt) =>
        `Set aside: ${printable(nameOf(attempt))} (${positionName(attempt.position)}): ${attempt.hints.join(' ')}`,
    );
  if (absent.length > 0) notes.push(`Amputated or bandaged: ${absent.map(fingerName).join(', ')}.`);
  notes.push(
    next
      ? `Not complete. Next, capture the ${positionName(next)} (position ${next}).`.replace('the both', 'both')
      : 'Complete.',
  );
  return `${(await createFormatter('table', COLUMNS, true))(rows)}\n${notes.join('\n')}\n`;
}
