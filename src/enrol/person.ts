/** An enrolment of captures that are all at hand, as the command and the handler get them. */
import { RidgescoreError } from '../error.ts';
import type { Image } from '../image/image.ts';
import { fingersAt, isPalm, type Positioned } from '../image/positions.ts';
import {
  type AttemptResult,
  createEnrolment,
  type EnrolledFinger,
  type EnrolmentOptions,
  type EnrolmentResult,
} from './enrolment.ts';

/** Where a capture came from: its file's name or number, and its place there. */
export interface Source {
  file: string | number;
  index: number;
}

export interface PersonReport extends Omit<EnrolmentResult, 'fingers'> {
  /** Without their pixels. */
  fingers: (Omit<EnrolledFinger, 'image'> & Partial<Source>)[];
  /** Each capture's verdict when it was added. */
  attempts: (Omit<AttemptResult, 'next'> & Source)[];
}

export interface PersonOptions extends Omit<EnrolmentOptions, 'positions'> {
  /** The positions whose fingers must be there. The default is all ten fingers. */
  expect?: readonly number[];
}

const TEN_FINGERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** `positions` has one for all the files, or one for each. */
export function positionOfFile(
  positions: readonly number[] | undefined,
  file: number,
  files: number,
): number | undefined {
  if (positions === undefined || positions.length === 1 || positions.length === files)
    return positions?.[file % positions.length];
  throw new RidgescoreError(
    'invalid-option',
    `expected one position, or one for each of ${files} files, but got ${positions.length}`,
  );
}

/** A record's palms are passed over. `kept` are the fingers with their pixels. */
export async function enrolPerson(
  captures: (Source & { image: Image & Positioned })[],
  { expect = TEN_FINGERS, absent = [], ...options }: PersonOptions,
): Promise<{ report: PersonReport; kept: EnrolledFinger[] }> {
  const usable = captures.filter(({ image }) => !isPalm(image.position));
  for (const { file, index, image } of usable) {
    if (fingersAt(image.position).length > 0) continue;
    const name = `${typeof file === 'number' ? `file ${file}` : file}${index > 0 ? ` #${index}` : ''}`;
    throw new RidgescoreError(
      'invalid-option',
      `${name}: expected a position that says which fingers it shows, but got ${image.position ?? 'none'}`,
    );
  }
  const given = usable.map(({ image }) => image.position as number);
  const covered = given.flatMap((position) => fingersAt(position));
  const untaken = expect.flatMap((position) => {
    const lacking = fingersAt(position).filter((finger) => !covered.includes(finger));
    return lacking.length === fingersAt(position).length ? position : lacking;
  });
  const enrolment = await createEnrolment({
    ...options,
    positions: [...given, ...untaken],
    absent: [...absent, ...captures.flatMap(({ image }) => image.absent ?? [])],
  });
  const attempts = usable.map(({ image, ...source }) => {
    const { next: _, ...verdict } = enrolment.add(image);
    return { ...source, ...verdict };
  });
  const result = enrolment.result();
  const fingers = result.fingers.map(({ image: _, ...finger }) => {
    const source = attempts.find(({ position, attempt }) => position === finger.position && attempt === finger.attempt);
    return { ...finger, file: source?.file, index: source?.index };
  });
  return { report: { ...result, fingers, attempts }, kept: result.fingers.filter(({ image }) => image) };
}
