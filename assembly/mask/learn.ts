// The gradient of the mask's loss, back through the very maps that scoring makes. Only the fit compiles this file.

import { sumF32 } from '../lanes';
import { MASK_CHANNELS, MASK_HEADS, MASK_VALUE_BITS, MASK_WEIGHT_BITS } from '../layouts';
import { allocZeroed, mark, release } from '../memory';
import { all, plus, scale, times } from '../ridge/vector';
import { CELL_BYTES, HEADER, header, tap } from './layers';
import { runNetwork } from './network';

export { alloc } from '../memory';

/** Enough for every map of the network. */
const MAX_MAPS = 32;
const MAPS = memory.data(4 * MAX_MAPS);
/** One map's weights in a layer as f32, with a row of inputs for each output. */
const ROW_BYTES = 4 * MASK_CHANNELS;
const ROWS = memory.data(ROW_BYTES * MASK_CHANNELS, 16);

/** An f32 is twice an i16, so what lies at `address` has its gradient at twice that past these. */
let toMapGradient: usize = 0;
let toWeightGradient: usize = 0;
let mapCount = 0;

function gradientOf(address: usize): usize {
  return toMapGradient + 2 * address;
}

/** Lists each map that `map` was made from, once. */
function collect(map: usize): void {
  if (!map || !header(map).first) return;
  for (let i = 0; i < mapCount; i++) if (load<usize>(MAPS + 4 * i) == map) return;
  collect(header(map).first);
  collect(header(map).second);
  store<usize>(MAPS + 4 * mapCount++, map);
}

function addTo(address: usize, value: v128): void {
  v128.store(address, plus(v128.load(address), value));
}

function backThroughGather(map: usize): void {
  const kind = header(map).gather;
  const from = header(map).first;
  const width = header(from).columns;
  let own = gradientOf(map + HEADER);
  for (let y = 0; y < header(map).rows; y++) {
    for (let x = 0; x < header(map).columns; x++, own += 2 * CELL_BYTES) {
      for (let corner = 0; corner < 4; corner++) {
        const cell = tap(kind, y, corner >> 1, header(from).rows) * width + tap(kind, x, corner & 1, width);
        const to = gradientOf(from + HEADER + CELL_BYTES * cell);
        for (let k = 0; k < 2 * CELL_BYTES; k += 16) addTo(to + k, scale(v128.load(own + k), 0.25));
      }
    }
  }
}

/** Back through the weights that join `source` to the `outputs` of `map`. */
function backThroughWeights(map: usize, source: usize, weights: usize, outputs: i32): void {
  const cells = header(map).columns * header(map).rows;
  for (let input = 0; input < MASK_CHANNELS; input++) {
    const first = weights + 2 * ((input & ~1) * outputs + (input & 1));
    let s0 = all(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let own = gradientOf(map + HEADER);
    for (let at = source + HEADER + 2 * input, end = at + CELL_BYTES * cells; at < end; at += CELL_BYTES) {
      const value = f32x4.convert_i32x4_s(i32x4.shr_s(v128.load16_splat(at), 16));
      s0 = plus(s0, times(value, v128.load(own)));
      if (outputs > 4) {
        s1 = plus(s1, times(value, v128.load(own, 16)));
        s2 = plus(s2, times(value, v128.load(own, 32)));
        s3 = plus(s3, times(value, v128.load(own, 48)));
      }
      own += 2 * CELL_BYTES;
    }
    const sums = memory.data(ROW_BYTES, 16);
    v128.store(sums, s0);
    v128.store(sums, s1, 16);
    v128.store(sums, s2, 32);
    v128.store(sums, s3, 48);
    for (let output = 0; output < outputs; output++) {
      const to = toWeightGradient + 2 * (first + 4 * output);
      store<f32>(to, load<f32>(to) + load<f32>(sums + 4 * output) / <f32>(1 << MASK_VALUE_BITS));
      store<f32>(
        ROWS + ROW_BYTES * output + 4 * input,
        <f32>load<i16>(first + 4 * output) / <f32>(1 << MASK_WEIGHT_BITS),
      );
    }
  }
  if (!header(source).first) return;
  for (let at = HEADER; at < HEADER + CELL_BYTES * cells; at += CELL_BYTES) {
    const to = gradientOf(source + at);
    let s0 = v128.load(to);
    let s1 = v128.load(to, 16);
    let s2 = v128.load(to, 32);
    let s3 = v128.load(to, 48);
    for (let own = gradientOf(map + at), row = ROWS; row < ROWS + ROW_BYTES * outputs; own += 4, row += ROW_BYTES) {
      const slope = v128.load32_splat(own);
      s0 = plus(s0, times(slope, v128.load(row)));
      s1 = plus(s1, times(slope, v128.load(row, 16)));
      s2 = plus(s2, times(slope, v128.load(row, 32)));
      s3 = plus(s3, times(slope, v128.load(row, 48)));
    }
    v128.store(to, s0);
    v128.store(to, s1, 16);
    v128.store(to, s2, 32);
    v128.store(to, s3, 48);
  }
}

function backThroughLayer(map: usize, outputs: i32): void {
  const weights = header(map).weights;
  const end = map + HEADER + CELL_BYTES * header(map).columns * header(map).rows;
  for (let cell = map + HEADER; cell < end; cell += CELL_BYTES) {
    for (let k = 0; k < 2 * outputs; k += 8) {
      const own = gradientOf(cell + k);
      if (outputs > MASK_HEADS)
        v128.store(own, v128.and(v128.load(own), i32x4.gt_s(v128.load16x4_s(cell + k), i32x4.splat(0))));
      addTo(toWeightGradient + 2 * (weights + k), v128.load(own));
    }
  }
  backThroughWeights(map, header(map).first, weights + 2 * outputs, outputs);
  if (header(map).second) backThroughWeights(map, header(map).second, weights + outputs * (2 + CELL_BYTES), outputs);
}

/** 1 / (1 + e^-x), from (1 - x/256)^256. */
function logistic(x: v128): v128 {
  let power = f32x4.pmax(all(0), f32x4.sub(all(1), scale(f32x4.pmin(all(16), f32x4.pmax(all(-16), x)), 1.0 / 256)));
  for (let i = 0; i < 8; i++) power = times(power, power);
  return f32x4.div(all(1), plus(all(1), power));
}

/**
 * Adds the gradient of one scene's cross-entropy to the f32 at `gradient`, and gives its summed error. `cues` is a map.
 * `labels` has an i8 for each cell and head: its sign is the answer, and its size the cell's weight.
 */
export function learn(cues: usize, labels: usize, weights: usize, gradient: usize): f32 {
  const start = mark();
  const heads = runNetwork(cues, weights);
  toMapGradient = allocZeroed(2 * (mark() - start)) - 2 * start;
  toWeightGradient = gradient - 2 * weights;
  let errors = all(0);
  for (let cell = 0; cell < header(heads).columns * header(heads).rows; cell++) {
    const at = heads + HEADER + CELL_BYTES * cell;
    const bytes = i16x8.extend_low_i8x16_s(v128.load32_zero(labels + MASK_HEADS * cell));
    const label = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(bytes));
    const slope = f32x4.sub(times(f32x4.abs(label), logistic(v128.load(at))), f32x4.pmax(all(0), label));
    v128.store(gradientOf(at), slope);
    errors = plus(errors, f32x4.abs(slope));
  }
  mapCount = 0;
  collect(heads);
  while (mapCount > 0) {
    const map = load<usize>(MAPS + 4 * --mapCount);
    if (header(map).gather) backThroughGather(map);
    else backThroughLayer(map, map == heads ? MASK_HEADS : MASK_CHANNELS);
  }
  release(start);
  return sumF32(errors);
}
