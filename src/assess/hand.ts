/**
 * Names the patches of a slap. At each turn of the hand, every patch is explained as one of the fingers in order, as a
 * joint below another patch, or as a stray, and the explanation with the least misfit wins. A misfit is a sum of squared
 * standard deviations from a usual hand. Lengths are in cells of 0.4 mm, and angles in radians. The spreads and costs
 * were chosen on slaps composed from the half of the benchmark that the manual's figures leave out.
 */
import type { Patch } from '../kernels/fingers.ts';
import { cos, sin } from '../math/angles.ts';
import { sum } from '../math/statistics.ts';
import { tipOdds } from './patches.ts';

/** From thumb to little finger: how far each tip falls short of the middle finger's, 5 to 18 mm but for the thumb. */
const DROPS = [90, 20, 0, 12, 46];
/** How much that differs between hands, from one finger to the next. */
const DROP_SPREADS = [11, 8, 8, 8, 11];
/** Each one's size, against the middle finger's. A size is the root of an area. */
const SIZES = [1.15, 1, 1, 0.97, 0.85];
/** From one finger to the next is 16 mm: this share of their size, and a gap. */
const PITCH = { usual: 40, share: 0.95, gap: 6 };
/** Of that pitch, of two sizes' ratio, of the hand's place on the platen, of its turn, and of a joint from its finger's axis. */
const SPREAD = { pitch: 8, size: 0.2, shift: 40, turn: 0.3, line: 4 };
/** Past this many standard deviations a misfit grows no steeper, since real hands have outliers. */
const OUTLIER = 2;
/** Every 4 degrees, up to 40 either way. */
const TURNS = Array.from({ length: 21 }, (_, i) => 0.07 * (i - 10));
/** A usual fingertip leans by about 0.13 from its hand's turn. A rounder one says less, and none counts for over `most`. */
const LEAN = { weight: 100, most: 6 };
/** A joint lies at least 10 mm below its fingertip, which has at least this share of its size. */
const JOINT = { drop: 25, share: 0.55 };
/** The misfit of a finger that is missing, that shows though it is said to be absent, or that lies right below another. */
const SURPRISE = 8;
/** A stray of this area, a small fingertip's, is as much of a surprise. */
const STRAY_AREA = 640;

export interface Naming {
  /** The fingertip of each of the fingers asked for, if it has one. */
  tips: (Patch | undefined)[];
  /** The patches that are neither named nor joints. */
  strays: Patch[];
  /** The hand's turn from upright, clockwise. */
  turn: number;
  misfit: number;
  /** The part of that which is from the fingers' places and sizes. */
  shape: number;
}

/** A patch in the frame of a turned hand. */
interface Placed {
  patch: Patch;
  across: number;
  down: number;
  size: number;
}

/** The best way to name fingers up to the one at `place`, if that one is `tip`. */
interface Chain {
  tip: Placed;
  place: number;
  misfit: number;
  shape: number;
  before?: Chain;
}

function misfitOf(deviation: number, spread: number): number {
  const z = Math.abs(deviation / spread);
  return z * Math.min(z, OUTLIER) + OUTLIER * Math.max(0, z - OUTLIER);
}

/** Of two fingertips of these kinds, from 0 for a thumb, that are `steps` fingers apart. */
function pairMisfit(left: Placed, right: Placed, leftKind: number, rightKind: number, steps: number): number {
  const pitch = (PITCH.share * (left.size + right.size)) / 2 + PITCH.gap;
  const dropSpread = Math.max(DROP_SPREADS[leftKind], DROP_SPREADS[rightKind]);
  const [a, b] = [left.size / SIZES[leftKind], right.size / SIZES[rightKind]];
  return (
    misfitOf(right.across - left.across - pitch * steps, SPREAD.pitch * Math.sqrt(steps)) +
    misfitOf(right.down - left.down - DROPS[rightKind] + DROPS[leftKind], dropSpread * Math.sqrt(steps)) +
    misfitOf((2 * (a - b)) / (a + b), SPREAD.size)
  );
}

/** A patch's misfit in each of its three roles. `cosine` and `sine` are the turn's. */
function rolesOf({ patch, across, down, size }: Placed, all: Placed[], cosine: number, sine: number): number[] {
  const { xx, xy, yy, area } = patch;
  const odds = tipOdds(patch);
  let offLine = Infinity;
  for (const above of all) {
    if (down - above.down < JOINT.drop || above.size < JOINT.share * size) continue;
    offLine = Math.min(offLine, misfitOf(across - above.across, SPREAD.line));
  }
  const longest = Math.sqrt((yy - xx) * (yy - xx) + 4 * xy * xy);
  const alongHand = (yy - xx) * (cosine * cosine - sine * sine) - 4 * xy * sine * cosine;
  const lean = Math.min(LEAN.most, (LEAN.weight * (longest - alongHand)) / (xx + yy));
  return [
    lean + 2 * Math.max(0, -odds) + Math.max(0, SURPRISE - offLine),
    offLine + Math.max(0, odds),
    Math.max(0, SURPRISE * Math.min(1, area / STRAY_AREA) + odds),
  ];
}

/** `middle` is the platen's middle column. */
export function nameFingers(
  patches: Patch[],
  fingers: readonly number[],
  absent: readonly number[],
  middle: number,
): Naming {
  const kinds = fingers.map((finger) => (finger - 1) % 5);
  /** The misfit of leaving out all the fingers before each place. */
  const skipped = [0];
  for (const finger of fingers) skipped.push((skipped.at(-1) as number) + (absent.includes(finger) ? 0 : SURPRISE));

  const namingAt = (turn: number): Naming => {
    const [cosine, sine] = [cos(turn), sin(turn)];
    const placed = patches
      .map((patch): Placed => {
        const { x, y, area } = patch;
        return { patch, across: x * cosine + y * sine, down: y * cosine - x * sine, size: Math.sqrt(area) };
      })
      .sort((a, b) => a.across - b.across);
    const roles = placed.map((each) => rolesOf(each, placed, cosine, sine));
    const unnamed = roles.map(([, asJoint, asStray]) => Math.min(asJoint, asStray));
    const chains: Chain[] = [];
    let best: Chain | undefined;
    let least = skipped[fingers.length];
    for (const [i, tip] of placed.entries()) {
      for (const [place, finger] of fingers.entries()) {
        const shift = tip.patch.x - middle - PITCH.usual * (place - (fingers.length - 1) / 2);
        const chain: Chain = { tip, place, shape: 0, misfit: skipped[place] + misfitOf(shift, SPREAD.shift) };
        for (const before of chains) {
          if (before.tip === tip || before.place >= place || before.misfit > chain.misfit) continue;
          const step = pairMisfit(before.tip, tip, kinds[before.place], kinds[place], place - before.place);
          const misfit = before.misfit + skipped[place] - skipped[before.place + 1] + step;
          if (misfit < chain.misfit) [chain.misfit, chain.shape, chain.before] = [misfit, before.shape + step, before];
        }
        chain.misfit += roles[i][0] - unnamed[i] + (absent.includes(finger) ? SURPRISE : 0);
        chains.push(chain);
        const whole = chain.misfit + skipped[fingers.length] - skipped[place + 1];
        if (whole < least) [best, least] = [chain, whole];
      }
    }
    const tips: Naming['tips'] = fingers.map(() => undefined);
    const shape = best?.shape ?? 0;
    for (; best; best = best.before) tips[best.place] = best.tip.patch;
    const strays = placed.flatMap(({ patch }, i) => (unnamed[i] < roles[i][1] && !tips.includes(patch) ? patch : []));
    return { tips, strays, turn, shape, misfit: least + sum(unnamed) + misfitOf(turn, SPREAD.turn) };
  };
  return TURNS.map(namingAt).sort((a, b) => a.misfit - b.misfit)[0];
}
