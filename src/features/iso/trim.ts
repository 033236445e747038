import type { Box } from '../../image/image.ts';
import type { Frame } from '../../kernels/frame.ts';
import { columnSummer, runSum } from '../../kernels/iso/sums.ts';

/** NFIQ 2 cuts off the outer rows and columns whose mean grey is above this. */
const WHITE = 250;

/** The start and length of what lies between the white lines at either end. Short of two lines, it is all of them. */
function inkedSpan(count: number, isWhite: (line: number) => boolean): [number, number] {
  let [first, last] = [0, count - 1];
  while (first < last && isWhite(first)) first++;
  while (first < last && isWhite(last)) last--;
  return first < last ? [first, last + 1 - first] : [0, count];
}

/** The part of a frame that is measured. NFIQ 2 refuses a frame that leaves nothing, which here stays untrimmed. */
export function inkedBox(frame: Frame): Box {
  const columnSum = columnSummer(frame);
  const [x, width] = inkedSpan(frame.width, (column) => columnSum(column) > WHITE * frame.height);
  const [y, height] = inkedSpan(frame.height, (row) => runSum(frame, row, 0, frame.width) > WHITE * frame.width);
  return { x, y, width, height };
}
