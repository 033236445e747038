/** The verdict on sensors, fonts and kinds of scene that its fit never saw. */
import { figure, printTable } from '../../bench/harness.ts';
import type { Assessment, Scorer } from '../../src/index.ts';
import { createDice } from '../../synth/dice.ts';
import { cutCopy } from '../../synth/faults/placing.ts';
import { cached } from '../verdict/cache.ts';
import { judgeCuts } from '../verdict/checks/cuts.ts';
import { LOST, SOUND } from '../verdict/checks/tasks.ts';
import type { Captured } from '../verdict/stock.ts';
import { FIELD_CASES } from './field-cases.ts';
import { heldOut } from './held-out.ts';

const CASES_EACH = 40;
/** The cases are made of captures that score at least this. */
const SOUND_SCORE = 45;

function row<Item>(name: string, items: readonly Item[], test: (item: Item) => boolean): string[] {
  const count = items.filter(test).length;
  return [name, `${count} of ${items.length}`, figure((100 * count) / items.length, '%')];
}

export async function printVerdicts(): Promise<void> {
  const { scorers, half } = await heldOut();
  const scorerOf = ({ set }: Captured): Scorer => scorers[half.sets.findIndex(({ name }) => name === set)];
  const results = half.captures.map((capture) => scorerOf(capture).assess(capture.image));
  const sound = half.sets.map(({ name }) =>
    half.captures.filter(({ set }, i) => set === name && results[i].score >= SOUND_SCORE),
  );
  const outcomes = Object.entries(FIELD_CASES).map(([name, isRight]): [string, boolean[]] => {
    const dice = createDice(0, name);
    return [
      name,
      Array.from({ length: CASES_EACH }, (_, i) =>
        isRight(scorers[i % scorers.length], { ...half, print: (own) => own.pick(sound[i % scorers.length]) }, dice),
      ),
    ];
  });
  outcomes.push(['All', outcomes.flatMap(([, own]) => own)]);
  printTable(
    'Verdicts',
    ['Input', 'Right', 'Share'],
    outcomes.map(([name, own]) => row(name, own, Boolean)),
  );

  const cuts = await cached(`${half.name}-cuts`, () => judgeCuts(half));
  const accepted = (cut: (typeof cuts)[number]): boolean =>
    scorerOf(half.captures[cut.capture]).assess(cutCopy(half.captures[cut.capture], cut)).accept;
  const says = (hint: string) => (result: Assessment) => result.hints.some((given) => given === hint);
  printTable(
    'Placements and whole captures',
    ['Input', 'Count', 'Share'],
    [
      row(
        'Cut copies that miss half their mates, accepted',
        cuts.filter(({ missed }) => missed >= LOST),
        accepted,
      ),
      row(
        'Cut copies that miss few or none, accepted',
        cuts.filter(({ missed }) => missed <= SOUND),
        accepted,
      ),
      row('Whole captures, rejected', results, ({ accept }) => !accept),
      row('Whole captures, `no-finger`', results, says('no-finger')),
      row('Whole captures, `broken-frame`', results, says('broken-frame')),
      row('Whole captures, `coarse` (none is a sweep)', results, says('coarse')),
      row(
        '`good` captures with a hint',
        results.filter(({ grade }) => grade === 'good'),
        ({ hints }) => hints.length > 0,
      ),
    ],
  );
}
