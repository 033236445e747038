import { fingersAt, isPalm } from '../image/positions.ts';
import { positionName } from './fingers.ts';

/** A card has each thumb twice: rolled at 1 and 6, and plain at these. */
const PLAIN_THUMBS = [11, 12];

function shown(position = 0): string {
  if (fingersAt(position).length === 0) return isPalm(position) ? 'palm' : '';
  return positionName(position) + (PLAIN_THUMBS.includes(position) ? ' (plain)' : '');
}

/**
 * Words for each image of one file, from their `positions`: "left ring", or "left ring, image 3" where the file has
 * that twice. A file's only image has none if its position is unknown.
 */
export function imageNames(positions: readonly (number | undefined)[]): string[] {
  const names = positions.map(shown);
  if (names.length === 1) return names;
  return names.map((name, index) => {
    if (!name) return `image ${index + 1}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name}, image ${index + 1}`;
  });
}
