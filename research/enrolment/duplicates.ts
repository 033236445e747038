/** Enrolments of ten benchmark fingers, one at a time: honest ones, and ones in which a capture is another finger's. */
import type { Hint } from '../../src/assess/hints.ts';
import type { Table } from '../../src/datasets/table.ts';
import { textColumn } from '../../src/datasets/table.ts';
import { percent } from '../../src/display/figures.ts';
import type { Attempt, Print } from '../../src/enrol/attempt.ts';
import { crossCheck } from '../../src/enrol/cross-check.ts';
import type { Matcher } from '../../src/enrol/matcher.ts';
import { createRandom, shuffled } from '../../src/math/random.ts';
import { mean } from '../../src/math/statistics.ts';
import type { JudgedSet } from './choice.ts';

const ENROLMENTS = 60;
const MISTAKES = 400;

/** Each is a share, by its name. */
export function duplicateRates({ set, images, scorer }: JudgedSet, matcher: Matcher): Record<string, number> {
  const random = createRandom(1);
  const verdicts = images.map((image) => scorer.assess(image));
  const templates = images.map((image) => matcher.template(image));
  const scores = new Map<number, number>();
  const likeness = (a: number, b: number): number =>
    scores.getOrInsertComputed(
      Math.min(a, b) * images.length + Math.max(a, b),
      () => matcher.compare(templates[a], templates[b]).score,
    );

  /** Whether any of some captures, each given as a finger, gets `hint`. */
  const raises = (hint: Hint, given: [finger: number, capture: number][]): boolean => {
    const prints = given.map(([finger, capture]): Print => {
      const attempt: Attempt = { position: finger, number: 0, missing: [], turn: 0, prints: [] };
      const [verdict, image, template] = [verdicts[capture], images[capture], templates[capture]];
      attempt.prints.push({ attempt, finger, verdict, image, template, likeness: new Map() });
      return attempt.prints[0];
    });
    for (const [i, print] of prints.entries()) {
      for (const [k, other] of prints.entries())
        if (k !== i) print.likeness.set(other, likeness(given[i][1], given[k][1]));
    }
    return [...crossCheck(prints.map(({ attempt }) => attempt)).values()].some(({ hints }) => hints.includes(hint));
  };

  const fingers = [...Map.groupBy(images.keys(), (i) => set.images[i].finger).values()];
  const persons = textColumn(set.labels as Table, 'person');
  /** One person's fingers where the set says whose they are, since those are more alike, and others to make ten. */
  const tenFingers = (): number[][] => {
    const mixed = shuffled(fingers, random);
    const isOwn = ([capture]: number[]): number => Number(persons[capture] === persons[mixed[0][0]]);
    return mixed.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, 10);
  };
  const honest = (hint: Hint, attempts: number): number => {
    const given = (): [number, number][] =>
      tenFingers().flatMap((captures, i) =>
        shuffled(captures, random)
          .slice(0, attempts)
          .map((capture): [number, number] => [i + 1, capture]),
      );
    return mean(Array.from({ length: ENROLMENTS }, () => Number(raises(hint, given()))));
  };
  const graded = (grades: string[], least: number): number[][] =>
    fingers
      .map((captures) => captures.filter((i) => grades.includes(verdicts[i].grade)))
      .filter(({ length }) => length >= least);
  const pairs = graded(['good', 'medium'], 2).flatMap((captures) =>
    captures.flatMap((a, i) => captures.slice(0, i).map((b) => [a, b])),
  );
  const clear = graded(['good'], 1);
  const strangers = Array.from({ length: clear.length > 1 ? MISTAKES : 0 }, () =>
    shuffled(clear, random)
      .slice(0, 2)
      .map((captures) => shuffled(captures, random)[0]),
  );
  return {
    '**A finger given twice is caught**, both graded `medium` or better': mean(
      pairs.map(([a, b]) =>
        Number(
          raises('duplicate-finger', [
            [1, a],
            [2, b],
          ]),
        ),
      ),
    ),
    '**False `duplicate-finger`**, in enrolments of one attempt a finger': honest('duplicate-finger', 1),
    '**False `duplicate-finger`**, in enrolments of three attempts a finger': honest('duplicate-finger', 3),
    'Another finger as a second attempt is caught, both graded `good`': mean(
      strangers.map(([a, b]) =>
        Number(
          raises('different-finger', [
            [1, a],
            [1, b],
          ]),
        ),
      ),
    ),
    'False `different-finger`, in enrolments of three attempts a finger': honest('different-finger', 3),
  };
}

/** Means over the sets of each group. */
export function duplicateRows(groups: JudgedSet[][], matcher: Matcher): string[][] {
  const rates = groups.map((sets) => sets.map((set) => duplicateRates(set, matcher)));
  return Object.keys(rates[0][0]).map((name) => [
    name,
    ...[...rates, rates.flat()].map((sets) => percent(mean(sets.map((set) => set[name]).filter(Number.isFinite)))),
  ]);
}
