/** The hints on FVC2004's own poor captures. Which capture has which fault is model-labelled, from the images alone. */
import { printTable } from '../../bench/harness.ts';
import type { Hint } from '../../src/index.ts';
import { FVC2004_FAULTS } from '../../src/train/papers/xie-2010/fvc2004-faults.ts';
import { readSet } from './captures.ts';
import { heldOut } from './held-out.ts';

const LABELS: [set: string, hint: Hint, images: string][] = [
  [
    'fvc2004-db1-b',
    'too-dry',
    '101_5 103_6 104_2 105_1 105_3 105_4 105_5 105_6 106_1 106_6 106_7 107_2 107_7 108_6 108_7 109_6 109_7 110_6',
  ],
  ['fvc2004-db1-b', 'too-wet', '101_8 102_8 103_8 104_7 104_8 105_8 106_8 107_8 108_8 110_1 110_2 110_7 110_8'],
  ['fvc2004-db2-b', 'too-dry', '102_5 105_7 106_7 107_3 107_5 107_6 107_7 108_6 108_7 109_6 110_6'],
  ['fvc2004-db2-b', 'too-wet', '101_8 102_8 103_3 103_8 104_3 104_8 105_8 106_8 108_8 109_3 109_8 110_2 110_7 110_8'],
  ...Object.entries(FVC2004_FAULTS).map(([set, { fault, good, medium, bad }]): [string, Hint, string] => [
    set,
    fault,
    [...good, ...medium, ...bad].join(' '),
  ]),
];

export async function printRealFaults(): Promise<void> {
  const rows: string[][] = [];
  const sides = [await heldOut('seen'), await heldOut('unseen')];
  for (const [name, hint, labelled] of LABELS) {
    for (const { scorers, half } of sides) {
      const set = half.sets.find((one) => one.name === name);
      if (!set) continue;
      const scorer = scorers[half.sets.indexOf(set)];
      const given = (await readSet(set)).map((image) => scorer.assess(image).hints.includes(hint));
      const [faulty, others] = [true, false].map((wanted) => {
        const some = given.filter((_, i) => labelled.includes(set.images[i].name.replace('.png', '')) === wanted);
        return `${some.filter(Boolean).length} of ${some.length}`;
      });
      rows.push([name, `\`${hint}\``, faulty, others]);
    }
  }
  printTable('Hints on real faults', ['Set', 'Hint', 'Captures with the fault', 'The others'], rows);
}
