/** Keeps one of every three captures of a finger, and counts the peers' misses between it and the finger's other captures. */
import { matedPairs } from '../../src/datasets/data-set.ts';
import { numberColumn, type Table } from '../../src/datasets/table.ts';
import { percent } from '../../src/display/figures.ts';
import { bestOf, type Candidate } from '../../src/enrol/choice.ts';
import type { Likeness } from '../../src/enrol/likeness.ts';
import { outcomes } from '../../src/evaluate/edc.ts';
import { mean } from '../../src/math/statistics.ts';
import type { JudgedSet } from './judged-set.ts';

interface Capture extends Candidate {
  likeness: Map<Capture, Likeness>;
  nfiq2: number;
  /** The share of the peers that miss it against each other capture of its finger. */
  misses: Map<Capture, number>;
}

type Choice = (attempts: Capture[]) => Capture[];

const WEIGHTS = [0, 15, 30, 45, 60, 90, 120, 180];
const ATTEMPTS = 3;

/** The captures of each finger that has more than three. */
function fingersOf({ set, prints, likeness }: JudgedSet): Capture[][] {
  const nfiq2 = numberColumn(set.labels as Table, 'nfiq2');
  const captures = prints.map(({ verdict }, i): Capture => {
    return { verdict, nfiq2: nfiq2[i] || 0, likeness: new Map(), misses: new Map() };
  });
  const peers = set.matchers.map((_, peer) => outcomes(set.pairs, peer, nfiq2));
  for (const [i, { a, b }] of matedPairs(set.pairs).entries()) {
    for (const [one, other] of [
      [captures[a], captures[b]],
      [captures[b], captures[a]],
    ]) {
      one.likeness.set(other, likeness(prints[a], prints[b]));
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

export function choiceRows(judged: JudgedSet[]): string[][] {
  const sets = judged
    .map((each) => ({ fold: each.set.fold, fingers: fingersOf(each) }))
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
