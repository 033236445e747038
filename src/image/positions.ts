/** The position codes of ANSI/NIST-ITL and ISO/IEC 19794-4. Fingers are 1 to 5 from the right thumb, and 6 to 10 from the left. */
import { RidgescoreError } from '../error.ts';

/** What a record or the caller says was captured. */
export interface Positioned {
  position?: number;
  /** The fingers that are amputated or bandaged. */
  absent?: readonly number[];
}

const RIGHT_FOUR = [2, 3, 4, 5];
const LEFT_FOUR = [10, 9, 8, 7];
const FINGERS: Record<number, readonly number[]> = {
  11: [1],
  12: [6],
  13: RIGHT_FOUR,
  14: LEFT_FOUR,
  15: [6, 1],
  40: [2, 3],
  41: [3, 4],
  42: [4, 5],
  43: [8, 7],
  44: [9, 8],
  45: [10, 9],
  46: [7, 2],
  47: [2, 3, 4],
  48: [3, 4, 5],
  49: [9, 8, 7],
  50: [10, 9, 8],
  51: RIGHT_FOUR,
  52: LEFT_FOUR,
  53: [1, 2, 3, 4, 5],
  54: [10, 9, 8, 7, 6],
};

/** The fingers that a position holds, from left to right. None where it names no finger. */
export function fingersAt(position = 0): readonly number[] {
  return FINGERS[position] ?? (position >= 1 && position <= 10 ? [position] : []);
}

/** The same fingers of the other hand, from left to right. */
export function mirrored(fingers: readonly number[]): number[] {
  return fingers.map((finger) => ((finger + 4) % 10) + 1).reverse();
}

/** Palms are 20 to 38 and 81 to 86, and soles and toes lie between. */
export function isPalm(position = 0): boolean {
  return (position >= 20 && position <= 38) || (position >= 60 && position <= 86);
}

/** What the caller's `options` say, or else the image's own record, once it is known to make sense. */
export function positionOf(image: Positioned, options?: Positioned): Required<Positioned> {
  const position = options?.position ?? image.position ?? 0;
  const absent = options?.absent ?? image.absent ?? [];
  if (!(Number.isInteger(position) && position >= 0)) {
    throw new RidgescoreError('invalid-option', `expected a position code, but got ${JSON.stringify(position)}`);
  }
  if (
    !(Array.isArray(absent) && absent.every((finger) => Number.isInteger(finger) && fingersAt(finger)[0] === finger))
  ) {
    throw new RidgescoreError(
      'invalid-option',
      `expected absent fingers from 1 to 10, but got ${JSON.stringify(absent)}`,
    );
  }
  return { position, absent };
}
