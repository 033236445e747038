/** Fits the check that tells two fingers from the parts of one. */
import { SurveyedCapture } from '../../src/assess/capture.ts';
import { type Check, type Evidence, logOdds } from '../../src/assess/checks.ts';
import { evidenceOfTwo, findFingertips } from '../../src/assess/fingertips.ts';
import type { GreyImage } from '../../src/image/image.ts';
import type { Kernels } from '../../src/kernels/kernels.ts';
import { ascending, mean, sum } from '../../src/math/statistics.ts';
import { turned } from '../../synth/index.ts';
import type { Point } from '../../synth/staging/specimen.ts';
import { fitCheck, type Group } from '../verdict/checks/fit.ts';
import type { Half } from '../verdict/stock.ts';
import { composeSlaps, type LaidFinger } from './slaps.ts';
import { SCENES, stage } from './splitting.ts';

/** Which finger a place is on, and whether on its joint. */
type Owner = { finger: number; joint?: boolean } | undefined;

const SLAPS = 200;
/** A patch is surely a finger's if its middle, or in a slap its axis, is nearer than this share of the way to the next. */
const NEARER = 0.6;
/** Splitting one finger rejects a sound capture, and costs this many times what missing a second finger does. */
const SPLIT_COST = 3;
/** One pair in so many is taken as turned by a right angle, as on a scanner that is mounted sideways. */
const SIDEWAYS = 7;
/** Each adds about 40 bytes to the main entry, gzipped. */
const UNITS = 7;
const DECAY = 0.00005;
/** So small a network often settles badly, so the closest fit from this many random starts is kept. */
const STARTS = 12;

function crossEntropy(check: Check, groups: Group[]): number {
  const loss = (weight: number, evidence: Evidence): number =>
    Math.abs(weight) * Math.log1p(Math.exp(-Math.sign(weight) * logOdds(check, evidence)));
  return sum(groups.map(([weight, cases]) => mean(cases.map((evidence) => loss(weight, evidence)))));
}

function nearest(distances: number[]): number | undefined {
  const [least, next = Infinity] = ascending(distances);
  return least < NEARER * next ? distances.indexOf(least) : undefined;
}

function amongMiddles(middles: Point[], { x, y }: Point): Owner {
  const finger = nearest(middles.map((middle) => Math.hypot(middle.x - x, middle.y - y)));
  return finger === undefined ? undefined : { finger };
}

function inSlap(fingers: LaidFinger[], { x, y }: Point): Owner {
  const along = (own: LaidFinger, turn: number): number => (x - own.x) * Math.cos(turn) + (y - own.y) * Math.sin(turn);
  const finger = nearest(fingers.map((own) => Math.abs(along(own, own.turn))));
  if (finger === undefined) return undefined;
  const own = fingers[finger];
  return { finger, joint: along(own, own.turn + Math.PI / 2) > own.alone.height / 2 };
}

/** The examples are the pairs that the search asks about when it is given the right answers. */
export async function fitTwoFingers(kernels: Kernels, half: Half): Promise<Check> {
  const [ones, twos]: Evidence[][] = [[], []];
  const observe = (image: GreyImage, ownerAt: (place: Point) => Owner): void => {
    kernels.scoped(() => {
      const capture = new SurveyedCapture(kernels, image);
      findFingertips(capture, (survey, ...pair) => {
        const [a, b] = pair.map(({ x, y }) => ownerAt(capture.locate(x + 0.5, y + 0.5)));
        if (!a || !b) return false;
        const [two, evidence] = [a.finger !== b.finger, evidenceOfTwo(survey, ...pair)];
        const sideways = (ones.length + twos.length) % SIDEWAYS === 0;
        // A joint is dropped for its own fingertip, whatever it is to another.
        if (!(two && (a.joint || b.joint)))
          (two ? twos : ones).push(sideways ? { ...evidence, sideways: 1 - evidence.sideways } : evidence);
        return two;
      });
    });
  };
  // A finger that lies sideways is as wide as two.
  for (const image of half.captures.flatMap(({ image }) => [image, turned(image)]))
    observe(image, () => ({ finger: 0 }));
  for (const name of Object.keys(SCENES)) {
    for (const { image, middles } of await stage(half, name)) observe(image, (at) => amongMiddles(middles, at));
  }
  for await (const { image, fingers } of composeSlaps(half, SLAPS)) observe(image, (at) => inSlap(fingers, at));
  const groups: Group[] = [
    [twos.length, twos],
    [-SPLIT_COST * ones.length, ones],
  ];
  const task = { inputs: Object.keys(ones[0]), units: UNITS, decay: DECAY, groups };
  const fits = Array.from({ length: STARTS }, (_, seed) => fitCheck(task, seed + 1));
  const losses = fits.map((check) => crossEntropy(check, groups));
  return fits[losses.indexOf(Math.min(...losses))];
}
