// Where A's skin lies in B: the rigid motion that fits some pairs best, and a smooth pull towards each of them.
import { sumF32 } from '../lanes';
import { alloc } from '../memory';
import { LEVER, SKIN_REACH, SKIN_STIFFNESS } from './constants';
import { AX, AY, BX, BY, COSINE, pairSpan, SINE } from './pairs';
import { cross, dot, squared } from './vectors';

/** A warp is the f32 of its rotation and shift, its count of pulls, and the pulls. */
export const WARP_COSINE = 0;
export const WARP_SINE = 4;
const SHIFT_X = 8;
const SHIFT_Y = 12;
const PULL_COUNT = 16;
const PULLS = 20;
/** A pull is its place in A, what the rigid motion misses there, and its weight. */
const PULL_X = 0;
const PULL_Y = 4;
const MISS_X = 8;
const MISS_Y = 12;
const PULL_WEIGHT = 16;
const PULL_BYTES = 20;

function weightedSum(column: usize, weights: usize, span: i32): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < span; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(column + at), v128.load(weights + at)));
  return sumF32(sum);
}

/** Least squares, in which each pair's directions count as two more points. `total` is the weights' sum. */
function fitRigid(warp: usize, pairs: usize, weights: usize, total: f32): void {
  const span = pairSpan(pairs);
  const ax = weightedSum(pairs + AX, weights, span) / total;
  const ay = weightedSum(pairs + AY, weights, span) / total;
  const bx = weightedSum(pairs + BX, weights, span) / total;
  const by = weightedSum(pairs + BY, weights, span) / total;
  let dots = f32x4.splat(0);
  let crosses = dots;
  for (let at = 0; at < span; at += 16) {
    const fromX = f32x4.sub(v128.load(pairs + at, AX), f32x4.splat(ax));
    const fromY = f32x4.sub(v128.load(pairs + at, AY), f32x4.splat(ay));
    const toX = f32x4.sub(v128.load(pairs + at, BX), f32x4.splat(bx));
    const toY = f32x4.sub(v128.load(pairs + at, BY), f32x4.splat(by));
    dots = f32x4.add(dots, f32x4.mul(v128.load(weights + at), dot(fromX, fromY, toX, toY)));
    crosses = f32x4.add(crosses, f32x4.mul(v128.load(weights + at), cross(fromX, fromY, toX, toY)));
  }
  let cos = sumF32(dots) + LEVER * LEVER * weightedSum(pairs + COSINE, weights, span);
  let sin = sumF32(crosses) + LEVER * LEVER * weightedSum(pairs + SINE, weights, span);
  const length = sqrt(cos * cos + sin * sin) + <f32>1e-9;
  cos /= length;
  sin /= length;
  v128.store(warp, f32x4(cos, sin, bx - (cos * ax - sin * ay), by - (sin * ax + cos * ay)));
}

/** A new warp. `weights` is a column for the pairs, and `total` its sum, which is above 0. */
export function fitWarp(pairs: usize, weights: usize, total: f32): usize {
  const span = pairSpan(pairs);
  const warp = alloc(PULLS + (span >> 2) * PULL_BYTES);
  fitRigid(warp, pairs, weights, total);
  const cos = load<f32>(warp, WARP_COSINE);
  const sin = load<f32>(warp, WARP_SINE);
  let count = 0;
  for (let at = 0; at < span; at += 4) {
    const weight = load<f32>(weights + at);
    if (weight == 0) continue;
    const x = load<f32>(pairs + at, AX);
    const y = load<f32>(pairs + at, AY);
    const missX = load<f32>(pairs + at, BX) - (cos * x - sin * y + load<f32>(warp, SHIFT_X));
    const missY = load<f32>(pairs + at, BY) - (sin * x + cos * y + load<f32>(warp, SHIFT_Y));
    const pull = warp + PULLS + PULL_BYTES * count++;
    v128.store(pull, f32x4(x, y, missX, missY));
    store<f32>(pull, weight, PULL_WEIGHT);
  }
  store<i32>(warp, count, PULL_COUNT);
  return warp;
}

/** Writes where four places of A lie in B to `target`: four x, then four y. No minutia is pulled by its own pair. */
export function warpFour(warp: usize, x: v128, y: v128, target: usize): void {
  let weights = f32x4.splat(SKIN_STIFFNESS);
  let pulledX = f32x4.splat(0);
  let pulledY = pulledX;
  const reach = f32x4.splat(SKIN_REACH * SKIN_REACH);
  const end = warp + PULLS + PULL_BYTES * load<i32>(warp, PULL_COUNT);
  for (let pull = warp + PULLS; pull < end; pull += PULL_BYTES) {
    const apart = squared(f32x4.sub(x, v128.load32_splat(pull, PULL_X)), f32x4.sub(y, v128.load32_splat(pull, PULL_Y)));
    const near = v128.and(f32x4.div(reach, f32x4.add(reach, apart)), f32x4.gt(apart, f32x4.splat(0)));
    const weight = f32x4.mul(f32x4.mul(near, near), v128.load32_splat(pull, PULL_WEIGHT));
    weights = f32x4.add(weights, weight);
    pulledX = f32x4.add(pulledX, f32x4.mul(weight, v128.load32_splat(pull, MISS_X)));
    pulledY = f32x4.add(pulledY, f32x4.mul(weight, v128.load32_splat(pull, MISS_Y)));
  }
  const cos = v128.load32_splat(warp, WARP_COSINE);
  const back = f32x4.neg(v128.load32_splat(warp, WARP_SINE));
  const rigidX = f32x4.add(dot(cos, back, x, y), v128.load32_splat(warp, SHIFT_X));
  const rigidY = f32x4.add(cross(cos, back, x, y), v128.load32_splat(warp, SHIFT_Y));
  v128.store(target, f32x4.add(rigidX, f32x4.div(pulledX, weights)));
  v128.store(target, f32x4.add(rigidY, f32x4.div(pulledY, weights)), 16);
}

/** The place in A, in lanes 0 and 1, that the rigid motion alone takes to a place in B. */
export function unwarp(warp: usize, x: f32, y: f32): v128 {
  const cos = load<f32>(warp, WARP_COSINE);
  const sin = load<f32>(warp, WARP_SINE);
  x -= load<f32>(warp, SHIFT_X);
  y -= load<f32>(warp, SHIFT_Y);
  return f32x4(cos * x + sin * y, cos * y - sin * x, 0, 0);
}
