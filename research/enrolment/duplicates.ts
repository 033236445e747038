/** Enrolments of ten benchmark fingers, one at a time: honest ones, and ones in which a capture is another finger's. */
import type { Hint } from '../../src/assess/hints.ts';
import type { Table } from '../../src/datasets/table.ts';
import { textColumn } from '../../src/datasets/table.ts';
import { percent } from '../../src/display/figures.ts';
import type { Attempt, Print } from '../../src/enrol/attempt.ts';
import { crossCheck } from '../../src/enrol/cross-check.ts';
import { createRandom, shuffled } from '../../src/math/random.ts';
import { mean } from '../../src/math/statistics.ts';
import type { Judged, JudgedSet } from './judged-set.ts';

const ENROLMENTS = 60;
const MISTAKES = 400;

function pairsOf(captures: Judged[]): Judged[][] {
  return captures.flatMap((a, i) => captures.slice(0, i).map((b) => [a, b]));
}

/** Each is a share, by its name. */
export function duplicateRates({ set, prints: captured, likeness, cutCopies }: JudgedSet): Record<string, number> {
  const random = createRandom(1);

  /** Whether any of some captures, each given as a finger, gets `hint`. */
  const raises = (hint: Hint, given: [finger: number, capture: Judged][]): boolean => {
    const prints = given.map(([finger, capture]): Print => {
      const attempt: Attempt = { position: finger, number: 0, missing: [], turn: 0, prints: [] };
      attempt.prints.push({ ...capture, attempt, finger, likeness: new Map() });
      return attempt.prints[0];
    });
    for (const [i, print] of prints.entries()) {
      for (const [k, other] of prints.entries())
        if (k !== i) print.likeness.set(other, likeness(given[i][1], given[k][1]));
    }
    return [...crossCheck(prints.map(({ attempt }) => attempt)).values()].some(({ hints }) => hints.includes(hint));
  };

  const fingers = [...Map.groupBy(captured, ({ place }) => set.images[place].finger).values()];
  const persons = textColumn(set.labels as Table, 'person');
  /** One person's fingers where the set says whose they are, since those are more alike, and others to make ten. */
  const tenFingers = (): Judged[][] => {
    const mixed = shuffled(fingers, random);
    const isOwn = ([{ place }]: Judged[]): number => Number(persons[place] === persons[mixed[0][0].place]);
    return mixed.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, 10);
  };
  const honest = (hint: Hint, attempts: number): number => {
    const given = (): [number, Judged][] =>
      tenFingers().flatMap((captures, i) =>
        shuffled(captures, random)
          .slice(0, attempts)
          .map((capture): [number, Judged] => [i + 1, capture]),
      );
    return mean(Array.from({ length: ENROLMENTS }, () => Number(raises(hint, given()))));
  };
  const graded = (grades: string[], least: number): Judged[][] =>
    fingers
      .map((captures) => captures.filter(({ verdict }) => grades.includes(verdict.grade)))
      .filter(({ length }) => length >= least);
  const pairs = graded(['good', 'medium'], 2).flatMap(pairsOf);
  const clear = graded(['good'], 1);
  const strangers = Array.from({ length: clear.length > 1 ? MISTAKES : 0 }, () =>
    shuffled(clear, random)
      .slice(0, 2)
      .map((captures) => shuffled(captures, random)[0]),
  );
  const parts = clear
    .flatMap((captures) => pairsOf(captures.flatMap(cutCopies).filter(({ verdict }) => verdict.grade === 'good')))
    .filter(([a, b]) => a.place !== b.place);
  /** The share of pairs that get `hint`, when the first is given as finger 1 and the second as `finger`. */
  const share = (hint: Hint, finger: number, some: Judged[][]): number =>
    mean(
      some.map((pair) =>
        Number(
          raises(
            hint,
            pair.map((capture, i) => [i ? finger : 1, capture]),
          ),
        ),
      ),
    );
  return {
    '**A finger given twice is caught**, both graded `medium` or better': share('duplicate-finger', 2, pairs),
    '**False `duplicate-finger`**, in enrolments of one attempt a finger': honest('duplicate-finger', 1),
    '**False `duplicate-finger`**, in enrolments of three attempts a finger': honest('duplicate-finger', 3),
    'Another finger as a second attempt is caught, both graded `good`': share('different-finger', 1, strangers),
    'False `different-finger`, in enrolments of three attempts a finger': honest('different-finger', 3),
    'False `different-finger`, in two attempts that are both partly off the sensor and `good`': share(
      'different-finger',
      1,
      parts,
    ),
  };
}

/** Means over the sets of each group. */
export function duplicateRows(groups: JudgedSet[][]): string[][] {
  const rates = groups.map((sets) => sets.map(duplicateRates));
  return Object.keys(rates[0][0]).map((name) => [
    name,
    ...[...rates, rates.flat()].map((sets) => percent(mean(sets.map((set) => set[name]).filter(Number.isFinite)))),
  ]);
}
