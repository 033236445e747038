/**
 * Names the fingertips of a slap. Every way of giving them names in order is set against the shape of a usual hand,
 * and the one with the least misfit wins. A misfit is a sum of squared standard deviations. Lengths are in cells.
 */
import { mirrored } from '../image/positions.ts';
import type { Patch } from '../kernels/fingers.ts';
import { cos, sin } from '../math/angles.ts';
import { type Fingertips, isJointLike } from './fingertips.ts';

/** From thumb to little finger: how far each tip falls short of the middle finger's, 2 to 18 mm but for the thumb. */
const DROPS = [90, 20, 0, 12, 44];
/** And each one's width, against the middle finger's. */
const SIZES = [1.15, 1, 1, 0.97, 0.85];
/** 16 mm from one finger to the next. */
const PITCH = 40;
/** That is a fingertip's width, which is this share of the root of its area, and a gap. */
const WIDTH = 0.95;
const GAP = 6;
/** How much hands differ from that, between one finger and the next. */
const SPREAD = { pitch: 7, drop: 9, size: 0.2 };
/** How far a hand lies from the platen's middle. */
const SHIFT = 40;
/** The error of the hand's measured turn, in radians, and the multiples of it that are tried. */
const TURN_ERROR = 0.07;
const TURN_TRIALS = [-2, -1, 0, 1, 2];
/** The misfit of a finger that is missing, or that shows though it is said to be absent. */
const SURPRISE = 7;
/** Leaving out a patch adds 1 for each so many cells, so a whole fingertip adds about 20. */
const STRAY_AREA = 60;
/** The other hand must fit better by this much. */
const WRONG_HAND = 3;
/** A hand, and two strays. More would only take long. */
const MAX_TIPS = 7;

export interface Naming {
  /** The fingertip of each of the fingers asked for, if it has one. */
  named: (Patch | undefined)[];
  misfit: number;
  /** Whether the other hand's same fingers fit clearly better. */
  wrongHand?: boolean;
}

function bestNaming(
  { tips, turn }: Fingertips,
  fingers: readonly number[],
  absent: readonly number[],
  middle: number,
): Naming {
  let best: Naming = { named: [], misfit: Infinity };
  for (const trial of TURN_TRIALS) {
    const [cosine, sine] = [cos(turn + trial * TURN_ERROR), sin(turn + trial * TURN_ERROR)];
    const misfitOf = (named: Naming['named'], tip: Patch): number => {
      const [place, before] = [named.length, named.findLastIndex(Boolean)];
      const last = named[before];
      const shift = (tip.x - middle - PITCH * (place - (fingers.length - 1) / 2)) / SHIFT;
      if (!last) return shift * shift;
      const [x, y] = [tip.x - last.x, tip.y - last.y];
      const [kind, lastKind] = [place, before].map((at) => (fingers[at] - 1) % 5);
      const usual = (WIDTH * (Math.sqrt(tip.area) + Math.sqrt(last.area))) / 2 + GAP;
      const pitch = (x * cosine + y * sine - usual * (place - before)) / SPREAD.pitch;
      const drop = (y * cosine - x * sine - DROPS[kind] + DROPS[lastKind]) / SPREAD.drop;
      const [own, other] = [Math.sqrt(tip.area) / SIZES[kind], Math.sqrt(last.area) / SIZES[lastKind]];
      const size = (2 * (own - other)) / (own + other) / SPREAD.size;
      return (pitch * pitch + drop * drop) / (place - before) + size * size;
    };
    const extend = (named: Naming['named'], next: number, misfit: number): void => {
      if (misfit >= best.misfit) return;
      const tip = tips[next];
      if (named.length < fingers.length) {
        const excused = absent.includes(fingers[named.length]);
        if (tip) extend([...named, tip], next + 1, misfit + misfitOf(named, tip) + (excused ? SURPRISE : 0));
        extend([...named, undefined], next, misfit + (excused ? 0 : SURPRISE));
      } else if (!tip) best = { named, misfit };
      if (tip) extend(named, next + 1, misfit + (isJointLike(tip) ? 0 : tip.area / STRAY_AREA));
    };
    extend([], 0, trial * trial);
  }
  return best;
}

/** `middle` is the platen's middle column. */
export function nameFingers(
  found: Fingertips,
  fingers: readonly number[],
  absent: readonly number[],
  middle: number,
): Naming {
  const least = found.tips.map(({ area }) => area).sort((a, b) => b - a)[MAX_TIPS] ?? 0;
  const largest = { ...found, tips: found.tips.filter(({ area }) => area > least) };
  const own = bestNaming(largest, fingers, absent, middle);
  return { ...own, wrongHand: own.misfit - bestNaming(largest, mirrored(fingers), absent, middle).misfit > WRONG_HAND };
}
