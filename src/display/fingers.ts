import { fingersAt } from '../image/positions.ts';

const KINDS = ['thumb', 'index', 'middle', 'ring', 'little'];

/** A finger from 1 to 10 in words: "left ring" for 9. */
export function fingerName(finger: number): string {
  return `${finger <= 5 ? 'right' : 'left'} ${KINDS[(finger - 1) % 5]}`;
}

/** A position in words: "right four fingers" for 13, and "left ring" for 9. */
export function positionName(position: number): string {
  const fingers = [...fingersAt(position)].sort((a, b) => a - b);
  if (fingers.length === 0) return `position ${position}`;
  const [hand, kind] = fingerName(fingers[0]).split(' ');
  if (fingers[0] <= 5 && fingers[1] > 5) return kind === 'thumb' ? 'both thumbs' : `both ${kind} fingers`;
  if (fingers.length >= 4) return `${hand} ${fingers.length === 4 ? 'four' : 'five'} fingers`;
  const kinds = fingers.map((finger) => KINDS[(finger - 1) % 5]);
  return `${hand} ${kinds.join(', ').replace(/, (\w+)$/, ' and $1')}`;
}
