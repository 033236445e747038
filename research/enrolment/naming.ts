/** How the fingers of composed slaps are named and reported. */
import type { Scorer } from '../../src/assess/scorer.ts';
import { percent, whole } from '../../src/display/figures.ts';
import type { Box } from '../../src/image/image.ts';
import { quantiles } from '../../src/math/statistics.ts';
import type { Point } from '../../synth/staging/specimen.ts';
import type { ComposedSlap, LaidFinger } from './slaps.ts';

export interface FingerOutcome extends Pick<LaidFinger, 'state'> {
  /** Its name's box is around it. One that is absent has no box. */
  named: boolean;
  /** It is not accepted, or the slap is said to lack a finger. */
  reported: boolean;
  /** Its score in the slap, less that of its upright print by itself. */
  change: number;
}

export interface SlapOutcome {
  fingers: FingerOutcome[];
  /** Whether it gets `wrong-hand` as what it is, and as the other hand. Thumbs have neither. */
  wrongHand?: { own: boolean; other: boolean };
}

const OTHER_HAND: Record<number, number> = { 13: 14, 14: 13 };

function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Whether a box holds the middle of `own`, and is centred nearer to that than to any other finger's. */
export function isAround(box: Box | undefined, own: Point, all: Point[]): boolean {
  if (!box) return false;
  const distance = ({ x, y }: Point): number => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  return holds(box, own) && all.every((other) => distance(other) >= distance(own));
}

export function trySlap(scorer: Scorer, { image, position, fingers }: ComposedSlap): SlapOutcome {
  const { hints, fingers: found = [] } = scorer.assess(image, { position });
  const laid = fingers.filter(({ state }) => state !== 'absent');
  const missing = found.some((finger) => finger.hints.includes('missing-finger'));
  const outcomes = fingers.map((truth, i): FingerOutcome => {
    const { box, accept, score } = found[i];
    const reported = !accept || missing;
    const alone = scorer.assess(truth.alone);
    if (truth.state === 'absent') return { state: 'absent', named: !box, reported, change: 0 };
    // A print that stands up to being spoiled is a sound one.
    const state = alone.accept ? 'sound' : truth.state;
    return { state, named: isAround(box, truth, laid), reported, change: score - alone.score };
  });
  if (!OTHER_HAND[position]) return { fingers: outcomes };
  const other = scorer.assess(image, { position: OTHER_HAND[position] }).hints.includes('wrong-hand');
  return { fingers: outcomes, wrongHand: { own: hints.includes('wrong-hand'), other } };
}

function shareRow(name: string, cases: boolean[]): string[] {
  const count = cases.filter(Boolean).length;
  return [name, `${percent(count / cases.length)} (${whole(count)} of ${whole(cases.length)})`];
}

export function namingRows(slaps: SlapOutcome[]): string[][] {
  const fingers = slaps.flatMap((slap) => slap.fingers);
  const hands = slaps.flatMap(({ wrongHand, fingers }) => (wrongHand ? { ...wrongHand, fingers } : []));
  const unreported = (state: string): boolean[] =>
    fingers.filter((each) => each.state === state).map(({ reported }) => !reported);
  const whole4 = hands.filter((hand) => hand.fingers.every(({ state }) => state !== 'absent'));
  const changes = fingers
    .filter(({ state, named }) => state === 'sound' && named)
    .map(({ change }) => Math.abs(change));
  return [
    shareRow(
      '**Fingers named rightly**',
      fingers.map(({ named }) => named),
    ),
    shareRow(
      'The same in slaps of four fingers',
      hands.flatMap((hand) => hand.fingers.map(({ named }) => named)),
    ),
    shareRow('**Spoiled fingers that go unreported**', unreported('spoiled')),
    shareRow('**Absent fingers that go unreported**', unreported('absent')),
    shareRow(
      '**Wrong hands caught**',
      hands.map(({ other }) => other),
    ),
    shareRow(
      'The same with no finger absent',
      whole4.map(({ other }) => other),
    ),
    shareRow(
      '**Right hands called wrong**',
      hands.map(({ own }) => own),
    ),
    ['Points between a finger in its slap and alone: median, 90th percentile', quantiles(changes, 0.5, 0.9).join(', ')],
  ];
}
