// Which square of the right view is which of the left. The pattern repeats, so a pairing that has slipped by a square fits
// it as well as the true one, and is as smooth. Only the skin tells them apart: whole sheets compete by their texture.
import { mean } from '../../math/statistics.ts';
import type { Square } from './lattice.ts';
import { type Likeness, likenessOf, type Patches, patchesOf, type Shift } from './likeness.ts';
import { greatest, spread, squaredDistance } from './nearby.ts';
import { growSheet, type Sheet } from './sheets.ts';
import { MIN_SQUARES, type View } from './view.ts';

/** So many squares seek their best match, and the best so many start a sheet. If a 20th of the view is ridges, 5 are right. */
const ANCHORS = 100;
const SEEDS = 12;
/** Sheets also start from each slip of up to this many sides from the views' middles: the winner's nearest rivals. */
const SLIP_SIDES = 2.5;
/** The winner has at least this evidence, which chance keeps near 0.5, and this many times that of any rival for its squares. */
const MIN_EVIDENCE = 1.5;
const MIN_LEAD = 2;
/** Where the finger moved between the exposures, so many sheets are tried again, on so many pairs each... */
const MOVED_SHEETS = 3;
const MOVED_PAIRS = 64;
/** ...with the skin moved by up to this many steps each way, of this many sides. Further, it lies nearer another square. */
const MOTION_STEPS = 5;
const MOTION_STEP_SIDES = 0.14;
/** A pair shows ridges if it has this share of the likeness of the best few pairs. */
const RIDGED_SHARE = 0.6;
/** Glare lies elsewhere in each view, and pushes aside the centroid of a square whose purity it changes by more than this. */
const MAX_PURITY_CHANGE = 0.08;

export type Pair = readonly [left: Square, right: Square];

export interface Pairing {
  pairs: Pair[];
  /**
   * The pairs that show the same ridges, and so are surely on the finger. There are none where the texture confirms no
   * sheet, and `pairs` is then merely the largest.
   */
  ridged: Pair[];
}

interface Trial {
  sheet: Sheet;
  shift: Shift;
  /** The sum of the pairs' correlations over the root of their number: chance gives the same for any number. */
  evidence: number;
}

function middleOf({ squares }: View): [number, number] {
  return [mean(squares.map(({ x }) => x)), mean(squares.map(({ y }) => y))];
}

/** The largest first. */
function candidateSheets(left: View, right: View, likeness: Likeness): Sheet[] {
  const byColour = [false, true].map((colour) => right.squares.filter(({ green }) => green === colour));
  const matches = spread(left.squares, ANCHORS).flatMap((anchor): Pair[] => {
    const partner = greatest(byColour[+anchor.green], (other) => likeness(anchor, other));
    return partner ? [[anchor, partner]] : [];
  });
  const seeds = matches.sort((a, b) => likeness(...b) - likeness(...a)).slice(0, SEEDS);
  const [[leftX, leftY], [rightX, rightY]] = [left, right].map(middleOf);
  const middle = greatest(left.squares, (square) => -squaredDistance(square, leftX, leftY)) as Square;
  const [x, y] = [middle.x + rightX - leftX, middle.y + rightY - leftY];
  for (const other of byColour[+middle.green]) {
    if (squaredDistance(other, x, y) < (SLIP_SIDES * left.side) ** 2) seeds.push([middle, other]);
  }
  const sheets: Sheet[] = [];
  for (const [square, partner] of seeds) {
    if (sheets.every((sheet) => sheet.get(square) !== partner)) sheets.push(growSheet(square, partner, left.side));
  }
  return sheets.filter(({ size }) => size >= MIN_SQUARES).sort((a, b) => b.size - a.size);
}

function evidenceOf(pairs: readonly Pair[], likeness: Likeness): number {
  return pairs.reduce((total, [left, right]) => total + likeness(left, right), 0) / Math.sqrt(pairs.length);
}

/** The sheet's best trial when the skin may have slid under the pattern. */
function movedTrial(sheet: Sheet, left: View, right: View, lefts: Patches): Trial {
  const pairs = spread([...sheet], MOVED_PAIRS);
  const partners = pairs.map(([, partner]) => partner);
  const steps = Array.from(
    { length: 2 * MOTION_STEPS + 1 },
    (_, i) => (i - MOTION_STEPS) * MOTION_STEP_SIDES * right.side,
  );
  const trial = (shift: Shift): Trial => ({
    sheet,
    shift,
    evidence: evidenceOf(pairs, likenessOf(left, lefts, patchesOf(right, partners, shift))),
  });
  const trials = steps.flatMap((dy) => steps.map((dx) => left.texture.kernels.scoped(() => trial([dx, dy]))));
  return greatest(trials, ({ evidence }) => evidence) as Trial;
}

function clearWinner(trials: Trial[]): Trial | undefined {
  const [best, ...others] = trials.sort((a, b) => b.evidence - a.evidence);
  if (!best) return undefined;
  // Glare can cut the true sheet in two, and the other part is no rival.
  const contests = ({ sheet }: Trial): boolean =>
    [...sheet].filter(([square, partner]) => (best.sheet.get(square) ?? partner) !== partner).length > sheet.size / 4;
  const rival = others.find(contests)?.evidence ?? 0;
  return best.evidence >= Math.max(MIN_EVIDENCE, MIN_LEAD * rival) ? best : undefined;
}

export function pairSquares(left: View, right: View): Pairing {
  const lefts = patchesOf(left, left.squares);
  const still = likenessOf(left, lefts, patchesOf(right, right.squares));
  const sheets = candidateSheets(left, right, still);
  const unmoved = clearWinner(
    sheets.map((sheet) => ({ sheet, shift: [0, 0], evidence: evidenceOf([...sheet], still) })),
  );
  const winner =
    unmoved ?? clearWinner(sheets.slice(0, MOVED_SHEETS).map((sheet) => movedTrial(sheet, left, right, lefts)));
  if (!winner) return { pairs: [...(sheets[0] ?? [])], ridged: [] };
  const likeness = unmoved ? still : likenessOf(left, lefts, patchesOf(right, right.squares, winner.shift));
  const pairs = [...winner.sheet].filter(([one, other]) => Math.abs(one.purity - other.purity) <= MAX_PURITY_CHANGE);
  const ranked = pairs.map((pair) => ({ pair, value: likeness(...pair) })).sort((a, b) => b.value - a.value);
  const least = RIDGED_SHARE * ranked[MIN_SQUARES / 2]?.value;
  return { pairs, ridged: ranked.filter(({ value }, i) => value >= least || i < MIN_SQUARES).map(({ pair }) => pair) };
}
