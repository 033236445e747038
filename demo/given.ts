/** The form in which the user gives what a file does not say, or says wrongly. */
import { parseRawSize, RAW_SIZE } from '../src/decode/raw-size.ts';
import { positionName } from '../src/display/fingers.ts';
import { MAX_PPI, MIN_PPI } from '../src/image/resolution.ts';
import { byId } from './dom.ts';
import type { Given } from './worker/scoring.ts';

/** The slaps, and then each finger. */
const POSITIONS = [13, 14, 15, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const size = byId<HTMLInputElement>('given-size');
const resolution = byId<HTMLInputElement>('given-ppi');
const position = byId<HTMLSelectElement>('given-position');
let shown: Given | undefined;

/** Leaves the form alone while the same file is shown, since the user may be typing. */
export function showGiven(given: Given): void {
  if (given === shown) return;
  shown = given;
  const { width, height, bits, offset } = given.raw ?? {};
  size.value = width
    ? `${width}x${height}${bits === 8 ? '' : `x${bits}`}${offset === undefined ? '' : `@${offset}`}`
    : '';
  size.setCustomValidity('');
  resolution.value = String(given.ppi ?? '');
  position.value = String(given.position ?? '');
}

export function readGiven(): Given {
  return {
    raw: parseRawSize(size.value.replaceAll(' ', '')),
    ppi: resolution.value ? resolution.valueAsNumber : undefined,
    position: Number(position.value) || undefined,
  };
}

position.append(...POSITIONS.map((code) => new Option(positionName(code), String(code))));
Object.assign(resolution, { min: MIN_PPI, max: MAX_PPI });
size.addEventListener('input', () => {
  size.setCustomValidity(size.value.trim() && !readGiven().raw ? `Expected ${RAW_SIZE}.` : '');
});
