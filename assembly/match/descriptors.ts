// What surrounds each minutia, seen from its own place and direction so that no rotation or shift changes it: its
// neighbours, as in Cappelli et al.'s cylinder code, and the ridge flow, as in Tico and Kuosmanen's descriptor.
import { sumF32 } from '../lanes';
import { alloc } from '../memory';
import {
  FLOW_NEUTRAL,
  FLOW_RADIUS,
  FLOW_WEIGHT,
  NEIGHBOUR_FLOOR,
  NEIGHBOUR_RADIUS,
  NEIGHBOUR_REACH,
} from './constants';
import { flowAt } from './flow-map';
import {
  countOf,
  DESCRIPTOR_FLOW,
  DESCRIPTOR_TRUST,
  DESCRIPTOR_UNIT,
  DX,
  DY,
  descriptorOf,
  FLOW_SAMPLES,
  NEIGHBOUR_SAMPLES,
  TRUST,
  X,
  Y,
} from './template';
import { excess, squared } from './vectors';

/** The golden angle. */
const TURN_COSINE: f32 = -0.7373689;
const TURN_SINE: f32 = 0.6754903;

/** `count` places spread evenly over a disc, as a sunflower's seeds are: all their x, then all their y. */
function sunflower(count: i32, radius: f32): usize {
  const places = alloc(8 * count);
  let cos: f32 = 1;
  let sin: f32 = 0;
  for (let k = 0; k < count; k++) {
    const reach = radius * sqrt(<f32>(k + 1) / <f32>count);
    store<f32>(places + 4 * k, reach * cos);
    store<f32>(places + 4 * (count + k), reach * sin);
    const turned = cos * TURN_COSINE - sin * TURN_SINE;
    sin = sin * TURN_COSINE + cos * TURN_SINE;
    cos = turned;
  }
  return places;
}

/** Each sample sums the directions of the neighbours near it. `sums` is room for their cosines and then their sines. */
function describeNeighbours(template: usize, minutia: i32, samples: usize, sums: usize): void {
  const half = 4 * NEIGHBOUR_SAMPLES;
  const own = template + minutia;
  const dx = load<f32>(own, DX);
  const dy = load<f32>(own, DY);
  const farthest = NEIGHBOUR_RADIUS + NEIGHBOUR_REACH;
  memory.fill(sums, 0, 2 * half);
  for (let other = template; other < template + 4 * countOf(template); other += 4) {
    const x = load<f32>(other, X) - load<f32>(own, X);
    const y = load<f32>(other, Y) - load<f32>(own, Y);
    if (other == own || x * x + y * y > farthest * farthest) continue;
    const ahead = f32x4.splat(x * dx + y * dy);
    const aside = f32x4.splat(y * dx - x * dy);
    const trust = load<f32>(other, TRUST);
    const cos = f32x4.splat(trust * (load<f32>(other, DX) * dx + load<f32>(other, DY) * dy));
    const sin = f32x4.splat(trust * (load<f32>(other, DY) * dx - load<f32>(other, DX) * dy));
    for (let at = 0; at < half; at += 16) {
      const apart = squared(
        f32x4.sub(v128.load(samples + at), ahead),
        f32x4.sub(v128.load(samples + half + at), aside),
      );
      const near = excess(f32x4.splat(1), f32x4.mul(apart, f32x4.splat(1 / (NEIGHBOUR_REACH * NEIGHBOUR_REACH))));
      const weight = f32x4.mul(near, near);
      v128.store(sums + at, f32x4.add(v128.load(sums + at), f32x4.mul(weight, cos)));
      v128.store(sums + half + at, f32x4.add(v128.load(sums + half + at), f32x4.mul(weight, sin)));
    }
  }
  let energy = f32x4.splat(0);
  for (let at = 0; at < half; at += 16)
    energy = f32x4.add(energy, squared(v128.load(sums + at), v128.load(sums + half + at)));
  const scale = f32x4.splat(DESCRIPTOR_UNIT / sqrt(sumF32(energy) + NEIGHBOUR_FLOOR));
  for (let at = 0; at < 2 * half; at += 16) {
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(sums + at), scale));
    v128.store64_lane(descriptorOf(template, minutia) + (at >> 1), i16x8.narrow_i32x4_s(whole, whole), 0);
  }
}

/** Scaled so that two samples' product, less that of their trusts, is how far their flows agree beyond the neutral. */
function describeFlow(template: usize, minutia: i32, samples: usize): void {
  const own = template + minutia;
  const dx = load<f32>(own, DX);
  const dy = load<f32>(own, DY);
  const doubledX = dx * dx - dy * dy;
  const doubledY = dx * dy * 2;
  const descriptor = descriptorOf(template, minutia);
  for (let k = 0; k < FLOW_SAMPLES; k++) {
    const ahead = load<f32>(samples + 4 * k);
    const aside = load<f32>(samples + 4 * (FLOW_SAMPLES + k));
    const flow = flowAt(
      template,
      load<f32>(own, X) + ahead * dx - aside * dy,
      load<f32>(own, Y) + ahead * dy + aside * dx,
    );
    const cos = f32x4.extract_lane(flow, 0);
    const sin = f32x4.extract_lane(flow, 1);
    const scale = DESCRIPTOR_UNIT * sqrt(FLOW_WEIGHT / <f32>FLOW_SAMPLES) * f32x4.extract_lane(flow, 2);
    store<i16>(descriptor + 4 * k, <i32>(scale * (cos * doubledX + sin * doubledY)), DESCRIPTOR_FLOW);
    store<i16>(descriptor + 4 * k + 2, <i32>(scale * (sin * doubledX - cos * doubledY)), DESCRIPTOR_FLOW);
    store<i16>(descriptor + 2 * k, <i32>(scale * sqrt(FLOW_NEUTRAL)), DESCRIPTOR_TRUST);
  }
}

/** Fills in the descriptors of a template that has its minutiae and its map. */
export function describe(template: usize): void {
  const neighbourSamples = sunflower(NEIGHBOUR_SAMPLES, NEIGHBOUR_RADIUS);
  const flowSamples = sunflower(FLOW_SAMPLES, FLOW_RADIUS);
  const sums = alloc(8 * NEIGHBOUR_SAMPLES);
  for (let minutia = 0; minutia < 4 * countOf(template); minutia += 4) {
    describeNeighbours(template, minutia, neighbourSamples, sums);
    describeFlow(template, minutia, flowSamples);
  }
}
