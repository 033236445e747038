// Local orientation quality (Xie et al. 2010, equations 9 to 13): jumps in orientation between adjacent quadrants.
// An orientation is held as the unit vector at twice its angle, which needs no arctangent and wraps at 180° by itself.

import { QUADRANTS_BYTES } from '../layouts';
import { alloc } from '../memory';

/** cos(2 × 8°), for the limit of equation 9. */
const JUMP_COSINE: f32 = 0.9612617;
/** Bits of a block's quadrants, in the order of their lanes. */
const LEFT_QUADRANTS = 0b0101;
const TOP_QUADRANTS = 0b0011;
/** The cosines, the sines, and the bits of the quadrants that jump sideways and vertically inside the block. */
const FLOW_BYTES = 48;

function mirrored(quadrants: v128): v128 {
  return v128.shuffle<f32>(quadrants, quadrants, 1, 0, 3, 2);
}

function flipped(quadrants: v128): v128 {
  return v128.shuffle<f32>(quadrants, quadrants, 2, 3, 0, 1);
}

function jumpBits(cos: v128, sin: v128, otherCos: v128, otherSin: v128): i32 {
  const cosine = f32x4.add(f32x4.mul(cos, otherCos), f32x4.mul(sin, otherSin));
  return i32x4.bitmask(f32x4.lt(cosine, f32x4.splat(JUMP_COSINE)));
}

/** Writes three i32: LOQ1, LOQ2, and the number of blocks whose certainty is at least `background`. */
export function orientationJumps(
  blocks: usize,
  certainties: usize,
  columns: i32,
  rows: i32,
  background: f64,
  counts: usize,
): void {
  const flows = alloc(FLOW_BYTES * columns * rows);
  let inside = 0;
  let across = 0;
  let foreground = 0;
  for (let i = 0; i < columns * rows; i++) {
    const block = blocks + QUADRANTS_BYTES * i;
    const flow = flows + FLOW_BYTES * i;
    let x = f32x4.convert_i32x4_s(i32x4.sub(v128.load(block), v128.load(block, 16)));
    const y = f32x4.convert_i32x4_s(i32x4.shl(v128.load(block, 32), 1));
    // A quadrant with no orientation has the angle atan2(0, 0) = 0.
    x = v128.bitselect(f32x4.splat(1), x, i32x4.eq(v128.or(x, y), i32x4.splat(0)));
    let length = f32x4.sqrt(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)));
    // NaN fails every comparison, so nothing jumps in, to or from a background block.
    if (load<f64>(certainties + 8 * i) >= background) foreground++;
    else length = f32x4.splat(NaN);
    const cos = f32x4.div(x, length);
    const sin = f32x4.div(y, length);
    const sideways = jumpBits(cos, sin, mirrored(cos), mirrored(sin));
    const vertical = jumpBits(cos, sin, flipped(cos), flipped(sin));
    v128.store(flow, cos);
    v128.store(flow, sin, 16);
    store<i32>(flow, sideways, 32);
    store<i32>(flow, vertical, 36);
    inside += popcnt(sideways & LEFT_QUADRANTS) + popcnt(vertical & TOP_QUADRANTS);
    if (i % columns > 0) {
      const left = flow - FLOW_BYTES;
      const jumps = jumpBits(cos, sin, mirrored(v128.load(left)), mirrored(v128.load(left, 16)));
      across += popcnt(jumps & LEFT_QUADRANTS & (sideways | load<i32>(left, 32)));
    }
    if (i >= columns) {
      const above = flow - FLOW_BYTES * columns;
      const jumps = jumpBits(cos, sin, flipped(v128.load(above)), flipped(v128.load(above, 16)));
      across += popcnt(jumps & TOP_QUADRANTS & (vertical | load<i32>(above, 36)));
    }
  }
  store<i32>(counts, inside);
  store<i32>(counts, across, 4);
  store<i32>(counts, foreground, 8);
}
