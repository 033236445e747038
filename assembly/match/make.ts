// From a frame and its minutiae to a template.
import { MINUTIA_BYTES, MINUTIA_DX, MINUTIA_DY, MINUTIA_QUALITY, MINUTIA_X, MINUTIA_Y } from '../layouts';
import { allocZeroed, mark, release } from '../memory';
import { flowField, gradientField } from '../minutiae/flow';
import { printField } from '../minutiae/segment';
import { soften } from '../minutiae/soften';
import { FLOW_RADIUS } from './constants';
import { describe } from './descriptors';
import { addFlowMap, trustOf } from './flow-map';
import { MAX_MINUTIAE, TEMPLATE_COUNT } from './layout';
import { DESCRIPTOR_BYTES, DESCRIPTORS, DX, DY, spanOf, TRUST, X, Y } from './template';

/** Qualities are told apart to one part in this many. */
const QUALITY_LEVELS = 1024;

function levelOf(minutia: usize): i32 {
  return min(QUALITY_LEVELS - 1, <i32>ceil(<f32>QUALITY_LEVELS * load<f32>(minutia, MINUTIA_QUALITY)));
}

/** Moves the best `MAX_MINUTIAE` of the true minutiae to the front, and gives their end. */
function keepBest(first: usize, end: usize): usize {
  const room = allocZeroed(4 * QUALITY_LEVELS);
  for (let minutia = first; minutia < end; minutia += MINUTIA_BYTES) {
    const level = room + 4 * levelOf(minutia);
    store<i32>(level, load<i32>(level) + 1);
  }
  store<i32>(room, 0);
  for (let level = room + 4 * (QUALITY_LEVELS - 1), left = MAX_MINUTIAE; level > room; level -= 4) {
    store<i32>(level, min(left, load<i32>(level)));
    left -= load<i32>(level);
  }
  let kept = first;
  for (let minutia = first; minutia < end; minutia += MINUTIA_BYTES) {
    const level = room + 4 * levelOf(minutia);
    if (load<i32>(level) == 0) continue;
    store<i32>(level, load<i32>(level) - 1);
    memory.copy(kept, minutia, MINUTIA_BYTES);
    kept += MINUTIA_BYTES;
  }
  return kept;
}

/** The left, top, right and bottom of the part of the frame that the minutiae's descriptors see. */
function surroundings(first: usize, end: usize, width: i32, height: i32): v128 {
  let least = v128.load(first);
  let most = least;
  for (let minutia = first; minutia < end; minutia += MINUTIA_BYTES) {
    least = f32x4.min(least, v128.load(minutia));
    most = f32x4.max(most, v128.load(minutia));
  }
  least = f32x4.max(f32x4.sub(least, f32x4.splat(FLOW_RADIUS)), f32x4.splat(0));
  most = f32x4.min(f32x4.add(most, f32x4.splat(FLOW_RADIUS)), f32x4(<f32>width, <f32>height, 0, 0));
  return v128.shuffle<f32>(least, most, 0, 1, 4, 5);
}

/** The address of a template that ends at the top of the stack, and is empty if no minutia is true. It reorders them. */
export function makeTemplate(pixels: usize, width: i32, height: i32, mask: usize, first: usize, end: usize): usize {
  end = keepBest(first, end);
  if (end == first) return mark();
  const columns = (width + 7) >> 3;
  const rows = (height + 7) >> 3;
  const gradients = gradientField(soften(pixels, columns, rows), columns, rows);
  const print = printField(gradients, columns, rows, mask);
  const flow = flowField(gradients, columns, rows);
  const box = surroundings(first, end, width, height);

  const template = allocZeroed(DESCRIPTORS);
  store<i32>(template, <i32>(end - first) / MINUTIA_BYTES, TEMPLATE_COUNT);
  for (let minutia = first, own = template; minutia < end; minutia += MINUTIA_BYTES, own += 4) {
    const dx = load<f32>(minutia, MINUTIA_DX);
    const dy = load<f32>(minutia, MINUTIA_DY);
    const length = sqrt(dx * dx + dy * dy);
    store<f32>(own, load<f32>(minutia, MINUTIA_X) - f32x4.extract_lane(box, 0), X);
    store<f32>(own, load<f32>(minutia, MINUTIA_Y) - f32x4.extract_lane(box, 1), Y);
    store<f32>(own, dx / length, DX);
    store<f32>(own, dy / length, DY);
    store<f32>(own, trustOf(load<f32>(minutia, MINUTIA_QUALITY)), TRUST);
  }
  allocZeroed((spanOf(template) >> 2) * DESCRIPTOR_BYTES);
  addFlowMap(template, box, flow, print, columns, rows);
  const scratch = mark();
  describe(template);
  release(scratch);
  return template;
}
