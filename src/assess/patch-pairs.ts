/** Whether two patches are two fingers, or parts of one such as a rolled print's halves or a fingertip and its joint. */
import { type Ellipse, neckOf, type Patch } from '../kernels/fingers.ts';
import type { Survey } from '../kernels/survey.ts';
import { ln } from '../math/logarithm.ts';
import type { Evidence } from './checks.ts';

export type PairTest = (survey: Survey, a: Patch, b: Patch) => boolean;

/** Ellipses that touch have an overlap of 1, and a ragged edge takes a little off. */
const TOUCHING = 0.9;
/** 6.6 cm² in one piece is far more often a rolled print than two thumbs. */
export const ROLLED_AREA = 4000;

/** How far an ellipse reaches from its centre toward (`x`, `y`), in that vector's lengths. */
function reach({ xx, xy, yy }: Ellipse, x: number, y: number): number {
  return 2 * Math.sqrt((xx * yy - xy * xy) / (x * x * yy - 2 * x * y * xy + y * y * xx));
}

/** How much of the way between their centres two patches span together. */
export function overlap(a: Ellipse, b: Ellipse): number {
  return reach(a, a.x - b.x, a.y - b.y) + reach(b, a.x - b.x, a.y - b.y);
}

export function touch(a: Ellipse, b: Ellipse): boolean {
  return overlap(a, b) > TOUCHING;
}

/** The ellipse of both. */
export function union(a: Patch, b: Patch): Ellipse {
  const share = b.area / (a.area + b.area + 1);
  const [x, y] = [b.x - a.x, b.y - a.y];
  const mixed = (own: number, other: number, apart: number): number =>
    own + share * (other - own + (1 - share) * apart);
  return {
    x: a.x + share * x,
    y: a.y + share * y,
    xx: mixed(a.xx, b.xx, x * x),
    xy: mixed(a.xy, b.xy, x * y),
    yy: mixed(a.yy, b.yy, y * y),
  };
}

/** `a` is the larger patch, and `along` is on the line between the two. */
export function pairEvidence(survey: Survey, one: Patch, other: Patch): Evidence {
  const [a, b] = one.area > other.area ? [one, other] : [other, one];
  const distance = Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
  const [x, y] = [(b.x - a.x) / distance, (b.y - a.y) / distance];
  const [alongA, alongB, acrossA, acrossB] = [reach(a, x, y), reach(b, x, y), reach(a, y, -x), reach(b, y, -x)];
  const { xx, xy, yy } = union(a, b);
  return {
    fill: (a.area + b.area) / Math.sqrt(xx * yy - xy * xy),
    cut: (x * x * survey.outline.edges[Number(x > 0)]) / acrossB,
    overlap: (alongA + alongB) / distance,
    neck: neckOf(survey, a, b),
    sideways: x * x,
    alongA: ln(alongA),
    alongB: ln(alongB),
    acrossA: ln(acrossA),
    acrossB: ln(acrossB),
    coreA: a.core,
    coreB: b.core,
    straightA: a.straightness,
    straightB: b.straightness,
  };
}
