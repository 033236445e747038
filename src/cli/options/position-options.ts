import type { Positioned } from '../../image/positions.ts';
import type { Options } from '../command.ts';
import { numberOption } from './arguments.ts';

/** The highest position code that the standards define. */
const POSITIONS = { min: 0, max: 86, integer: true };
const FINGERS = { min: 1, max: 10, integer: true };

export const POSITION_OPTIONS = {
  position: { type: 'string', value: 'N', help: 'What the images show: a finger, or 13, 14 or 15 for a slap' },
  absent: { type: 'string', value: 'N[,N...]', help: 'Fingers that are amputated or bandaged, from 1 to 10' },
} as const satisfies Options;

/** One position for each item of a list with commas. */
export function positionList(text: string | undefined, name = 'position'): number[] | undefined {
  return text?.split(',').map((item) => numberOption(name, item, POSITIONS));
}

/** What `POSITION_OPTIONS` say. */
export function positionOptions({ position, absent }: { position?: string; absent?: string }): Positioned {
  return {
    position: numberOption('position', position, POSITIONS),
    absent: absent?.split(',').map((item) => numberOption('absent', item, FINGERS)),
  };
}
