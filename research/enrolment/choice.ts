/** Keeps one of every three captures of a finger, and counts the peers' misses between it and the finger's other captures. */
import type { Scorer } from '../../src/assess/scorer.ts';
import { matedPairs } from '../../src/datasets/data-set.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { numberColumn, type Table } from '../../src/datasets/table.ts';
import { percent } from '../../src/display/figures.ts';
import { bestOf, type Candidate } from '../../src/enrol/choice.ts';
import type { Matcher } from '../../src/enrol/matcher.ts';
import { outcomes } from '../../src/evaluate/edc.ts';
import type { GreyImage } from '../../src/image/image.ts';
import { mean } from '../../src/math/statistics.ts';

export interface JudgedSet {
  set: StoredSet;
  images: GreyImage[];
  scorer: Scorer;
}

interface Capture extends Candidate {
  likeness: Map<Capture, number>;
  nfiq2: number;
  /** The share of the peers that miss it against each other capture of its finger. */
  misses: Map<Capture, number>;
}

type Choice = (attempts: Capture[]) => Capture[];

const WEIGHTS = [0, 15, 30, 45, 60, 90, 120, 180];
const ATTEMPTS = 3;

/** The captures of each finger that has more than three. */
export function fingersOf({ set, images, scorer }: JudgedSet, matcher: Matcher): Capture[][] {
  const nfiq2 = numberColumn(set.labels as Table, 'nfiq2');
  const templates = images.map((image) => matcher.template(image));
  const captures = images.map((image, i): Capture => {
    return { verdict: scorer.assess(image), nfiq2: nfiq2[i] || 0, likeness: new Map(), misses: new Map() };
  });
  const peers = set.matchers.map((_, peer) => outcomes(set.pairs, peer, nfiq2));
  for (const [i, { a, b }] of matedPairs(set.pairs).entries()) {
    const { score } = matcher.compare(templates[a], templates[b]);
    for (const [one, other] of [
      [captures[a], captures[b]],
      [captures[b], captures[a]],
    ]) {
      one.likeness.set(other, score);
      one.misses.set(other, mean(peers.map((peer) => Number(peer[i].error))));
    }
  }
  const fingers = Map.groupBy(captures, (_, i) => set.images[i].finger);
  return [...fingers.values()].filter(({ length }) => length > ATTEMPTS);
}

function triples<Item>(items: Item[]): Item[][] {
  return items.flatMap((a, i) => items.slice(0, i).flatMap((b, k) => items.slice(0, k).map((c) => [c, b, a])));
}

/** Where a choice gives several captures, each is as likely to be kept. */
function missRate(fingers: Capture[][], choose: Choice): number {
  const ofFinger = (captures: Capture[]): number[] =>
    triples(captures).map((attempts) => {
      const later = captures.filter((capture) => !attempts.includes(capture));
      return mean(choose(attempts).flatMap(({ misses }) => later.flatMap((other) => misses.get(other) ?? [])));
    });
  return mean(fingers.flatMap(ofFinger));
}

export function choiceRows(judged: JudgedSet[], matcher: Matcher): string[][] {
  const sets = judged
    .map((each) => ({ fold: each.set.fold, fingers: fingersOf(each, matcher) }))
    .filter(({ fingers }) => fingers.length > 0);
  const rates = (choose: Choice): number[] => sets.map(({ fingers }) => missRate(fingers, choose));
  const byWeight = WEIGHTS.map((weight) => rates((attempts) => [bestOf(attempts, weight) as Capture]));
  const bestWithout = (fold?: string): number => {
    const means = byWeight.map((each) => mean(each.filter((_, i) => sets[i].fold !== fold)));
    return means.indexOf(Math.min(...means));
  };
  console.error(`The best AGREEMENT_WEIGHT on all ${sets.length} sets is ${WEIGHTS[bestWithout()]}.`);
  const byNfiq2: Choice = (attempts) => attempts.filter((one) => attempts.every(({ nfiq2 }) => one.nfiq2 >= nfiq2));
  const rows: [string, number[]][] = [
    ['Any of the three', rates((attempts) => attempts)],
    ["NFIQ 2's best", rates(byNfiq2)],
    ['The best score', byWeight[0]],
    ['**The best by score and agreement**', sets.map(({ fold }, i) => byWeight[bestWithout(fold)][i])],
  ];
  return rows.map(([name, each]) => [name, percent(mean(each), 2)]);
}
