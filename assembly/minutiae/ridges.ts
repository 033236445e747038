// Ridge enhancement, and the minutiae of the enhanced ridges.
import { allocFrame, frameStride, repeatBorder } from '../image/frame';
import { mark, release } from '../memory';
import { detect } from './detect';
import { CELL_BYTES } from './field';
import { flowField, gradientField } from './flow';
import { gabor } from './gabor';
import { frequencyField } from './period';
import { dropFacingPairs, grade, settle } from './refine';
import { isPrint, printField } from './segment';
import { soften } from './soften';
import { binarise, thin } from './thin';

/** Fills `target`. Gives the addresses of the print's field and of the flow, in lanes 0 and 1. */
function enhance(pixels: usize, columns: i32, rows: i32, target: usize, mask: usize): v128 {
  const soft = soften(pixels, columns, rows);
  const between = allocFrame(8 * columns, 8 * rows);
  const gradients = gradientField(soft, columns, rows);
  const print = printField(gradients, columns, rows, mask);
  const rough = flowField(gradients, columns, rows);
  // The first pass only serves to measure flow and period. Filtering its result again would join ridges that end.
  gabor(soft, between, target, rough, rough, 0, print, columns, rows);
  const frequencies = frequencyField(target, print, columns, rows);
  const flow = flowField(gradientField(target, columns, rows), columns, rows);
  gabor(soft, between, target, rough, flow, frequencies, print, columns, rows);
  return i32x4(<i32>print, <i32>flow, 0, 0);
}

/** A new frame with dark ridges of even contrast on white. */
export function enhanceRidges(pixels: usize, width: i32, height: i32): usize {
  const columns = (width + 7) >> 3;
  const rows = (height + 7) >> 3;
  const ridges = allocFrame(8 * columns, 8 * rows);
  const scratch = mark();
  const print = <usize>i32x4.extract_lane(enhance(pixels, columns, rows, ridges, 0), 0);
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < columns; column++) {
      if (isPrint(print + CELL_BYTES * ((y >> 3) * columns + column))) continue;
      store<i64>(ridges + y * frameStride(width) + 8 * column, -1);
    }
  }
  repeatBorder(ridges, width, height);
  release(scratch);
  return ridges;
}

/** The address of the minutiae, which end at the top of the memory's stack. A false one has a quality of 0. */
export function findMinutiae(pixels: usize, width: i32, height: i32, mask: usize): usize {
  const columns = (width + 7) >> 3;
  const rows = (height + 7) >> 3;
  const ridges = allocFrame(8 * columns, 8 * rows);
  const fields = enhance(pixels, columns, rows, ridges, mask);
  const skeleton = binarise(ridges, columns, rows);
  thin(skeleton, columns, rows);
  const first = mark();
  detect(skeleton, columns, rows);
  const end = mark();
  grade(first, end, i32x4.extract_lane(fields, 0), width, height);
  dropFacingPairs(first, end, columns, rows);
  settle(first, end, i32x4.extract_lane(fields, 1), columns, rows);
  release(end);
  return first;
}
