/** `npm run rig` rewrites the tables of docs/reconstruct.md. It needs the benchmark data and NBIS. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillPlace } from '../scripts/pages.ts';
import { bozorth3 } from '../src/datasets/nbis.ts';
import { readDataSets } from '../src/datasets/stored-sets.ts';
import { decode } from '../src/decode/index.ts';
import { percent } from '../src/display/figures.ts';
import { createProgress } from '../src/display/progress.ts';
import { markdownTable } from '../src/display/table.ts';
import { equalErrorRate } from '../src/evaluate/eer.ts';
import { mean, median } from '../src/math/statistics.ts';
import { eerWithoutLowest } from '../src/train/papers/labati-2012/discarding.ts';
import { simulateCapture } from '../synth/rig/capture.ts';
import { distancesFrom, distancesOf } from './rig/distances.ts';
import { type Outcome, outcomeOf } from './rig/outcome.ts';
import { FAULT_NAMES, type FaultName, planCaptures } from './rig/plan.ts';
import { readSharedCapture, SHARED_CAPTURES } from './rig/shared-captures.ts';
import { planComparisons } from './scans/plan.ts';
import { MATCH_SCORE } from './scans/round-trip.ts';
import { goodPrints } from './scans/sources.ts';
import { SHARED } from './shared-data.ts';

type Outcomes = (Outcome | undefined)[];

const madeOf = (outcomes: Outcomes): Outcome[] => outcomes.filter((outcome) => outcome !== undefined);
const tables: string[] = [];

function addTable(title: string, header: string[], rows: (string | number)[][]): void {
  tables.push(markdownTable({ title, header, rows: rows.map((row) => row.map(String)) }));
}

const groups: Record<string, Outcomes> = {};
for (const [name, file] of Object.entries(SHARED_CAPTURES)) {
  const { left, right, calibration, truth } = await readSharedCapture(name);
  const [print] = await decode(readFileSync(join(SHARED, 'data', file)));
  groups[`Independent ${name}`] = [
    await outcomeOf([left, right, calibration], print, (cloud) => distancesFrom(truth, cloud)),
  ];
}

const plan = planCaptures(await goodPrints(readDataSets(join(SHARED, 'data'))));
const progress = createProgress('captures', plan.length);
const outcomes: Outcomes = [];
for (const { source, seed, spoilt } of plan) {
  const { whole, skin } = await source.read();
  const capture = simulateCapture(skin, { finger: source.finger, seed, ...(spoilt && { [spoilt.by]: spoilt.amount }) });
  const { left, right, calibration } = capture;
  outcomes.push(await outcomeOf([left, right, calibration], whole, (cloud) => distancesOf(cloud, capture)));
  progress.advance();
}
progress.finish();
const spoiltBy = (fault?: FaultName): Outcomes => outcomes.filter((_, i) => plan[i].spoilt?.by === fault);
groups.Sound = spoiltBy(undefined);
for (const fault of FAULT_NAMES) groups[`With ${fault}`] = spoiltBy(fault);

addTable(
  'Surface and match',
  ['Captures', 'Number', 'Refused', 'Distance, mm', 'Worst', `Bozorth3 over ${MATCH_SCORE}`, 'Median Bozorth3'],
  Object.entries(groups).map(([name, group]) => {
    const made = madeOf(group);
    const [distances, matches] = [made.map(({ distance }) => distance), made.map(({ match }) => match)];
    const lengths = [median(distances), Math.max(...distances)].map((mm) => mm.toFixed(3));
    const matched = matches.filter((match) => match > MATCH_SCORE).length;
    return [name, group.length, group.length - made.length, ...lengths, matched, median(matches)];
  }),
);

const sound = madeOf(groups.Sound);
addTable(
  "labati2012's scores",
  ['Captures', 'Prints', 'Median score', 'Sufficient', 'Below a sound one'],
  Object.entries(groups).map(([name, group]) => {
    const made = madeOf(group);
    const below = mean(made.flatMap(({ score }) => sound.map((other) => (1 + Math.sign(other.score - score)) / 2)));
    const sufficient = made.filter(({ accept }) => accept).length;
    return [
      name,
      made.length,
      median(made.map(({ score }) => score)),
      sufficient,
      name.startsWith('With') ? percent(below) : '-',
    ];
  }),
);

const prints = madeOf(outcomes);
const comparisons = planComparisons(plan.filter((_, i) => outcomes[i]));
const matches = await bozorth3(
  prints.map(({ template }) => template),
  comparisons,
  { jobs: 1 },
);
const pairs = comparisons.map((pair, i) => ({ ...pair, scores: [matches[i]] }));
const fifth = Math.round(prints.length / 5);
const after = eerWithoutLowest(
  pairs,
  prints.map(({ score }) => score),
  fifth,
  1,
);
addTable(
  'The equal error rate',
  ['Prints', 'Used', 'EER'],
  [
    ['All', prints.length, percent(equalErrorRate(pairs, 0), 2)],
    ['Without the lowest fifth', prints.length - fifth, percent(after, 2)],
  ],
);

console.log(tables.join(''));
fillPlace('rig', tables.join(''), 'docs/reconstruct.md');
